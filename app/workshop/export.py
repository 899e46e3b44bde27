"""A rule set as a file to edit, of the kind that its name ends in."""

from collections.abc import Iterable
from os.path import exists, isdir, samefile
from pathlib import Path

from rules.core.errors import Refusal
from rules.core.phrase import say
from rules.core.ruleset import RuleSet
from seeds.reading.card_lists import as_tables
from seeds.reading.rulesets import ENDINGS
from seeds.reading.sheets import WRITERS
from seeds.reading.toml_files import as_toml


def exported(rules: RuleSet, language: str, path: Path) -> bytes:
    ending = path.suffix.lower()
    if ending not in ENDINGS:
        raise Refusal(say("file-bad-ending", file=path.name, endings=ENDINGS))
    if ending == ".toml":
        return as_toml(rules, language).encode()
    return WRITERS[ending](as_tables(rules, language, every_option=ending == ".xlsx"))


def check_target(path: Path, inputs: Iterable[Path], *, force: bool) -> None:
    """A file that exists is replaced only by force, and one that is being read never is."""
    if isdir(path) or not exists(path):  # noqa: PTH110, PTH112 (Path's can raise)
        return
    if any(samefile(path, source) for source in inputs):  # noqa: PTH121
        raise Refusal(say("file-is-input", file=str(path)))
    if not force:
        raise Refusal(say("file-exists", file=str(path)))

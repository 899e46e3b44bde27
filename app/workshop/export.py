"""A rule set as a file to edit, of the kind that its name ends in."""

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

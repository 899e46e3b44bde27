"""A rule set as a file to edit, of the kind that its name ends in."""

from collections.abc import Iterable
from contextlib import suppress
from os.path import exists, isdir, samefile
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import Table

from app.workshop.spreadsheets import WRITERS, as_csv
from app.workshop.tables import Tables
from rules.core.errors import Refusal
from rules.core.phrase import say
from rules.core.ruleset import RuleSet
from seeds.options import explanation
from seeds.reading.drafts import WHOLE_DECK
from seeds.reading.rulesets import parsed
from seeds.reading.vocabulary import set_texts
from seeds.voice import Voice


def exported(rules: RuleSet, language: str, path: Path, *, all_columns: bool = False) -> bytes:
    ending = path.suffix.lower()
    if ending == ".toml":
        return as_toml(rules, language).encode()
    if ending not in WRITERS:
        raise Refusal(say("file-bad-ending", file=path.name, endings=(".toml", *WRITERS)))
    voice, tables, sheets = Voice(language), Tables(rules, language), {}
    if rules.cards:
        ids, both = (True, True) if all_columns else _columns_needed(rules, tables)
        sheets[voice("sheet-cards")] = tables.cards(ids=ids, both_languages=both)
    if rules.cards and ending == ".xlsx":
        sheets[voice("sheet-help")] = tables.help()
    options = tables.options(every_one=ending == ".xlsx" or not rules.cards)
    if options.rows[1:]:
        sheets[voice("sheet-options")] = options
    return WRITERS[ending](sheets)


def check_target(path: Path, inputs: Iterable[Path], *, force: bool) -> None:
    """A file that exists is replaced only by force, and one that is being read never is."""
    if isdir(path) or not exists(path):  # noqa: PTH110, PTH112 (Path's can raise)
        return
    if any(samefile(path, source) for source in inputs):  # noqa: PTH121
        raise Refusal(say("file-is-input", file=str(path)))
    if not force:
        raise Refusal(say("file-exists", file=str(path)))


def as_toml(rules: RuleSet, language: str) -> str:
    voice = Voice(language, rules=rules)
    data = rules.model_dump(mode="json", exclude_none=True)
    document = tomlkit.document()
    document.add(
        tomlkit.comment(voice("file-export-title", game=voice(f"{rules.game}-about-name")))
    )
    document.add(tomlkit.comment(voice("file-export-use", game=rules.game)))
    document.update(format=rules.format, game=rules.game)
    document.update({key: data[key] for key in set_texts(rules.game) if data.get(key)})
    if rules.cards:
        document.add(tomlkit.comment(voice("file-export-cards")))
        document[WHOLE_DECK] = True
    options = document["options"] = tomlkit.table()
    for key, value in data["options"].items():
        options.add(tomlkit.comment(explanation(voice, rules.game, key)))
        options[key] = value
    if rules.cards:
        document["cards"] = {
            key: _card_table(card, voice.card_text(key)) for key, card in data["cards"].items()
        }
    return tomlkit.dumps(document)


def _columns_needed(rules: RuleSet, tables: Tables) -> tuple[bool, bool]:
    """Whether a list needs ids, and both languages, to keep what its author gave its cards."""
    for ids, both in ((False, False), (False, True), (True, False)):
        written = as_csv(
            {"": tables.cards(ids=ids, both_languages=both), " ": tables.options(every_one=False)}
        )
        with suppress(Refusal):
            if parsed(written, Path("cards.csv"), rules.game).rules.cards == rules.cards:
                return ids, both
    return True, True


def _card_table(card: dict[str, Any], text: str) -> Table:
    table = tomlkit.table()
    table.add(tomlkit.comment(" ".join(text.split())))
    for key, value in card.items():
        table[key] = _inline(value)
    return table


def _inline(value: Any) -> Any:
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array.multiline(bool(value))
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update(value)
    return table

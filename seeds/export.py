"""A rule set as a commented TOML file to edit."""

from typing import Any

import tomlkit
from tomlkit.items import Table

from rules.core.ruleset import Options, RuleSet
from seeds.rulesets import WHOLE_DECK
from seeds.voice import Voice


def explanation(voice: Voice, game: str, option: str) -> str:
    shared = option in Options.model_fields
    return voice(f"option-{option}" if shared else f"{game}-option-{option}")


def as_toml(rules: RuleSet, language: str) -> str:
    voice = Voice(language, rules=rules)
    data = rules.model_dump(mode="json", exclude_none=True)
    document = tomlkit.document()
    document.add(
        tomlkit.comment(voice("file-export-title", game=voice(f"{rules.game}-about-name")))
    )
    document.add(tomlkit.comment(voice("file-export-use", game=rules.game)))
    document.update(format=rules.format, game=rules.game)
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


def _card_table(card: dict[str, Any], text: str) -> Table:
    table = tomlkit.table()
    table.add(tomlkit.comment(" ".join(text.split())))
    for key, value in card.items():
        table[key] = _inline(value)
    return table


def _inline(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update(value)
    return table

"""Rule sets from presets and files, each laid over the game's standard one."""

import tomllib
from collections.abc import Mapping
from typing import Any

from rules import GAMES
from rules.core.ruleset import RuleSet
from seeds.folders import STANDARD, preset_path


def from_preset(game: str, preset: str, options: Mapping[str, Any]) -> RuleSet:
    data = _merged(_preset_data(game, STANDARD), _preset_data(game, preset))
    rules: RuleSet = GAMES[game].rule_set.model_validate(_merged(data, {"options": options}))
    return rules


def _preset_data(game: str, preset: str) -> dict[str, Any]:
    return tomllib.loads(preset_path(game, preset).read_text(encoding="utf-8"))


def _merged(base: Mapping[str, Any], changes: Mapping[str, Any], depth: int = 2) -> dict[str, Any]:
    """Options, cards and each card merge key by key; a card's fields are replaced whole."""
    merged = dict(base)
    for key, change in changes.items():
        both_tables = isinstance(change, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merged(base[key], change, depth - 1) if both_tables and depth else change
    return merged

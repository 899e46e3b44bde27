"""What each game grows from: its rule set, presets, rulebook and texts."""

from pathlib import Path
from typing import Any

from seeds.folders import STANDARD, presets

__all__ = ["load", "presets"]


def load(game: str, preset: str | Path = STANDARD, **options: Any) -> Any:
    """A game's validated rule set, from a preset or a file, with any `options` changed.

    It raises a `Refusal` with a reason for each mistake.
    """
    from seeds.rulesets import rules_for  # Only now, so that the menu needs no pydantic.

    return rules_for(game, preset, options)

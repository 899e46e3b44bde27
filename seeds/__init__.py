"""What each game grows from: its rule set, presets, rulebook and texts."""

from typing import Any

from seeds.folders import STANDARD, presets

__all__ = ["load", "presets"]


def load(game: str, preset: str = STANDARD, **options: Any) -> Any:
    """A game's validated rule set: a preset's, with any `options` changed."""
    from seeds.rulesets import from_preset  # Only now, so that the menu needs no pydantic.

    return from_preset(game, preset, options)

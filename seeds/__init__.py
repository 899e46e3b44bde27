"""What each game grows from: its rule set, presets, rulebook, texts and pictures."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from rules.core.errors import Refusal
from rules.core.phrase import Phrase
from seeds.folders import STANDARD, presets

if TYPE_CHECKING:
    from rules.core.ruleset import RuleSet
    from rules.duel.ruleset import Rules as DuelRules
    from rules.mma.ruleset import Rules as MmaRules
    from rules.treari.ruleset import Rules as TreariRules

__all__ = ["load", "presets"]


@overload
def load(game: Literal["mma"], preset: str | Path = ..., **options: Any) -> "MmaRules": ...
@overload
def load(game: Literal["treari"], preset: str | Path = ..., **options: Any) -> "TreariRules": ...
@overload
def load(game: Literal["duel"], preset: str | Path = ..., **options: Any) -> "DuelRules": ...
@overload
def load(game: str, preset: str | Path = ..., **options: Any) -> "RuleSet": ...
def load(game: str, preset: str | Path = STANDARD, **options: Any) -> "RuleSet":
    """A game's validated rule set, from a preset or a file, with any `options` changed.

    A mistake raises a `ValueError` that tells each one in a sentence.
    """
    from seeds.reading import rulesets  # Only now, so that the menu needs no pydantic.

    path = preset if isinstance(preset, Path) else rulesets.path_of(game, preset)
    return rulesets.with_options(rulesets.read_file(path, game).rules, options)


def _in_english(reason: Phrase) -> str:
    from seeds.voice import Voice  # Only now, so that no catalog is read until one is needed.

    return Voice("en").say(reason).strip()


Refusal.wording = _in_english

"""Which edition a rule set is."""

from functools import cache
from typing import TYPE_CHECKING

import seeds

if TYPE_CHECKING:
    from rules.core.ruleset import RuleSet

EDITIONS = ("standard", "house")


def edition_of(rules: "RuleSet") -> str | None:
    """None if anything in it has been changed."""
    editions = _editions(rules.game).items()
    same = (name for name, it in editions if (it.options, it.cards) == (rules.options, rules.cards))
    return next(same, None)


@cache
def _editions(game: str) -> "dict[str, RuleSet]":
    return {name: seeds.load(game, name) for name in EDITIONS if name in seeds.presets(game)}

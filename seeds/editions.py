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


def own_cards(rules: "RuleSet") -> set[str]:
    """Those that no edition has, however many copies there are of them."""
    editions = _editions(rules.game).values()
    return {
        key
        for key, card in rules.cards.items()
        if not any(
            key in it.cards and card == it.cards[key].model_copy(update={"copies": card.copies})
            for it in editions
        )
    }


@cache
def _editions(game: str) -> "dict[str, RuleSet]":
    return {name: seeds.load(game, name) for name in EDITIONS if name in seeds.presets(game)}

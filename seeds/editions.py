"""Which of a game's presets a rule set is, if any."""

from collections.abc import Container
from functools import cache
from typing import Any

import seeds
from rules.core.ruleset import RuleSet
from seeds.folders import EDITIONS

preset_rules = cache(seeds.load)


def edition_of(rules: RuleSet, told: Container[str] | None = None) -> str:
    """Empty for rules of somebody's own.

    `told` are the options that a save names. Those that came after it do not tell against it.
    """
    for preset in seeds.presets(rules.game):
        theirs = preset_rules(rules.game, preset)
        differing = (option for option, _ in set(theirs.options) - set(rules.options))
        is_same = not any(told is None or option in told for option in differing)
        if is_same and _deck(theirs) == _deck(rules):
            return preset
    return ""


def own_cards(rules: RuleSet) -> set[str]:
    """Those that no edition has, however many copies there are of them."""
    editions = [preset_rules(rules.game, it) for it in EDITIONS if it in seeds.presets(rules.game)]
    return {
        key
        for key, card in rules.cards.items()
        if not any(
            key in it.cards and card == it.cards[key].model_copy(update={"copies": card.copies})
            for it in editions
        )
    }


def nearest_edition(rules: RuleSet) -> str:
    """The standard one or the house edition, whichever differs in fewer options."""

    def distance(edition: str) -> int:
        return len(set(rules.options) - set(preset_rules(rules.game, edition).options))

    return min((it for it in EDITIONS if it in seeds.presets(rules.game)), key=distance)


def _deck(rules: RuleSet) -> dict[str, Any]:
    """Less the words, which change no rule."""
    cards = ((key, card) for key, card in rules.cards.items() if card.copies)
    return {key: card.model_dump(exclude={"name", "flavour"}) for key, card in cards}

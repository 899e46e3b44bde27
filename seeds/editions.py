"""Which of a game's presets a rule set is, or is most like."""

from collections.abc import Container
from functools import cache
from typing import Any

import seeds
from rules.coach.chances import Weights
from rules.core.ruleset import RuleSet
from seeds.folders import EDITIONS, seed_file

# They say who may sit down and what may be typed, and change no chance.
_HARMLESS = frozenset(
    {"min_players", "max_players", "numbers_above", "most_digits", "chance_digits"}
)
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
    editions = [preset_rules(rules.game, it) for it in _editions(rules.game)]
    return {
        key
        for key, card in rules.cards.items()
        if not any(
            key in it.cards and card == it.cards[key].model_copy(update={"copies": card.copies})
            for it in editions
        )
    }


def nearest_edition(rules: RuleSet) -> str:
    """The standard one or the house edition, whichever plays more like these rules."""
    return min(_editions(rules.game), key=lambda edition: _distance(rules, edition))


def chance_weights(rules: RuleSet) -> Weights:
    """The coach's fitted numbers, which are those of the nearest edition."""
    edition = nearest_edition(rules)
    return Weights(seed_file(rules.game, "chances")[edition], fitted=not _distance(rules, edition))


def _editions(game: str) -> list[str]:
    return [edition for edition in EDITIONS if edition in seeds.presets(game)]


def _distance(rules: RuleSet, edition: str) -> int:
    """How many options differ, and one more if any card plays differently."""
    theirs = preset_rules(rules.game, edition)
    changed = {option for option, _ in set(rules.options) - set(theirs.options)} - _HARMLESS
    return len(changed) + (0 if _deck(rules) == _deck(theirs) else 1)


def _deck(rules: RuleSet) -> dict[str, Any]:
    """Less the words, which change no rule."""
    cards = ((key, card) for key, card in rules.cards.items() if card.copies)
    return {key: card.model_dump(exclude={"name", "flavour"}) for key, card in cards}

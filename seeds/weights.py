"""The fitted numbers behind the coach's chances of winning."""

import seeds
from rules.coach.chances import Weights
from rules.core.ruleset import RuleSet
from seeds.folders import seed_file

# They say who may sit down and what may be typed, and change no chance.
_HARMLESS = frozenset(
    {"min_players", "max_players", "numbers_above", "most_digits", "chance_digits"}
)


def chance_weights(rules: RuleSet) -> Weights:
    """Those of the edition that is most like these rules."""
    tables = seed_file(rules.game, "chances")
    apart = {edition: _distance(rules, seeds.load(rules.game, edition)) for edition in tables}
    nearest = min(apart, key=apart.__getitem__)
    return Weights(tables[nearest], fitted=not apart[nearest])


def _distance(rules: RuleSet, edition: RuleSet) -> int:
    """How many options differ, and one more if any card plays differently."""
    changed = {option for option, _ in set(rules.options) - set(edition.options)} - _HARMLESS
    return len(changed) + (_played(rules) != _played(edition))


def _played(rules: RuleSet) -> dict[str, object]:
    cards = {key: rules.cards[key] for key in rules.deck}
    return {key: card.model_dump(exclude={"name", "flavour"}) for key, card in cards.items()}

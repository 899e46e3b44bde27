"""How much a fighter wants each card, on a scale from 0 to 10."""

from collections.abc import Iterable

from rules.core.values import without
from rules.mma.state import Cards, View, among

JUNK = 3  # Worth less than this, a card is better swapped for whatever the deck brings.
BETTER_THAN_THE_DECK = 6
FULL_TANK = 6  # Fuel for every round of a fight, twice over.


def worth(view: View, card: str, others: Cards) -> float:
    """What that card adds to a hand that holds the `others`."""
    rules, face = view.rules, view.rules.cards[card]
    if face.type == "attack":
        return _attack_worth(view, card, others)
    if card in rules.fuel:
        needed = len(among(others, rules.fuel)) < FULL_TANK
        return {"strength": 8, "stamina": 5, "morale": 5.5}[face.type] + 2 * needed
    alike = sum(rules.cards[other].type == face.type for other in others)
    if face.type == "defence":
        return 8 if alike < rules.options.triad_size else 2
    injured = view.fighters[view.me].injuries > 0
    return (2.5 if not alike else 1) + (4 if injured and card in rules.bulk else 0)


def _attack_worth(view: View, card: str, others: Cards) -> float:
    """Only the attacks that would make it into a triad are worth much."""
    attacks, speciality = view.rules.attacks, view.fighters[view.me].speciality

    def punch(card: str) -> float:
        attack = attacks[card]
        return attack.value + (attack.style == speciality) + (attack.zone == "distance") / 2

    own = punch(card)
    better = sum(punch(other) >= own for other in others if other in attacks)
    return own / 2 + (3 if better < view.rules.options.triad_size else 0)


def worth_in_hand(view: View, card: str) -> float:
    return worth(view, card, without(view.hand, card))


def least_wanted(view: View, cards: Iterable[str]) -> str:
    """Of some cards in the hand."""
    return min(dict.fromkeys(cards), key=lambda card: worth_in_hand(view, card))


def most_wanted(view: View) -> str:
    """Of the cards on offer."""
    return max(view.face_up, key=lambda card: worth(view, card, view.hand))

"""How much a fighter wants each card, on a scale from 0 to 10."""

from collections.abc import Iterable

from rules.mma.bots.plans import chance_to_stop, shown_attacks
from rules.mma.state import Cards, View, among

JUNK = 3  # Worth less than this, a card is better swapped for whatever the deck brings.
BETTER_THAN_THE_DECK = 6.5

_FUEL = {"strength": 10, "morale": 7.5, "stamina": 7}
_ESCAPE = 6
_GUARDS_KEPT = 2  # Defences and escapes. Any more only take the room of fuel.


def worths(view: View, hand: Cards) -> dict[str, float]:
    """What the actor would miss by giving up one copy of each card of that hand."""
    rules, threats = view.rules, shown_attacks(view, view.rivals(view.me))
    worth = {card: _face_worth(view, card, threats) for card in dict.fromkeys(hand)}
    ranked = sorted(among(hand, rules.techniques), key=worth.__getitem__, reverse=True)
    attacks = [card for card in ranked if card in rules.attacks]
    guards = [card for card in ranked if card not in rules.attacks]
    for spare in {*attacks[rules.options.triad_size :], *guards[_GUARDS_KEPT:]}:
        worth[spare] /= 4
    return worth


def _face_worth(view: View, card: str, threats: list[str]) -> float:
    face, fighter = view.rules.cards[card], view.fighters[view.me]
    if face.type == "attack":
        punch = face.value + (face.style == fighter.speciality) + (face.zone == "distance") / 2
        return 2.5 + 3 * punch / 4
    if face.type == "defence":
        return 1 + 9 * chance_to_stop(face, threats)
    if face.type == "escape":
        return _ESCAPE
    if face.type in _FUEL:
        return _FUEL[face.type]
    return 6 if face.type == "bulk" and fighter.injuries else 1


def worth_of_adding(view: View, card: str) -> float:
    return worths(view, (*view.hand, card))[card]


def least_wanted(view: View, cards: Iterable[str]) -> tuple[str, float]:
    """Of some cards in the hand, with its worth."""
    worth = worths(view, view.hand)
    card = min(cards, key=worth.__getitem__)
    return card, worth[card]


def most_wanted(view: View) -> str:
    """Of the cards on offer."""
    return max(view.face_up, key=lambda card: worth_of_adding(view, card))

"""The open hand: each card leads to the ways in which it can be played now."""

from collections import Counter
from collections.abc import Callable

from rules.core.phrase import Named
from rules.core.values import evolve
from rules.treari.actions import Boost, Deploy, Equip, Heal, Shield, Strike
from rules.treari.play.combat import coming
from rules.treari.play.field import field_of, get, strength
from rules.treari.play.lives import still_in
from rules.treari.previews import forecast
from rules.treari.state import Combatant, View
from screens.play.question import Choice, Question
from screens.treari.art.cards import card_face
from screens.treari.questions.asker import Asker, leading_to
from screens.treari.targets import Target
from screens.treari.text import combats_in, signed

_ORDER = ("hero", "militia", "weapon", "bolt", "punch", "shot", "healing", "shield")


def in_order(view: View) -> list[str]:
    kinds, strengths = view.rules.kinds, view.rules.strengths
    return sorted(view.hand, key=lambda card: (_ORDER.index(kinds[card]), -strengths.get(card, 0)))


def card_choices(asker: Asker) -> list[Choice]:
    """Only for a private question."""
    hand = Counter(in_order(asker.handle.view(asker.seat)))
    return [
        evolve(
            _card(asker, card), card=card, face=evolve(card_face(asker.voice, card), copies=copies)
        )
        for card, copies in hand.items()
    ]


def _card(asker: Asker, card: str) -> Choice:
    view = asker.view
    kind, name = view.rules.kinds[card], asker.voice.card(card)
    if kind == "shield" and view.phase != "answer":
        return asker.offer(name, Shield(card=card))
    if kind == "hero" or view.phase == "shield":
        return asker.offer(name, Deploy(card=card))
    return _way_into(asker, name, card, f"play-{kind}", _USES[kind](asker, card))


def _way_into(asker: Asker, name: str, card: str, topic: str, uses: list[Choice]) -> Choice:
    question = Question(topic, asker.voice(f"treari-table-{topic}", card=Named(card)), uses)
    return leading_to(name, question, otherwise=asker.voice("treari-table-no-target"))


def _own(asker: Asker) -> list[Combatant]:
    return field_of(asker.view, asker.seat)


def _rivals(asker: Asker) -> list[Combatant]:
    """The other side of an attack first, and then clockwise."""
    view = asker.view
    first = view.attack.rival if view.attack and asker.seat == view.turn else view.turn
    seats = (seat for seat in still_in(view, first) if seat != asker.seat)
    return [one for seat in seats for one in field_of(view, seat)]


def _weapon(asker: Asker, card: str) -> list[Choice]:
    return [asker.at_combatant(one, Equip(card=card, target=one.id)) for one in _own(asker)]


def _militia(asker: Asker, card: str) -> list[Choice]:
    alone = asker.offer(asker.voice("treari-table-alone"), Deploy(card=card))
    return [*_weapon(asker, card), alone]


def _strikes(asker: Asker, card: str) -> list[Choice]:
    targets = _rivals(asker) + ([] if asker.view.rules.kinds[card] == "bolt" else _own(asker))
    return [asker.at_combatant(one, Strike(card=card, target=one.id)) for one in targets]


def _shot(asker: Asker, card: str) -> list[Choice]:
    """The likely Shots have a key each, ahead of the ways to any other."""
    amount, targets = asker.view.rules.strengths[card], _own(asker) + _rivals(asker)
    boosts = [asker.at_combatant(one, Boost(card=card, target=one.id)) for one in targets]
    friends, foes = _worth_a_shot(asker, amount)
    more, less = (asker.voice("treari-table-by", amount=signed(n)) for n in (amount, -amount))
    return [
        *(_shot_at(asker, one, amount, Boost(card=card, target=one.id)) for one in friends),
        *(_shot_at(asker, one, -amount, Strike(card=card, target=one.id)) for one in foes),
        _way_into(asker, more, card, "play-boost", boosts),
        _way_into(asker, less, card, "play-wound", _strikes(asker, card)),
    ]


def _worth_a_shot(asker: Asker, amount: int) -> tuple[list[Combatant], list[Combatant]]:
    """Whom to raise and whom to lower: the sides of each combat, or else those it would kill."""
    view = asker.view
    result = forecast(view)
    if not (combats := combats_in(result) if result else []):
        return [], [one for one in _rivals(asker) if strength(view.rules, one) <= amount]
    attackers = [get(view, combat.attacker.combatant) for combat in combats]
    defenders = [get(view, combat.defender.combatant) for combat in combats]
    return (attackers, defenders) if asker.seat == view.turn else (defenders, attackers)


def _shot_at(asker: Asker, one: Combatant, amount: int, move: Boost | Strike) -> Choice:
    label = f"{signed(amount)} {asker.voice.card(one.card)}"
    return asker.offer(label, move, at=Target(one.id))


def _healing(asker: Asker, card: str) -> list[Choice]:
    return [
        asker.offer(asker.seat_label(seat), Heal(card=card, seat=seat), at=Target(seat=seat))
        for seat in still_in(asker.view, asker.seat)
    ]


def _shield(asker: Asker, card: str) -> list[Choice]:
    attackers = (get(asker.view, charge.attacker) for charge in coming(asker.view))
    return [asker.at_combatant(one, Shield(card=card, attacker=one.id)) for one in attackers]


_USES: dict[str, Callable[[Asker, str], list[Choice]]] = {
    "militia": _militia,
    "weapon": _weapon,
    "bolt": _strikes,
    "punch": _strikes,
    "shot": _shot,
    "healing": _healing,
    "shield": _shield,
}

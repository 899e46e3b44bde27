"""The open hand: each card leads to the ways that it can be played now."""

from collections.abc import Callable
from functools import partial

from rules.core.phrase import Named
from rules.treari import actions
from rules.treari.actions import AnyAction
from rules.treari.play.combat import coming
from rules.treari.play.field import field_of, get
from rules.treari.play.lives import still_in
from rules.treari.state import Combatant, View
from screens.table.question import Choice, Question
from screens.treari.faces import LIVES
from screens.treari.offers import AnyHost, leading_to, offer
from screens.treari.wording import label
from screens.widgets.text import signed


def hand_choices(host: AnyHost) -> list[Choice]:
    view = host.handle.view(host.handle.actor)
    return host.stacks(host.hand(view), partial(_card, host, view))


def _card(host: AnyHost, view: View, card: str) -> Choice:
    kind, name = view.rules.kinds[card], host.voice.card(card)
    if kind == "shield" and view.phase != "answer":
        return offer(host, name, actions.Shield(card=card))
    if kind == "hero" or view.phase == "shield":
        return offer(host, name, actions.Deploy(card=card))
    return _way_into(host, name, card, f"play-{kind}", _USES[kind](host, view, card))


def _way_into(host: AnyHost, name: str, card: str, topic: str, uses: list[Choice]) -> Choice:
    question = Question(topic, host.voice(f"treari-table-{topic}", card=Named(card)), uses)
    return leading_to(name, question, otherwise=host.voice("treari-table-no-target"))


def _aimed(
    host: AnyHost, view: View, move: Callable[..., AnyAction], card: str, targets: list[Combatant]
) -> list[Choice]:
    return [
        offer(host, label(host.voice, view, one), move(card=card, target=one.id), combatant=one.id)
        for one in targets
    ]


def _own(view: View) -> list[Combatant]:
    assert view.seat is not None
    return field_of(view, view.seat)


def _rivals(view: View) -> list[Combatant]:
    """The other side of an attack first, and then clockwise."""
    assert view.seat is not None
    first = view.attack.rival if view.attack and view.seat == view.turn else view.turn
    seats = (seat for seat in still_in(view, first) if seat != view.seat)
    return [combatant for seat in seats for combatant in field_of(view, seat)]


def _militia(host: AnyHost, view: View, card: str) -> list[Choice]:
    alone = offer(host, host.voice("treari-table-alone"), actions.Deploy(card=card))
    return [*_aimed(host, view, actions.Equip, card, _own(view)), alone]


def _weapon(host: AnyHost, view: View, card: str) -> list[Choice]:
    return _aimed(host, view, actions.Equip, card, _own(view))


def _bolt(host: AnyHost, view: View, card: str) -> list[Choice]:
    return _aimed(host, view, actions.Strike, card, _rivals(view))


def _punch(host: AnyHost, view: View, card: str) -> list[Choice]:
    return _aimed(host, view, actions.Strike, card, _rivals(view) + _own(view))


def _shot(host: AnyHost, view: View, card: str) -> list[Choice]:
    amount = view.rules.strengths[card]
    boosts = _aimed(host, view, actions.Boost, card, _own(view) + _rivals(view))
    more, less = (host.voice("treari-table-by", amount=signed(n)) for n in (amount, -amount))
    return [
        _way_into(host, more, card, "play-boost", boosts),
        _way_into(host, less, card, "play-wound", _punch(host, view, card)),
    ]


def _healing(host: AnyHost, view: View, card: str) -> list[Choice]:
    assert view.seat is not None
    return [
        offer(
            host,
            f"{host.voice.names[seat]} {LIVES}{view.lives[seat]}",
            actions.Heal(card=card, seat=seat),
            seat=seat,
        )
        for seat in still_in(view, view.seat)
    ]


def _shield(host: AnyHost, view: View, card: str) -> list[Choice]:
    attackers = (get(view, charge.attacker) for charge in coming(view))
    return [
        offer(
            host,
            label(host.voice, view, one),
            actions.Shield(card=card, attacker=one.id),
            combatant=one.id,
        )
        for one in attackers
    ]


_USES = {
    "militia": _militia,
    "weapon": _weapon,
    "bolt": _bolt,
    "punch": _punch,
    "shot": _shot,
    "healing": _healing,
    "shield": _shield,
}

"""The open hand: each card leads to the ways in which the rules let it be played now."""

from collections.abc import Iterable
from functools import partial
from typing import cast

from rules.core.phrase import Named
from rules.core.values import evolve
from rules.treari.actions import AnyAction, Boost, Deploy, Shield, Strike, card_of
from rules.treari.play.field import get, strength
from rules.treari.previews import forecast
from rules.treari.state import View
from screens.play.looks import signed
from screens.play.question import Choice, Question
from screens.treari.faces import PLAYED_FIRST, card_face, in_order
from screens.treari.questions.asker import Ask, one_of
from screens.treari.scenes import Target

_MOST_LIKELY = 4


def card_choices(ask: Ask) -> list[Choice]:
    """Only for a private question."""
    legal = cast(list[AnyAction], ask.handle.legal())

    def choice_for(card: str) -> Choice:
        moves = [move for move in legal if card_of(move) == card]
        return _ways(ask, card, sorted(moves, key=partial(_likeliest_first, ask)))

    return ask.cards(in_order(ask.own_view), choice_for, partial(card_face, ask.voice))


def card_lessons(view: View, cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"card-{view.rules.kinds[card]}" for card in cards)


def _ways(ask: Ask, card: str, moves: list[AnyAction]) -> Choice:
    kind = ask.table.rules.kinds[card]
    if not moves:
        return Choice("", None, inactive=_why_idle(ask, card))
    if kind == "shot":
        return Choice("", partial(_ask_shot, ask, card, moves))
    text = ask.voice("treari-table-play", kind=kind, card=Named(card))
    return one_of("", f"play-{kind}", text, moves, partial(_use, ask))


def _why_idle(ask: Ask, card: str) -> str:
    kind, phase = ask.table.rules.kinds[card], ask.table.phase
    if kind == "shield" and phase == "main":
        return ask.why_not(Shield(card=card))
    if kind == "hero" or phase == "shield" or (kind in PLAYED_FIRST and phase != "main"):
        return ask.why_not(Deploy(card=card))
    return ask.voice("treari-table-no-target")


def _aimed_at(move: AnyAction) -> int | None:
    combatant: int | None = vars(move).get("target", vars(move).get("attacker"))
    return combatant


def _likeliest_first(ask: Ask, move: AnyAction) -> tuple[int, ...]:
    """Harm goes first to the other side of an attack, and help to one's own side."""
    view = ask.table
    if (aimed := _aimed_at(move)) is None:
        return (isinstance(move, Deploy),)
    owner = get(view, aimed).owner
    foe = view.attack.rival if view.attack and ask.seat == view.turn else view.turn
    return False, (owner == ask.seat) != isinstance(move, Boost), (owner - foe) % view.seats


def _use(ask: Ask, move: AnyAction) -> Choice:
    if (aimed := _aimed_at(move)) is not None:
        return ask.at_combatant(aimed, move)
    if (seat := vars(move).get("seat")) is not None:
        return ask.move(ask.seat_label(seat), move, at=Target(seat=seat))
    return ask.move(ask.voice("treari-table-alone"), move)


def _ask_shot(ask: Ask, card: str, moves: list[AnyAction]) -> Question:
    """The likely Shots have a key each, ahead of the ways to any other."""
    voice, amount, likely, ways = ask.voice, ask.table.rules.strengths[card], [], []
    for kind, change in ((Boost, signed(amount)), (Strike, signed(-amount))):
        alike = [move for move in moves if isinstance(move, kind)]
        for choice in (_use(ask, move) for move in alike if _is_likely(ask, move, amount)):
            label = voice("treari-table-shot-at", amount=change, name=choice.label)
            likely.append(evolve(choice, label=label))
        topic = "boost" if kind is Boost else "wound"
        text = voice("treari-table-play", kind=topic, card=Named(card))
        label = voice("treari-table-shot-by", amount=change)
        ways.append(one_of(label, f"play-{topic}", text, alike, partial(_use, ask)))
    text = voice("treari-table-play", kind="shot", card=Named(card))
    return Question("play-shot", text, [*likely[:_MOST_LIKELY], *ways])


def _is_likely(ask: Ask, move: AnyAction, amount: int) -> bool:
    """It takes one's own side in a combat or, where there is none, kills a rival."""
    view, result = ask.table, forecast(ask.table)
    one, helps = get(view, _aimed_at(move)), isinstance(move, Boost)
    if combats := [clash.combat for clash in (result.clashes if result else ()) if clash.combat]:
        attackers = (ask.seat == view.turn) == helps
        return any(
            one.id == (it.attacker if attackers else it.defender).combatant for it in combats
        )
    return not helps and one.owner != ask.seat and strength(view.rules, one) <= amount

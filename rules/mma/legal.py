"""The actor's choices in each phase."""

from collections.abc import Callable, Mapping

from rules.core.actions import Action
from rules.mma import actions as a
from rules.mma.cards import STYLES
from rules.mma.challenge import can_fight, may_meet
from rules.mma.planning import is_ready, pickable, unpicked
from rules.mma.positions import POSITIONS, margin_needed
from rules.mma.recovery import may_roll_bulk
from rules.mma.state import Outlook, Phase
from rules.mma.turn import may_discard, may_trade, why_not_draw

_distinct = dict.fromkeys


def _draws(me: Outlook) -> list[Action]:
    choices: list[Action] = [] if why_not_draw(me, a.DRAW_DECK) else [a.DRAW_DECK]
    if not why_not_draw(me, a.DRAW_BASKET):
        choices.append(a.DRAW_BASKET)
    return [*choices, a.SKIP_DRAW]


def _turn(me: Outlook) -> list[Action]:
    seat, hand = me.turn, _distinct(me.hand)
    rivals = me.rivals(seat)
    choices: list[Action] = [a.END_TURN]
    if can_fight(me):
        choices += [a.challenge(rival) for rival in rivals if may_meet(me, seat, rival)]
    if me.fighters[seat].injuries:
        choices += map(a.heal, filter(me.rules.remedies.__contains__, hand))
        if may_roll_bulk(me):
            choices.append(a.ROLL_BULK)
    if may_trade(me):
        choices.append(a.TRADE_MORALE)
    if may_discard(me):
        choices += map(a.discard, hand)
    if "test" not in me.used:
        choices += map(a.demand_test, rivals)
    return choices


def _commit(me: Outlook) -> list[Action]:
    seat, fight = me.me, me.bout
    choices: list[Action] = [a.COMMIT] if is_ready(me) else []
    choices += map(a.pick, filter(pickable(me, me.plan).__contains__, _distinct(unpicked(me))))
    if me.fighters[seat].injuries and may_roll_bulk(me):
        choices.append(a.ROLL_BULK)
    if not fight.corner(seat).tested:
        choices.append(a.demand_test(fight.rival(seat).seat))
    if fight.round > 1:
        choices.append(a.RETIRE)
    return choices


def _positions(me: Outlook) -> list[Action]:
    options, margin = me.rules.options, me.bout.margin
    return [a.choose_position(it) for it in POSITIONS if margin >= margin_needed(options, it)]


CHOICES: Mapping[Phase, Callable[[Outlook], list[Action]]] = {
    "speciality": lambda me: [*map(a.specialise, STYLES)],
    "draw": _draws,
    "turn": _turn,
    "answer": lambda me: [a.ACCEPT, a.REFUSE] if can_fight(me) else [a.REFUSE],
    "commit": _commit,
    "spoils": lambda me: [*map(a.take, _distinct(me.face_up))],
    "keep": lambda me: [*map(a.keep, _distinct(me.face_up))],
    "position": _positions,
    "penalty": lambda me: [*map(a.take, _distinct(me.face_up))],
    "shed": lambda me: [*map(a.discard, _distinct(me.hand))],
    "over": lambda me: [],
}

"""The actor's choices in each phase."""

from collections.abc import Callable, Mapping

from rules.core.actions import Action
from rules.mma import actions as a
from rules.mma.cards import STYLES
from rules.mma.challenge import may_meet, why_unfit
from rules.mma.planning import pickable, unpicked, why_not_commit
from rules.mma.positions import POSITIONS, margin_needed
from rules.mma.recovery import why_not_roll_bulk
from rules.mma.state import Outlook, Phase
from rules.mma.turn import may_discard, may_trade, why_not_draw


def _draws(me: Outlook) -> list[Action]:
    draws = (a.DRAW_DECK, a.DRAW_BASKET)
    return [*(draw for draw in draws if not why_not_draw(me, draw)), a.SKIP_DRAW]


def _turn(me: Outlook) -> list[Action]:
    seat = me.me
    rivals = me.rivals(seat)
    choices: list[Action] = [a.END_TURN]
    if not why_unfit(me):
        choices += [a.challenge(rival=rival) for rival in rivals if may_meet(me, seat, rival)]
    if me.fighters[seat].injuries:
        remedies = me.rules.remedies
        choices += [a.heal(card=card) for card in dict.fromkeys(me.hand) if card in remedies]
        choices += _bulk_roll(me)
    if may_trade(me):
        choices.append(a.TRADE_MORALE)
    if may_discard(me):
        choices += _discards(me)
    if "test" not in me.used:
        choices += [a.demand_test(rival=rival) for rival in rivals]
    return choices


def _commit(me: Outlook) -> list[Action]:
    seat, fight, room = me.me, me.bout, pickable(me, me.plan)
    choices: list[Action] = [] if why_not_commit(me, a.COMMIT) else [a.COMMIT]
    choices += [a.pick(card=card) for card in dict.fromkeys(unpicked(me)) if card in room]
    if me.fighters[seat].injuries:
        choices += _bulk_roll(me)
    if not fight.corner(seat).tested:
        choices.append(a.demand_test(rival=fight.rival(seat).seat))
    if fight.round > 1:
        choices.append(a.RETIRE)
    return choices


def _bulk_roll(me: Outlook) -> list[Action]:
    return [] if why_not_roll_bulk(me, a.ROLL_BULK) else [a.ROLL_BULK]


def _discards(me: Outlook) -> list[Action]:
    return [a.discard(card=card) for card in dict.fromkeys(me.hand)]


def _takes(me: Outlook) -> list[Action]:
    return [a.take(card=card) for card in dict.fromkeys(me.face_up)]


def _positions(me: Outlook) -> list[Action]:
    options, margin = me.rules.options, me.bout.margin
    reached = (position for position in POSITIONS if margin >= margin_needed(options, position))
    return [a.choose_position(position=position) for position in reached]


CHOICES: Mapping[Phase, Callable[[Outlook], list[Action]]] = {
    "speciality": lambda me: [a.specialise(style=style) for style in STYLES],
    "draw": _draws,
    "turn": _turn,
    "answer": lambda me: [a.REFUSE] if why_unfit(me) else [a.ACCEPT, a.REFUSE],
    "commit": _commit,
    "spoils": _takes,
    "keep": lambda me: [a.keep(card=card) for card in dict.fromkeys(me.face_up)],
    "position": _positions,
    "penalty": _takes,
    "shed": _discards,
    "over": lambda me: [],
}

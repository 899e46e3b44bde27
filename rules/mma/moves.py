"""Which actions each phase takes, what forbids each one, and what carries it out."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rules.core.actions import Action
from rules.core.events import Step
from rules.core.phrase import Phrase, say
from rules.mma import actions as a
from rules.mma import challenge, doping, fights, planning, recovery, spoils, turn
from rules.mma.state import Outlook, Phase, State


class Move(NamedTuple):
    play: Callable[[State, Any, Step], State]
    why_not: Callable[[Outlook, Any], Phrase | None] = lambda me, action: None


_ROLL_BULK = Move(recovery.roll_bulk, recovery.why_not_roll_bulk)
_DEMAND_TEST = Move(doping.demand_test, doping.why_not_test)

MOVES: Mapping[Phase, Mapping[type[Action], Move]] = {
    "speciality": {a.Specialise: Move(turn.specialise)},
    "draw": {a.Draw: Move(turn.draw, turn.why_not_draw), a.SkipDraw: Move(turn.skip_draw)},
    "turn": {
        a.Discard: Move(turn.discard, turn.why_not_discard),
        a.Heal: Move(recovery.heal, recovery.why_not_heal),
        a.RollBulk: _ROLL_BULK,
        a.TradeMorale: Move(turn.trade_morale, turn.why_not_trade),
        a.DemandTest: _DEMAND_TEST,
        a.Challenge: Move(challenge.challenge, challenge.why_not_challenge),
        a.EndTurn: Move(turn.end_turn),
    },
    "answer": {
        a.Accept: Move(challenge.accept, challenge.why_not_accept),
        a.Refuse: Move(challenge.refuse),
    },
    "commit": {
        a.Pick: Move(planning.pick, planning.why_not_pick),
        a.Commit: Move(planning.commit, planning.why_not_commit),
        a.RollBulk: _ROLL_BULK,
        a.DemandTest: _DEMAND_TEST,
        a.Retire: Move(fights.retire, fights.why_not_retire),
    },
    "spoils": {a.Take: Move(spoils.take, spoils.why_not_choose)},
    "keep": {a.Keep: Move(spoils.keep, spoils.why_not_choose)},
    "position": {a.ChoosePosition: Move(fights.choose_position, fights.why_not_position)},
    "penalty": {a.Take: Move(doping.take, spoils.why_not_choose)},
    "shed": {a.Discard: Move(doping.shed, doping.why_not_shed)},
    "over": {},
}
ACTION_TYPES = tuple(dict.fromkeys(kind for moves in MOVES.values() for kind in moves))


def why_not(me: Outlook, action: Action) -> Phrase | None:
    move = MOVES[me.phase].get(type(action))
    return move.why_not(me, action) if move else say("mma-illegal-not-now", phase=me.phase)

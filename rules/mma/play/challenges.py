"""Calling a rival out, and their answer."""

from collections.abc import Sequence

from rules.core.events import Step
from rules.core.values import evolve
from rules.mma.actions import Accept, Challenge, Refuse
from rules.mma.events import Accepted, Challenged, Refused
from rules.mma.play.prestige import award, refusal_gain, stake
from rules.mma.play.turn import first_step, pass_turn, with_cowed
from rules.mma.state import Corner, Fight, State, Table


def fight_with(table: Table, rival: int, hand_sizes: Sequence[int]) -> Fight:
    """The fight that a challenge to `rival` would set up."""
    seat = table.turn
    scores = table.rules.options.repeat_fights_score or table.fighters[seat].cowed != rival
    return Fight(
        challenger=_corner(table, seat, rival, hand_sizes[seat], scores),
        challenged=_corner(table, rival, seat, hand_sizes[rival], scores),
        scores=scores,
    )


def _corner(table: Table, seat: int, rival: int, cards: int, scores: bool) -> Corner:
    fighter, other = table.fighters[seat], table.fighters[rival]
    return Corner(
        seat=seat,
        stake=stake(table.rules.options, fighter.prestige, other.prestige) if scores else 0,
        cards_at_start=cards,
        came_injured=fighter.injuries > 0,
    )


def challenge(state: State, action: Challenge, step: Step) -> State:
    seat, rival = state.me, action.rival
    fight = fight_with(state, rival, [*map(len, state.hands)])
    step.tell(Challenged(seat, rival, fight.challenger.stake, fight.challenged.stake))
    return evolve(
        state, phase=first_step(state, rival, "answer"), actor=rival, fight=fight, used=()
    )


def accept(state: State, action: Accept, step: Step) -> State:
    step.tell(Accepted(state.me, state.turn))
    return evolve(state, phase="commit", fought=(*state.fought, (state.turn, state.me)))


def refuse(state: State, action: Refuse, step: Step) -> State:
    seat, challenger = state.me, state.turn
    gain = refusal_gain(state, challenger, seat)
    step.tell(Refused(seat, challenger, gain))
    state = step.show(award(with_cowed(state, seat), challenger, gain))
    return state if state.outcome else pass_turn(state, step)

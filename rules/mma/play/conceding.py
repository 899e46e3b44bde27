"""A fighter leaves the match, whatever is going on, and the others play on."""

from rules.core.events import Step
from rules.core.state import LAST_STANDING, Outcome
from rules.core.values import evolve
from rules.mma.play import piles
from rules.mma.play.doping import pass_penalty_on, shed_or_resume
from rules.mma.play.fights import close, decide
from rules.mma.play.prestige import end_match
from rules.mma.play.turn import pass_turn, with_cowed
from rules.mma.state import State, with_fighter


def concede(state: State, seat: int, step: Step) -> State:
    if state.fight and seat in state.fight.seats:
        return _leave_fight(state, seat, step)
    if seat == state.cheat or len(state.rivals(seat)) == 1:
        state = step.show(_leave(piles.return_face_up(state), seat))
        return state if state.outcome else shed_or_resume(state, step)
    state = step.show(_leave(state, seat))
    if seat != state.actor:
        return state
    if state.phase == "penalty":
        return pass_penalty_on(state, step)
    return shed_or_resume(state, step) if state.phase == "shed" else pass_turn(state, step)


def _leave_fight(state: State, seat: int, step: Step) -> State:
    """A challenge that has no answer yet lapses. A fight under way is lost as by retiring."""
    if state.phase in ("speciality", "answer"):
        state = step.show(_leave(with_cowed(state, None), seat))
        return state if state.outcome else pass_turn(state, step)
    state = piles.return_face_up(state)
    if not state.bout.decided:
        state = decide(step.show(state), state.bout.rival(seat).seat, "retirement", step)
    state = step.show(_leave(state, seat))
    return shed_or_resume(state, step) if state.phase == "shed" else close(state, step)


def _leave(state: State, seat: int) -> State:
    state = piles.spend(state, seat, *state.hands[seat])
    state = with_fighter(state, seat, evolve(state.fighters[seat], out=True))
    left = state.rivals(seat)
    if state.outcome or len(left) > 1:
        return state
    return end_match(state, Outcome((left[0],), LAST_STANDING))

"""A player leaves the match, and the others play on (D25)."""

from rules.core.events import Step
from rules.core.values import evolve, replaced
from rules.duel.events import CalledOff
from rules.duel.play import blows, reckoning
from rules.duel.state import Body, State


def concede(state: State, seat: int, step: Step) -> State:
    bodies = replaced(state.bodies, seat, Body((), conceded=True))
    state = step.show(blows.rested(evolve(state, bodies=bodies), seat))
    exchange = state.exchange
    if exchange is None:
        passes = seat == state.actor or len(state.living) == 1
        return blows.pass_turn(state, seat) if passes else state
    if seat in (exchange.attacker, exchange.rival):
        step.tell(CalledOff(exchange.attacker, exchange.rival))
        return blows.end_exchange(state, state.bodies)
    return _without_onlooker(state, seat, step)


def _without_onlooker(state: State, seat: int, step: Step) -> State:
    """Chance takes over their role, and numbers that nobody has seen leave with them."""
    state = evolve(
        state,
        choosers=tuple(chooser for chooser in state.choosers if chooser != seat),
        roles=tuple(None if holder == seat else holder for holder in state.roles),
        whispered=None if seat == state.holder("alma-fria") else state.whispered,
    )
    if seat != state.actor:
        return state
    if state.phase == "roles":
        return reckoning.ask_next(state, state.choosers, state.roles, step)
    return reckoning.chance_speaks(state, step)

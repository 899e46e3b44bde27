"""Whose turn comes next, and when the match is over (D3, D4)."""

from rules.core.state import Outcome, at_lap_limit
from rules.core.values import evolve
from rules.duel.state import NO_ROLES, Body, State

LAST_ALIVE = "last-alive"


def end_exchange(state: State, bodies: tuple[Body, ...]) -> State:
    assert state.exchange is not None
    cleared = evolve(
        state,
        phase="attack",
        bodies=bodies,
        exchanges=state.exchanges + 1,
        exchange=None,
        choosers=(),
        roles=NO_ROLES,
        problem=None,
        calculation=None,
        whispered=None,
    )
    return pass_turn(cleared, state.exchange.attacker)


def pass_turn(state: State, attacker: int) -> State:
    living = state.living
    if len(living) == 1:
        return evolve(state, actor=None, outcome=Outcome((living[0],), LAST_ALIVE))
    for seat in living:
        if seat > attacker:
            return evolve(state, actor=seat)
    if state.lap == state.last_lap:
        return evolve(state, actor=None, outcome=at_lap_limit(state.parts_left, living))
    return evolve(state, actor=living[0], lap=state.lap + 1)

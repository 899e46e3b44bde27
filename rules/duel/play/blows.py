"""How blows land on bodies, and what follows: the next turn, bout or end (D1 to D4, D11, D29)."""

from collections.abc import Iterable, Sequence
from functools import cache

from rules.core.events import Step
from rules.core.state import Outcome, at_lap_limit
from rules.core.values import evolve, replaced, without
from rules.duel.events import BoutWon, Died, Landed
from rules.duel.state import NO_ROLES, PARTS, Blow, Body, Part, State

LAST_ALIVE = "last-alive"


def guarded(body: Body, part: Part) -> Body:
    return Body(body.unhit, _with(body.guards, part))


def healed(body: Body, part: Part) -> Body:
    return Body(_with(body.unhit, part), body.guards)


def land(bodies: Sequence[Body], blows: Iterable[Blow]) -> tuple[tuple[Body, ...], list[Landed]]:
    """The bodies once the blows have landed in that order, and what each did."""
    after, landings = list(bodies), []
    for blow in blows:
        body = after[blow.target]
        if after[blow.seat].unhit and blow.part in body.unhit:
            landed = _strike(blow, body.unhit, body.guards)
        else:
            landed = Landed(blow.part, blow.seat, blow.target, "void", body)
        after[blow.target] = landed.body
        landings.append(landed)
    return tuple(after), landings


@cache
def _strike(blow: Blow, unhit: tuple[Part, ...], guards: tuple[Part, ...]) -> Landed:
    seat, target, part, pierces = blow
    if part in guards and not pierces:
        return Landed(part, seat, target, "absorbed", Body(unhit, _without(guards, part)))
    left = _without(unhit, part)
    body = Body(left, _without(guards, part), killer=None if left else seat)
    return Landed(part, seat, target, "hit", body, pierced=part in guards)


@cache
def _with(parts: tuple[Part, ...], added: Part) -> tuple[Part, ...]:
    return tuple(part for part in PARTS if part == added or part in parts)


def _without(parts: tuple[Part, ...], removed: Part) -> tuple[Part, ...]:
    return tuple(part for part in parts if part != removed)


def settle(state: State, bodies: tuple[Body, ...], landings: Iterable[Landed], step: Step) -> State:
    """Tells how the attacks landed, and ends the exchange with the bodies that they left."""
    for landed in landings:
        step.tell(landed)
        state = step.show(evolve(state, bodies=replaced(state.bodies, landed.target, landed.body)))
        if landed.effect == "hit" and not landed.body.alive:
            step.tell(Died(landed.target, landed.seat))
            state = step.show(rested(state, landed.target))
            if state.bouts_to_win > 1:
                return _end_bout(state, bodies, landed.seat, step)
    return end_exchange(state, bodies)


def rested(state: State, seat: int) -> State:
    return evolve(state, winded=without(state.winded, seat)) if seat in state.winded else state


def _end_bout(state: State, bodies: tuple[Body, ...], winner: int, step: Step) -> State:
    state = evolve(state, bouts=(*state.bouts, winner))
    wins = state.bouts.count(winner)
    last = wins == state.bouts_to_win
    step.tell(BoutWon(winner, wins, len(state.bouts) - wins, last))
    if last:
        return end_exchange(state, bodies)
    return pass_turn(_cleared(evolve(state, winded=()), (Body(), Body())), winner)


def end_exchange(state: State, bodies: tuple[Body, ...]) -> State:
    assert state.exchange is not None
    return pass_turn(_cleared(state, bodies), state.exchange.attacker)


def _cleared(state: State, bodies: tuple[Body, ...]) -> State:
    return evolve(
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


def pass_turn(state: State, attacker: int) -> State:
    living = state.living
    if len(living) == 1:
        return evolve(state, actor=None, outcome=Outcome((living[0],), LAST_ALIVE))
    for seat in living:
        if seat > attacker:
            return evolve(state, actor=seat)
    if state.lap == state.last_lap:
        return evolve(state, actor=None, outcome=at_lap_limit(state.scores, living))
    return evolve(state, actor=living[0], lap=state.lap + 1)

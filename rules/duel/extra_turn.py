"""The extra turn, after which the attacks land and the turn passes."""

from collections.abc import Sequence

from rules.core.events import Step
from rules.core.state import Outcome, at_lap_limit
from rules.core.values import evolve, reused, without
from rules.duel.actions import Attack, Defend
from rules.duel.bodies import Blow, Body, Part, another
from rules.duel.events import Died, Landed, attacked_again, guarded
from rules.duel.state import NO_ROLES, Exchange, State, under_way

LAST_ALIVE = "last-alive"


def attackable(bodies: Sequence[Body], exchange: Exchange, seat: int) -> tuple[Part, ...]:
    attacked = exchange.part if seat == exchange.attacker else exchange.counter
    return another(bodies[exchange.other(seat)].unhit, attacked)


def guardable(bodies: Sequence[Body], exchange: Exchange, seat: int) -> tuple[Part, ...]:
    defended = exchange.part if seat == exchange.rival and exchange.defended else None
    return another(bodies[seat].exposed, defended)


def land(
    bodies: Sequence[Body], exchange: Exchange, seat: int, move: Attack | Defend
) -> tuple[tuple[Body, ...], list[Landed]]:
    """The bodies once `seat` has spent the extra turn on `move`, and how each attack lands."""
    after, blows = list(bodies), exchange.in_air
    if isinstance(move, Defend):
        after[seat] = after[seat].guarding(move.part)
    else:
        blows += (Blow(seat, move.rival, move.part),)
    landings = []
    for blow in blows:
        body = after[blow.target]
        if after[blow.seat].alive and body.alive:
            landed = _strike(blow, body.unhit, body.guards)
        else:
            landed = Landed(blow.part, blow.seat, blow.target, "void", body)
        after[blow.target] = landed.body
        landings.append(landed)
    return tuple(after), landings


@reused
def _strike(blow: Blow, unhit: tuple[Part, ...], guards: tuple[Part, ...]) -> Landed:
    seat, target, part = blow
    if part in guards:
        return Landed(part, seat, target, "absorbed", Body(unhit, without(guards, part)))
    left = without(unhit, part)
    return Landed(part, seat, target, "hit", Body(left, guards, killer=None if left else seat))


def spend(state: State, move: Attack | Defend, step: Step) -> State:
    seat, exchange = under_way(state)
    if isinstance(move, Defend):
        step.tell(guarded(move.part, seat))
    else:
        step.tell(attacked_again(move.part, seat, move.rival))
    bodies, landings = land(state.bodies, exchange, seat, move)
    for landed in landings:
        step.tell(landed)
        if landed.effect == "hit" and not landed.body.alive:
            step.tell(Died(landed.target, landed.seat))
    cleared = evolve(
        state,
        phase="attack",
        bodies=bodies,
        exchanges=state.exchanges + 1,
        exchange=None,
        roles=NO_ROLES,
        problem=None,
        calculation=None,
    )
    return _pass_turn(cleared, exchange.attacker)


def parts_left(bodies: Sequence[Body]) -> tuple[int, ...]:
    return tuple(len(body.unhit) for body in bodies)


def _pass_turn(state: State, attacker: int) -> State:
    living = state.living
    if len(living) == 1:
        return evolve(state, actor=None, outcome=Outcome((living[0],), LAST_ALIVE))
    for seat in living:
        if seat > attacker:
            return evolve(state, actor=seat)
    if state.lap == state.last_lap:
        return evolve(state, actor=None, outcome=at_lap_limit(parts_left(state.bodies), living))
    return evolve(state, actor=living[0], lap=state.lap + 1)

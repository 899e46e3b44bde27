"""What attacks, guards and healing do to a body (D1, D2, D11, D12)."""

from collections.abc import Iterable, Sequence
from functools import cache

from rules.duel.events import Landed
from rules.duel.state import PARTS, Blow, Body, Part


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

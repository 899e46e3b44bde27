"""Who plays Alma fría, Enigma and Resolo in an exchange (D19, D20)."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from itertools import permutations

from rules.core.events import Event, Step
from rules.core.state import clockwise
from rules.core.values import evolve, replaced
from rules.duel.actions import StandAside, TakeRole
from rules.duel.events import StoodAside, TookRole
from rules.duel.play import reckoning
from rules.duel.state import ROLES, Role, State, Table, under_way


def onlookers(table: Table) -> tuple[int, ...]:
    """Who may take a role: the dead and then the living, both clockwise from the attacker."""
    if table.seats == 2 or table.rules.options.roles == "chance":
        return ()
    (_, exchange), bodies = under_way(table), table.bodies
    dead: list[int] = []
    living: list[int] = []
    for seat in clockwise(exchange.attacker, table.seats)[1:]:
        if seat != exchange.rival and not bodies[seat].conceded:
            (living if bodies[seat].unhit else dead).append(seat)
    return *dead, *living


def offer(state: State, step: Step) -> State:
    if choosers := onlookers(state):
        return evolve(state, phase="roles", actor=choosers[0], choosers=choosers)
    return reckoning.begin(state, step)


def take_role(state: State, action: TakeRole, step: Step) -> State:
    seat = state.choosers[0]
    step.tell(TookRole(seat, action.role))
    roles = replaced(state.roles, ROLES.index(action.role), seat)
    return ask_next(state, state.choosers[1:], roles, step)


def stand_aside(state: State, action: StandAside, step: Step) -> State:
    step.tell(StoodAside(state.choosers[0]))
    return ask_next(state, state.choosers[1:], state.roles, step)


def ask_next(
    state: State, choosers: tuple[int, ...], roles: tuple[int | None, ...], step: Step
) -> State:
    if choosers and None in roles:
        return evolve(state, actor=choosers[0], choosers=choosers, roles=roles)
    return reckoning.begin(step.show(evolve(state, choosers=(), roles=roles)), step)


def suggest(
    table: Table, past: Iterable[Event], willing: Container[int] | None = None
) -> dict[Role, int]:
    """The free roles shared out among those still to choose, so that in time each plays all three.

    The dead come first, and then whoever has had fewest roles in `past`, the match's events. They
    get the roles that they have played least; among equals, the first of them gets Resolo.
    """
    played = Counter((event.role, event.seat) for event in past if isinstance(event, TookRole))

    def place_in_queue(seat: int) -> tuple[bool, int]:
        return table.bodies[seat].alive, sum(played[role, seat] for role in ROLES)

    free = table.free_roles[::-1]
    seats = [seat for seat in table.choosers if willing is None or seat in willing]
    queue = sorted(seats, key=place_in_queue)[: len(free)]
    lines = (dict(zip(roles, queue, strict=True)) for roles in permutations(free, len(queue)))
    return min(lines, key=lambda line: sum(played[pair] for pair in line.items()))


def choice_in(line: Mapping[Role, int | None], table: Table) -> TakeRole | StandAside:
    """What the actor says if the table has agreed on that line of roles."""
    for role in table.free_roles:
        if line.get(role) == table.actor:
            return TakeRole(role=role)
    return StandAside()

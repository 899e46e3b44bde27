"""Who plays Alma fría, Enigma and Resolo in an exchange."""

from collections.abc import Container, Mapping

from rules.core.events import Step
from rules.core.state import clockwise
from rules.core.values import evolve, replaced
from rules.duel import reckoning
from rules.duel.actions import StandAside, TakeRole, stand_aside, take_role
from rules.duel.events import StoodAside, TookRole
from rules.duel.state import ROLES, Role, State, Table, under_way


def onlookers(table: Table) -> tuple[int, ...]:
    """Who may take a role: the dead and then the living, both clockwise from the attacker."""
    if table.seats == 2 or table.rules.options.roles == "chance":
        return ()
    _, exchange = under_way(table)
    others = [s for s in clockwise(exchange.attacker, table.seats)[1:] if s != exchange.rival]
    return tuple(sorted(others, key=lambda seat: table.bodies[seat].alive))


def offer(state: State, step: Step) -> State:
    if choosers := onlookers(state):
        return evolve(state, phase="roles", actor=choosers[0], choosers=choosers)
    return reckoning.begin(state, step)


def choose(state: State, choice: TakeRole | StandAside, step: Step) -> State:
    seat, choosers, roles = state.choosers[0], state.choosers[1:], state.roles
    if isinstance(choice, TakeRole):
        step.tell(TookRole(seat, choice.role))
        roles = replaced(roles, ROLES.index(choice.role), seat)
    else:
        step.tell(StoodAside(seat))
    if choosers and None in roles:
        return evolve(state, actor=choosers[0], choosers=choosers, roles=roles)
    return reckoning.begin(evolve(state, choosers=(), roles=roles), step)


def suggest(table: Table, willing: Container[int] | None = None) -> dict[Role, int]:
    """The free roles shared out among those still to choose, Resolo first.

    The dead come before the living, and each group moves on by one with every exchange.
    """
    seats = sorted(seat for seat in table.choosers if willing is None or seat in willing)
    queue: list[int] = []
    for alive in (False, True):
        if group := [seat for seat in seats if table.bodies[seat].alive == alive]:
            queue += (group[index] for index in clockwise(table.exchanges, len(group)))
    return dict(zip(reversed(table.free_roles), queue, strict=False))


def choice_in(line: Mapping[Role, int | None], table: Table) -> TakeRole | StandAside:
    """What the actor says if the table has agreed on that line of roles."""
    for role in table.free_roles:
        if line.get(role) == table.actor:
            return take_role(role=role)
    return stand_aside()

"""The public table, and the state and views on top of it."""

from dataclasses import dataclass
from typing import Literal, get_args

from rules.core import state as core
from rules.core.model import Seat
from rules.core.values import projection
from rules.duel.arithmetic import Calculation, Numbers, Operation
from rules.duel.bodies import Blow, Body, Part
from rules.duel.ruleset import Rules

Role = Literal["alma-fria", "enigma", "resolo"]
ROLES: tuple[Role, ...] = get_args(Role)

# In order. Each role speaks in the phase of its name.
Phase = Literal["attack", "answer", "roles", Role, "extra"]


@dataclass(frozen=True)
class Exchange:
    attacker: Seat
    rival: Seat
    part: Part
    defended: bool = False
    counter: Part | None = None

    @property
    def in_air(self) -> tuple[Blow, ...]:
        """The attacks that have yet to land, in the order spoken."""
        if self.defended:
            return ()
        opening = Blow(self.attacker, self.rival, self.part)
        if self.counter is None:
            return (opening,)
        return opening, Blow(self.rival, self.attacker, self.counter)

    def other(self, duellist: int) -> int:
        return self.rival if duellist == self.attacker else self.attacker


@dataclass(frozen=True)
class Problem:
    """What Alma fría and Enigma set for Resolo."""

    numbers: Numbers
    operation: Operation


@dataclass(frozen=True, kw_only=True)
class Table(core.Table):
    rules: Rules
    phase: Phase
    bodies: tuple[Body, ...]
    exchanges: int  # How many are over.
    exchange: Exchange | None  # From the attack until the blows land.
    choosers: tuple[Seat, ...]  # Who is still to choose a role, the actor first.
    roles: tuple[Seat | None, ...]  # Who holds each of `ROLES`; None is chance.
    problem: Problem | None  # Once Enigma has spoken.
    calculation: Calculation | None  # Once Resolo has spoken.

    @property
    def living(self) -> list[int]:
        return [seat for seat, body in enumerate(self.bodies) if body.unhit]

    @property
    def free_roles(self) -> list[Role]:
        return [role for role, seat in zip(ROLES, self.roles, strict=True) if seat is None]

    def holder(self, role: Role) -> int | None:
        return self.roles[ROLES.index(role)]


@dataclass(frozen=True, kw_only=True)
class State(Table, core.State):
    # Alma fría's own numbers until Enigma speaks. Those left to chance are only drawn then.
    whispered: Numbers | None


@dataclass(frozen=True, kw_only=True)
class View(Table, core.View):
    """The same for every seat."""


NO_ROLES = (None,) * len(ROLES)

as_view, as_state = projection(Table, View), projection(Table, State)


def under_way(table: Table) -> tuple[int, Exchange]:
    """The actor and the exchange, in any phase after the attack."""
    assert table.actor is not None
    assert table.exchange is not None
    return table.actor, table.exchange

"""What the people at the table agreed about the roles, so that they are not asked every time."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from rules.core.events import Event
from rules.core.handle import Handle
from rules.core.values import evolve
from rules.duel.actions import StandAside, TakeRole
from rules.duel.events import Attacked, Died, TookRole
from rules.duel.play.reckoning import choice_in, suggest
from rules.duel.state import ROLES, Role, View

# Who is to play each free role; None is chance.
Line: TypeAlias = Mapping[Role, int | None]


class Agreement:
    """What was changed in a suggested line stays so. The rest goes on rotating."""

    def __init__(self, handle: Handle[View]) -> None:
        self._handle = handle
        self._changes: Line | None = None  # None while nothing is agreed.
        self._line: Line = {}  # For the exchange under way.

    @property
    def is_made(self) -> bool:
        return self._changes is not None

    def candidates(self) -> list[int]:
        """The people who are still to choose. Bots choose for themselves."""
        return sorted(set(self._handle.view().choosers) & set(self._handle.humans))

    def suggestion(self) -> Line:
        view, candidates = self._handle.view(), self.candidates()
        kept = {
            role: seat
            for role, seat in (self._changes or {}).items()
            if role in view.free_roles and seat in (None, *candidates)
        }
        # To `suggest`, a kept role must look taken. By whom does not matter.
        taken = tuple(view.actor if role in kept else view.holder(role) for role in ROLES)
        willing = set(candidates) - set(kept.values())
        rotated = suggest(evolve(view, roles=taken), self._handle.events(), willing)
        return {role: kept.get(role, rotated.get(role)) for role in view.free_roles}

    def make(self, line: Line) -> None:
        suggested = self.suggestion()
        self._changes = {role: seat for role, seat in line.items() if seat != suggested[role]}
        self._line = line

    def leave_to_chance(self) -> None:
        self._changes = self._line = dict.fromkeys(ROLES)

    def reopen(self) -> None:
        self._changes, self._line = None, {}

    def choice(self) -> TakeRole | StandAside | None:
        """The actor's choice of role, if the agreement settles it."""
        view = self._handle.view()
        if view.phase != "roles" or not self.is_made:
            return None
        self._line = self._line or self.suggestion()
        return choice_in(self._line, view)

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Died():
                    self.reopen()
                case Attacked():
                    self._line = {}
                case TookRole(seat, role) if self._line.get(role) not in (None, seat):
                    self._line = {}  # A bot got there first.

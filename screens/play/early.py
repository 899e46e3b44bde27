"""Moves that are chosen before their time, so that the keyboard need not come back for them."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from rules.core.actions import Action
from rules.core.events import Event
from rules.core.handle import Handle


class _Kept(NamedTuple):
    moves: list[Action]
    until: Callable[[Event], bool]


class EarlyMoves:
    """They are not saved: a resumed match asks again."""

    def __init__(self) -> None:
        self._kept: dict[int, _Kept] = {}

    def keep(self, seat: int, moves: Iterable[Action], until: Callable[[Event], bool]) -> None:
        """Each is made in turn, once it is legal for that seat. An event that `until` is true of
        drops those that are left."""
        self._kept[seat] = _Kept(list(moves), until)

    def of(self, seat: int) -> tuple[Action, ...]:
        return tuple(self._kept[seat].moves) if seat in self._kept else ()

    def take_due(self, handle: Handle[Any]) -> Action | None:
        assert handle.actor is not None
        moves = self.of(handle.actor)
        if moves and not handle.why_not(moves[0]):
            return self._kept[handle.actor].moves.pop(0)
        return None

    def observe(self, events: Iterable[Event]) -> None:
        for event in events:
            self._kept = {seat: kept for seat, kept in self._kept.items() if not kept.until(event)}

    def drop(self) -> None:
        self._kept = {}

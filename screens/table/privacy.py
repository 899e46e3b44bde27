"""Whose hand is open, and what each player has already seen."""

from collections import Counter
from typing import Any

from screens.table.host import Host


class Privacy:
    def __init__(self, host: Host[Any]) -> None:
        self._host, self._handle = host, host.handle
        self._open: int | None = None
        self._hands_seen: dict[int, Counter[str]] = {}
        self._last_looked: dict[int, int] = {}

    @property
    def lone(self) -> int | None:
        """The seat of the only person at the table, who needs no curtain."""
        humans = self._handle.humans
        return humans[0] if len(humans) == 1 else None

    @property
    def viewer(self) -> int | None:
        """The one seat whose secrets may be on the screen now."""
        return self._open if self.lone is None else self.lone

    def open(self, seat: int) -> None:
        self._open = seat

    def close(self) -> None:
        if self._open is not None:
            self._hands_seen[self._open] = self._hand(self._open)
            self._last_looked[self._open] = self._handle.moves_made
            self._open = None

    def new_cards(self) -> set[str]:
        """The viewer's cards that were not there the last time that they looked."""
        seat = self.viewer
        if seat is None or seat not in self._hands_seen:
            return set()
        return set(self._hand(seat) - self._hands_seen[seat])

    def last_looked(self, seat: int) -> int:
        """The number of the first move that the seat has not been shown."""
        if seat in self._last_looked:
            return self._last_looked[seat]
        return self._handle.after_last_move_of(seat)

    def _hand(self, seat: int) -> Counter[str]:
        return Counter(self._host.hand(self._handle.view(seat)))

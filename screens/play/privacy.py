"""Whose hand may be shown. Everything that reads a seat's own view asks `viewer` first.

1. A hand opens only in `lift_curtain`, which only that seat's digit calls.
2. It closes as soon as what is on show is not for that seat alone: `Shown` calls `keep_only`
   after every change, and `close` before anything else takes the screen.
3. The only person among bots has nobody to hide from. But a change of seats could make anyone
   that person, so after one they must lift the curtain once.
"""

from typing import Any, NamedTuple

from rules.core.handle import Handle
from rules.core.state import View


class LastSeen(NamedTuple):
    view: View
    moves_made: int


class Privacy:
    def __init__(self, handle: Handle[Any]) -> None:
        self._handle = handle
        self.open: int | None = None  # The hand that the others are looking away from.
        trusted = len(handle.humans) == 1 and not handle.seats_have_changed
        self.lone = handle.humans[0] if trusted else None
        self.others_away = False  # They stay so until a key is pressed for all to see.
        self.last_seen: dict[int, LastSeen] = {}  # To mark new cards, and tell the news.

    @property
    def viewer(self) -> int | None:
        return self.open if self.lone is None else self.lone

    def lift_curtain(self, seat: int) -> None:
        if self._handle.humans == (seat,):
            self.lone = seat
        else:
            self.open = seat
        self.others_away = self.lone is None

    def keep_only(self, seat: int | None) -> None:
        if self.open != seat:
            self.close()

    def close(self) -> None:
        if (seat := self.open) is not None:
            self.last_seen[seat] = LastSeen(self._handle.view(seat), self._handle.moves_made)
        self.open = None

    def seats_changed(self) -> None:
        self.close()
        self.lone = None

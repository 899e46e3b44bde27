"""Numbers that describe finished matches."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rules.core.phrase import Named, Phrase, say


class StoryLine(NamedTuple):
    """A row of the results screen."""

    label: Phrase
    by_seat: tuple[int, ...]

    @classmethod
    def counting(cls, key: str, seats: int, doers: Iterable[int | None]) -> "StoryLine":
        """How often each seat is among `doers`, under the text `key`."""
        counts = Counter(doers)
        return cls(say(key), tuple(counts[seat] for seat in range(seats)))


class Figure(NamedTuple):
    """One match's share in a ratio, such as 1 brutal KO in 8 fights.

    The simulator adds up the parts and the wholes of many matches. A table's title is the text
    `GAME-figure-TABLE`, and a row's label `GAME-figure-TABLE-ROW` unless the row is a card.
    """

    table: str
    row: str | Named
    part: int
    whole: int
    percent: bool = True  # False for a plain average, such as turns per fight.

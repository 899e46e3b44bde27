"""What a finished match is summed up in: awards for its players, and numbers for the lab."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.core.phrase import Argument, Named, Phrase, Who, say


class Award(NamedTuple):
    """Something true and worth telling that a player did."""

    seat: int
    deed: Phrase


def award(key: str, seat: int, **arguments: Argument) -> Award:
    """The text `key` gets `$player` too."""
    return Award(seat, say(key, player=Who(seat), **arguments))


def award_for_most(key: str, doers: Iterable[int | None], least: int = 1) -> Iterator[Award]:
    """For the seat that is among `doers` most often, unless it ties or falls short of `least`.

    The text `key` gets `$player` and `$count`.
    """
    counts = Counter(seat for seat in doers if seat is not None).most_common(2)
    (seat, count), (_, next_count), *_ = *counts, (0, 0), (0, 0)
    if count >= least and count > next_count:
        yield award(key, seat, count=count)


class Stat(NamedTuple):
    """One match's share in a ratio, such as 1 brutal KO in 8 fights.

    The simulator adds up the parts and the wholes of many matches. A table's title is the text
    `GAME-stat-TABLE`, and a row's label `GAME-stat-TABLE-ROW` unless the row is a card.
    """

    table: str
    row: str | Named
    part: int
    whole: int
    percent: bool = True  # False for a plain average, such as turns per fight.


def shares(table: str, rows: Iterable[str], found: Sequence[str]) -> Iterator[Stat]:
    """How often each row is among all that were found."""
    return (Stat(table, row, found.count(row), len(found)) for row in rows)

"""A menu's rows and graphs as data, which a screen draws and text mode reads out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Row:
    label: str
    pick: Callable[[], object] | None = None
    value: str = ""
    turn: Callable[[int], object] | None = None  # Left and right; Enter too, with no `pick`.
    note: str = ""  # Shown while the row has the focus.
    problem: str = ""
    name: str = ""  # Keeps the focus on the row when the rows around it change.
    ruled: bool = False  # A line sets it apart from the rows above.
    group: str = ""  # The title over it and the rows that follow.


class Plot(NamedTuple):
    title: str
    history: Sequence[tuple[int, ...]]  # At each step, by seat.
    marks: Sequence[tuple[int, str]] = ()  # A letter for some of the steps.
    floor: int = 0  # The axis goes down at least this far.


def turned(options: Sequence[T], current: T, step: int) -> T:
    """The option `step` places from the current one, going round."""
    return options[(options.index(current) + step) % len(options)]

"""What happened, as data that says who may see it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from functools import cache
from types import ModuleType
from typing import (
    Any,
    ClassVar,
    Generic,
    Literal,
    TypeVar,
    dataclass_transform,
    get_args,
    get_type_hints,
)

from rules.core.actions import Level
from rules.core.chance import Chance
from rules.core.model import CardId, Seat
from rules.core.phrase import Argument, Named, Phrase, Who
from rules.core.state import Table

T = TypeVar("T", bound=Table)
V_co = TypeVar("V_co", bound=Table, covariant=True)

Section = Literal["turn", "fight"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Event:
    """Something that the whole table sees. Each subclass is a frozen dataclass, and its `tag`, from
    the class name, is kept in saves."""

    tag: ClassVar[str]
    opens: ClassVar[Section | None] = None  # It heads a part of the log, where a replay can jump.

    def __init_subclass__(cls) -> None:
        cls.tag = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()
        dataclass(frozen=True)(cls)

    def arguments(self) -> dict[str, Argument]:
        """Its fields for a sentence, with every `Seat` and `CardId` standing for its name.

        A text selects on `has_FIELD` and `FIELD_count`, never on a name, which could be anything.
        """
        arguments: dict[str, Argument] = {}
        kind: type = type(self)
        for name, read in _readers(kind).items():
            value = getattr(self, name)
            arguments[name] = read(value)
            arguments[f"has_{name}"] = value is not None
            if isinstance(value, tuple):
                arguments[f"{name}_count"] = len(value)
        return arguments

    def phrase(self, game: str) -> Phrase | None:
        """Its line in the log, if it deserves one."""
        return Phrase(f"{game}-event-{self.tag}", self.arguments())


class Secret(Event):
    """Something that only `seat` sees. The log shows it in an open replay and nowhere else."""

    seat: Seat


class Unlogged(Event):
    """Something with no sentence, such as a pass."""

    def phrase(self, game: str) -> None:
        return None


class TableEvent(Event):
    """What follows a `TableAction`, in any game."""

    def phrase(self, game: str) -> Phrase:
        return Phrase(f"table-{self.tag}", self.arguments())


class LastLapCalled(TableEvent):
    lap: int


class Conceded(TableEvent):
    seat: Seat


class SeatChanged(TableEvent):
    seat: Seat
    bot: Level | None


@dataclass(frozen=True)
class Moment(Generic[V_co]):
    """One thing that happens, with one cause, between two sights of the public table.

    Who is asked next, and in which phase, is only settled in a move's last moment.
    """

    events: tuple[Event, ...]
    before: V_co
    after: V_co


class Step(Chance):
    """The scratch pad of one `apply`: rules roll its dice and tell it what happens."""

    __slots__ = ("events", "shown", "tell")

    def __init__(self, position: int) -> None:
        self.position = position
        self.events: list[Event] = []
        self.tell = self.events.append
        self.shown: list[tuple[int, Table]] = []  # How many events were told, and what they left.

    def show(self, table: T) -> T:
        """Close a moment: this is the table after all that has been told. It is handed back."""
        self.shown.append((len(self.events), table))
        return table

    def moments(
        self, game: str, first: T, last: T, public: Callable[[Any], V_co]
    ) -> tuple[Moment[V_co], ...]:
        """All that was told on the way from the first table to the last. What has no sentence,
        such as a secret draw, joins the next moment, or at the end the one before."""
        moments: list[Moment[V_co]] = []
        start, before = 0, public(first)
        for end, table in self.shown:
            events = seen_by(None, self.events[start:end])
            if any(event.phrase(game) for event in events):
                moments.append(Moment(events, before, public(table)))
                start, before = end, moments[-1].after
        rest = seen_by(None, self.events[start:])
        if moments and not any(event.phrase(game) for event in rest):
            latest = moments.pop()
            rest, before = latest.events + rest, latest.before
        return (*moments, Moment(rest, before, public(last))) if rest else ()


def seen_by(seat: int | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events that a seat may know of; seat None is the public table."""
    return tuple(event for event in events if not isinstance(event, Secret) or event.seat == seat)


def events_in(module: ModuleType) -> tuple[type[Event], ...]:
    """The public event classes that a module defines."""
    named = (kind for name, kind in vars(module).items() if not name.startswith("_"))
    return tuple(
        kind
        for kind in named
        if isinstance(kind, type) and issubclass(kind, Event) and kind.__module__ == module.__name__
    )


@cache
def _readers(event: type) -> dict[str, Callable[[Any], Argument]]:
    hints = get_type_hints(event, include_extras=True)
    return {it.name: _reader(hints[it.name]) for it in fields(event)}


def _reader(hint: Any) -> Callable[[Any], Argument]:
    wrap = Who if _mentions(hint, Seat) else Named if _mentions(hint, CardId) else None

    def read(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(read, value))
        return value if wrap is None or value is None else wrap(value)

    return read


def _mentions(hint: Any, marker: Any) -> bool:
    return bool(hint == marker) or any(_mentions(part, marker) for part in get_args(hint))

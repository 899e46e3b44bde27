"""The values that a field can take, numbered, as its type and the rule set tell them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from rules.core.model import Among, CardId, Id, OfKind, Seat
from rules.core.ruleset import RuleSet


class Frame(NamedTuple):
    """What numbers are counted from, in one view."""

    seat: int  # The viewer, who is seat 0 to themselves.
    places: Mapping[int, int]  # Of each id on the table.


class Domain(NamedTuple):
    labels: Sequence[str]
    number: Callable[[Any, Frame], int]  # A value's place among the labels.


def hints_of(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)


def unmarked(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """A type, and the marks that `Annotated` has put on it."""
    if get_origin(hint) is Annotated:
        return hint.__origin__, hint.__metadata__
    return hint, ()


def is_a(hint: Any, alias: Any) -> bool:
    return get_args(alias)[1] in unmarked(hint)[1]


def optional_of(hint: Any) -> Any:
    """The `X` of `X | None`, and None for any other type."""
    if get_origin(hint) in (Union, UnionType) and get_args(hint)[1:] == (NoneType,):
        return get_args(hint)[0]
    return None


def item_of(hint: Any) -> Any:
    """The `X` of `tuple[X, ...]`, and None for any other type."""
    plain, _ = unmarked(hint)
    return get_args(plain)[0] if get_origin(plain) is tuple and ... in get_args(plain) else None


@dataclass(frozen=True)
class Domains:
    view_type: type
    rules: RuleSet
    seats: int

    @cached_property
    def roster(self) -> str | None:
        """The view's field that lists whatever has an id."""
        for name, hint in hints_of(self.view_type).items():
            if isinstance(item := item_of(hint), type) and hints_of(item).get("id") == Id:
                return name
        return None

    @cached_property
    def places(self) -> int:
        """The most that the roster can hold: every copy of every card that can be in it."""
        if self.roster is None:
            raise TypeError(f"{self.view_type} has an id, but nothing that it could belong to")
        card = hints_of(item_of(hints_of(self.view_type)[self.roster]))["card"]
        return sum(self.rules.cards[key].copies for key in self._cards(card))

    def frame(self, view: Any) -> Frame:
        listed = getattr(view, self.roster) if self.roster else ()
        return Frame(view.seat or 0, {it.id: place for place, it in enumerate(listed)})

    def of(self, hint: Any) -> Domain | None:
        """None for a type whose values cannot be listed."""
        (plain, marks), seats = unmarked(hint), self.seats
        for mark in marks:
            if isinstance(mark, Among):
                return _listed(getattr(self.rules, mark.listing))
        if is_a(hint, Seat):
            labels = [f"+{step}" for step in range(seats)]
            return Domain(labels, lambda seat, frame: (seat - frame.seat) % seats)
        if is_a(hint, Id):
            labels = [f"#{place}" for place in range(self.places)]
            return Domain(labels, lambda id, frame: frame.places[id])
        if is_a(hint, CardId):
            return _listed(self._cards(hint))
        if plain is bool or get_origin(plain) is Literal:
            return _listed(get_args(plain) or (False, True))
        if (inner := optional_of(plain)) and (some := self.of(inner)):
            return Domain(
                ["None", *some.labels],
                lambda value, frame: 0 if value is None else 1 + some.number(value, frame),
            )
        return None

    def _cards(self, hint: Any) -> list[str]:
        cards: Mapping[str, Any] = self.rules.cards
        marks = [mark for mark in unmarked(hint)[1] if isinstance(mark, OfKind)]
        return [
            key for key in sorted(cards) if all(cards[key].kind in mark.kinds for mark in marks)
        ]


def joined(parts: Sequence[Domain]) -> Domain:
    """Every way to take one value of each."""

    def number(values: Iterable[Any], frame: Frame) -> int:
        total = 0
        for (labels, number_of), value in zip(parts, values, strict=True):
            total = total * len(labels) + number_of(value, frame)
        return total

    return Domain(list(map(",".join, product(*(part.labels for part in parts)))), number)


def _listed(values: Sequence[Any]) -> Domain:
    numbers = {value: number for number, value in enumerate(values)}
    return Domain(list(map(str, values)), lambda value, _: numbers[value])

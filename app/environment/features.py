"""A view as a row of numbers, laid out from its type."""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias, cast, get_args, get_origin

from app.environment.domains import (
    Domain,
    Domains,
    Frame,
    hints_of,
    is_a,
    item_of,
    joined,
    optional_of,
    unmarked,
)
from rules.core.model import BY_SEAT, Id, InOrder
from rules.core.ruleset import MOST_CARDS

LARGEST = MOST_CARDS  # No count is larger. Only the duel's own numbers are cut down to it.
GONE = -1  # An id that has left the table.

Row: TypeAlias = "memoryview[float]"  # Quicker to write to than a numpy array.


class Features(NamedTuple):
    """How one type is written into a row of zeros, from a given place on."""

    names: Sequence[str]
    write: Callable[[Any, Frame, Row, int], None]


def features_of(hint: Any, domains: Domains) -> Features:
    plain, marks = unmarked(hint)
    if is_a(hint, Id):
        return Features([""], _write_id)
    if inner := optional_of(plain):
        return _optional(inner, domains)
    if domain := domains.of(hint):
        return _one_hot(domain)
    if item := item_of(hint):
        return _many(item, marks, domains)
    if get_origin(plain) is tuple:
        parts = {f"[{place}]": features_of(it, domains) for place, it in enumerate(get_args(plain))}
        return _side_by_side(parts, tuple)
    if isinstance(plain, type) and is_dataclass(plain):
        return record_features(plain, domains) if _has_ids(plain) else _cached(plain, domains)
    if plain is int:
        return Features([""], _write_number)
    raise TypeError(f"no features are known for {hint}")


def record_features(record: type, domains: Domains) -> Features:
    """The rules never change, an id is told by its place, and free text has no numbers."""
    hints = {
        name: hint
        for name, hint in hints_of(record).items()
        if name not in ("rules", "id") and not _is_text(item_of(hint) or hint, domains)
    }
    parts = {f".{name}": features_of(hint, domains) for name, hint in hints.items()}
    return _side_by_side(parts, lambda value: map(value.__dict__.__getitem__, hints))


def _cached(record: type, domains: Domains) -> Features:
    """Most records are the same from one move to the next, so their numbers are copied."""
    names, write_anew = record_features(record, domains)

    @lru_cache(maxsize=4096)
    def numbers(value: object, seat: int) -> Row:
        row: Any = memoryview(array("f", [0]) * len(names))
        write_anew(value, Frame(seat, {}), row, 0)
        return cast(Row, row)

    def write(value: object, frame: Frame, row: Row, at: int) -> None:
        row[at : at + len(names)] = numbers(value, frame.seat)

    return Features(names, write)


def _has_ids(hint: Any) -> bool:
    """An id's number depends on the rest of the view."""
    if isinstance(hint, type) and is_dataclass(hint):
        return any(_has_ids(it) for name, it in hints_of(hint).items() if name != "id")
    return is_a(hint, Id) or any(map(_has_ids, get_args(unmarked(hint)[0])))


def _is_text(hint: Any, domains: Domains) -> bool:
    return unmarked(hint)[0] is str and domains.of(hint) is None


def _many(item: Any, marks: Sequence[Any], domains: Domains) -> Features:
    if BY_SEAT in marks:
        each = features_of(item, domains)
        return _repeated(each, [f"[+{step}]" for step in range(domains.seats)], turned=True)
    for mark in marks:
        if isinstance(mark, InOrder):
            return _repeated(features_of(item, domains), [f"[{at}]" for at in range(mark.most)])
    if isinstance(item, type) and is_dataclass(item):
        if Id not in hints_of(item).values():
            return _tally(item, domains)
        return _repeated(features_of(item, domains), [f"[{at}]" for at in range(domains.places)])
    if get_origin(item) is tuple:
        return _counts(joined([_domain(it, domains) for it in get_args(item)]))
    return _counts(_domain(item, domains))


def _domain(hint: Any, domains: Domains) -> Domain:
    if domain := domains.of(hint):
        return domain
    raise TypeError(f"{hint} cannot be counted: mark its tuple BySeat or InOrder")


def _tally(record: type, domains: Domains) -> Features:
    """A count of each record that there could be or, where they have an amount, its sum."""
    hints = hints_of(record)
    amounts = [name for name, hint in hints.items() if hint is int]
    keys = [name for name in hints if name not in amounts[:1]]
    labels, number = joined([_domain(hints[name], domains) for name in keys])

    def write(values: Sequence[Any], frame: Frame, row: Row, at: int) -> None:
        for value in values:
            place = at + number([getattr(value, name) for name in keys], frame)
            row[place] += getattr(value, amounts[0]) if amounts else 1

    return Features([f":{label}" for label in labels], write)


def _write_number(value: int, _: Frame, row: Row, at: int) -> None:
    row[at] = value if -LARGEST < value < LARGEST else LARGEST if value > 0 else -LARGEST


def _write_id(value: int, frame: Frame, row: Row, at: int) -> None:
    """Its place, from 1. One feature for each place would square the row's length."""
    row[at] = frame.places[value] + 1 if value in frame.places else GONE


def _one_hot(domain: Domain) -> Features:
    if domain.labels == ["False", "True"]:
        return Features([""], _write_number)
    number = domain.number

    def write(value: Any, frame: Frame, row: Row, at: int) -> None:
        row[at + number(value, frame)] = 1

    return Features([f"={label}" for label in domain.labels], write)


def _counts(domain: Domain) -> Features:
    number = domain.number

    def write(values: Sequence[Any], frame: Frame, row: Row, at: int) -> None:
        for value in values:
            try:
                row[at + number(value, frame)] += 1
            except KeyError:
                if not isinstance(value, int):  # An id may have left the table.
                    raise

    return Features([f":{label}" for label in domain.labels], write)


def _optional(inner: Any, domains: Domains) -> Features:
    """All zeros for None. A record gets one more feature, since it could be all zeros itself."""
    names, write_inner = features_of(inner, domains)
    flags = [""] if is_dataclass(inner) else []

    def write(value: Any, frame: Frame, row: Row, at: int) -> None:
        if value is not None:
            if flags:
                row[at] = 1
            write_inner(value, frame, row, at + len(flags))

    return Features([*flags, *names], write)


def _repeated(each: Features, places: Sequence[str], *, turned: bool = False) -> Features:
    """If `turned`, the viewer's own comes first."""
    starts, write_one = [place * len(each.names) for place in range(len(places))], each.write

    def write(values: tuple[Any, ...], frame: Frame, row: Row, at: int) -> None:
        if turned:
            values = values[frame.seat :] + values[: frame.seat]
        for place, value in enumerate(values):
            write_one(value, frame, row, at + starts[place])

    return Features([place + name for place in places for name in each.names], write)


def _side_by_side(parts: dict[str, Features], values_of: Callable[[Any], Any]) -> Features:
    starts = list(accumulate((len(part.names) for part in parts.values()), initial=0))
    writers = [(part.write, start) for part, start in zip(parts.values(), starts, strict=False)]

    def write(whole: Any, frame: Frame, row: Row, at: int) -> None:
        for (write_part, start), value in zip(writers, values_of(whole), strict=False):
            if value is not None and value != ():  # Or else it is all zeros already.
                write_part(value, frame, row, at + start)

    return Features([key + name for key, part in parts.items() for name in part.names], write)

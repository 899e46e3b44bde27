"""A view or a state for a programmer to read: as a short table, or as JSON data."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, get_type_hints

from rules.core.model import BY_SEAT

_MOST_LISTED = 15  # A full hand. Of a longer pile, only the end is printed.
_HEADLINE = ("rules", "seats", "seat", "actor", "lap", "last_lap", "phase")


def as_data(value: Any) -> Any:
    """Without the rule set, which is long and never changes."""
    if is_dataclass(value):
        return {name: as_data(it) for name, it in _parts(value).items() if name != "rules"}
    return [as_data(it) for it in value] if isinstance(value, tuple) else value


def as_text(table: Any) -> str:
    """Fields go by their own names. Those that are None, false or empty are left out."""
    parts = {name: it for name, it in _parts(table).items() if name not in _HEADLINE}
    seats: list[dict[str, Any]] = [{"seat": seat} for seat in range(table.seats)]
    for name, hint in get_type_hints(type(table), include_extras=True).items():
        if BY_SEAT in getattr(hint, "__metadata__", ()):
            for row, own in zip(seats, parts.pop(name), strict=True):
                row |= _parts(own) if is_dataclass(own) else {name: own}
    facts = {name: getattr(table, name, None) for name in ("seat", "lap", "phase", "actor")}
    headline = ", ".join(f"{name} {it}" for name, it in facts.items() if it is not None)
    return "\n".join([f"{table.rules.game}: {headline}", *_grid(seats), *_lines(parts)])


def _parts(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def _is_blank(value: object) -> bool:
    return value is None or value is False or value == ()


def _lines(parts: Mapping[str, Any]) -> Iterator[str]:
    """The plain fields on as few lines as they fit, and then each of the others."""
    line, nested = "", dict[str, list[str]]()
    for name, value in parts.items():
        if is_dataclass(value):
            nested[name] = list(_lines(_parts(value)))
        elif value and isinstance(value, tuple) and is_dataclass(value[0]):
            nested[name] = _grid([_parts(it) for it in value])
        elif not _is_blank(value):
            entry = f"{name}: {_word(value)}"
            if line and len(line) + len(entry) > 72:
                yield line
                line = ""
            line = f"{line}   {entry}".lstrip()
    if line:
        yield line
    for name, inner in nested.items():
        if inner:
            yield from (f"{name}:", *(f"  {it}" for it in inner))


def _grid(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    names = [name for name in rows[0] if not all(_is_blank(row[name]) for row in rows)]
    cells = [names, *([_word(row[name]) for name in names] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def _word(value: Any) -> str:
    if _is_blank(value):
        return "-"
    if not isinstance(value, tuple):
        return "yes" if value is True else str(value)
    words = [f"({_word(it)})" if isinstance(it, tuple) else _word(it) for it in value]
    if len(words) > _MOST_LISTED:
        words = [f"({len(words) - 5} more)", *words[-5:]]
    return " ".join(words)

"""Plain text measured in terminal cells."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from screens.widgets.themes import seat_ink


def fit(text: str, width: int) -> str:
    """`text`, or as many of its whole words as fit before an ellipsis."""
    if cell_len(text) <= width:
        return text
    cut = set_cell_size(text, max(0, width))
    return (cut.rpartition(" ")[0] or set_cell_size(cut, max(0, width - 1))).rstrip() + "…"[:width]


def first_fitting(width: int, *texts: str) -> str:
    """The first of ever shorter texts that fits whole, or nothing."""
    return next((text for text in texts if text and cell_len(text) <= width), "")


@lru_cache(maxsize=1024)
def wrap(text: str, width: int) -> tuple[str, ...]:
    return tuple(line.plain.rstrip() for line in Content(text).wrap(max(width, 2))) if text else ()


def names_in(text: str, names: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """Where each player is named: the start, the end and the seat."""
    for found in _pattern(tuple(names)).finditer(text) if names else ():
        yield *found.span(), names.index(found[0])


def in_colours(text: str, names: Sequence[str], style: str = "") -> Content:
    """Text, never markup, with each player's name in their colour."""
    content = Content.styled(text, style) if style else Content(text)
    for start, end, seat in names_in(text, names):
        content = content.stylize(f"bold ${seat_ink(seat)}", start, end)
    return content


@lru_cache(maxsize=8)
def _pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

"""A grid of cells to paint on. Whatever is put on it is plain text, and is clipped to it."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias

from rich.cells import cell_len, split_graphemes

from screens.widgets.text import fit, wrap

# Corners clockwise from the top left, then the horizontal and the vertical edge.
ROUND, SQUARE, HEAVY, DOUBLE, DASHED = "╭╮╯╰─│", "┌┐┘└─│", "┏┓┛┗━┃", "╔╗╝╚═║", "╭╮╯╰╌╎"
_TAIL = ""  # The second cell of a wide character.

Runs: TypeAlias = tuple[tuple[str, str], ...]  # A row as pieces of text, each with its ink.


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._left = self._top = 0
        self._columns, self._rows = range(width), range(height)
        self._glyphs = [[" "] * width for _ in range(height)]
        self._inks = [[""] * width for _ in range(height)]
        self._spots: list[tuple[range, range, Hashable]] = []

    def area(self, x: int, y: int, width: int, height: int) -> "Canvas":
        """A part of this canvas, with its own origin and edges."""
        part = object.__new__(Canvas)  # A repaint makes hundreds, and `copy` is slow.
        vars(part).update(vars(self))
        part.width, part.height = max(width, 0), max(height, 0)
        part._left, part._top = self._left + x, self._top + y
        part._columns = _overlap(self._columns, part._left, width)
        part._rows = _overlap(self._rows, part._top, height)
        return part

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """Paint one line in an ink of `screens.themes`, and return the column after it."""
        cells = _cells(text)
        start, row = self._left + x, self._top + y
        first, stop = max(start, self._columns.start), min(start + len(cells), self._columns.stop)
        if first < stop and row in self._rows:
            glyphs = self._glyphs[row]
            meets_wide = _TAIL in cells or _TAIL in glyphs[first : stop + 1]
            glyphs[first:stop] = cells[first - start : stop - start]
            self._inks[row][first:stop] = [ink] * (stop - first)
            if meets_wide:
                _mend_seam(glyphs, first)
                _mend_seam(glyphs, stop)
        return x + len(cells)

    def centre(self, y: int, text: str, ink: str = "") -> None:
        text = fit(text, self.width)
        self.put((self.width - cell_len(text)) // 2, y, text, ink)

    def right(self, y: int, text: str, ink: str = "") -> None:
        self.put(self.width - cell_len(text), y, text, ink)

    def paragraph(self, y: int, text: str, ink: str = "") -> int:
        """Paint text wrapped to the width, and return the row after it."""
        lines = wrap(text, self.width)
        for row, line in enumerate(lines, y):
            self.put(0, row, line, ink)
        return y + len(lines)

    def fill(self, ink: str = "", glyph: str = " ") -> None:
        for y in range(self.height):
            self.put(0, y, glyph * self.width, ink)

    def frame(self, edges: str = ROUND, ink: str = "") -> "Canvas":
        """Draw a box along the edges, and return its blank inside."""
        top_left, top_right, bottom_right, bottom_left, across, down = tuple(edges)
        inner = self.width - 2
        self.put(0, 0, top_left + across * inner + top_right, ink)
        for y in range(1, self.height - 1):
            self.put(0, y, down + " " * inner + down, ink)
        self.put(0, self.height - 1, bottom_left + across * inner + bottom_right, ink)
        return self.area(1, 1, inner, self.height - 2)

    def mark(self, spot: Hashable) -> None:
        """A click on this area picks `spot`."""
        self._spots.append((self._columns, self._rows, spot))

    def spot_at(self, x: int, y: int) -> Hashable:
        marks = reversed(self._spots)
        return next((spot for columns, rows, spot in marks if x in columns and y in rows), None)

    def runs(self, y: int) -> Runs:
        """Blank beyond the last row, which Textual may ask for during a resize."""
        if y >= self.height:
            return ((" " * self.width, ""),)
        runs, start = [], 0
        for ink, cells in groupby(self._inks[y]):
            end = start + len(list(cells))
            runs.append(("".join(self._glyphs[y][start:end]), ink))
            start = end
        return tuple(runs)


def _overlap(within: range, start: int, length: int) -> range:
    return range(max(within.start, start), min(within.stop, start + length))


@lru_cache(maxsize=1024)
def _cells(text: str) -> tuple[str, ...]:
    if text.isascii() or all(cell_len(character) == 1 for character in text):
        return tuple(text)
    spans, _ = split_graphemes(text)
    return tuple(cell for start, end, size in spans for cell in (text[start:end], _TAIL)[:size])


def _mend_seam(glyphs: list[str], column: int) -> None:
    """Blank the half of a wide character that lost its other half at this column."""
    wide_before = column > 0 and cell_len(glyphs[column - 1]) == 2
    tail_after = column < len(glyphs) and glyphs[column] == _TAIL
    if wide_before != tail_after:
        glyphs[column - 1 if wide_before else column] = " "

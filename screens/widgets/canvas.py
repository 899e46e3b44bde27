"""A grid of cells to paint on. Whatever is put on it is plain text, and is clipped to it."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import repeat
from typing import TypeAlias

from rich.cells import cell_len, split_graphemes
from textual.geometry import Region

from screens.art.colours import NIGHT, SEAT_COLOURS
from screens.art.picture import Art, Picture, Pixel
from screens.widgets.text import fit, names_in, wrap
from screens.widgets.themes import seat_ink

# Corners clockwise from the top left, then the horizontal and the vertical edge.
ROUND, SQUARE, HEAVY, DOUBLE, DASHED = "╭╮╯╰─│", "┌┐┘└─│", "┏┓┛┗━┃", "╔╗╝╚═║", "╭╮╯╰╌╎"
PIXELS, PAPER = "▀", "paper"  # The glyph's ink is the upper pixel, and its paper the lower.
_TAIL = ""  # The second cell of a wide character.

Cell: TypeAlias = tuple[str, str, str]  # A glyph, its ink and its paper.


def chip(colour: str) -> str:
    """The ink of a label on a patch of a picture's colour."""
    return f"bold {NIGHT} on {colour}"


def seat_chip(seat: int) -> str:
    return chip(SEAT_COLOURS[seat])


class Canvas:
    """`plain` is for `--ascii`, where a cell shows only its lower pixel and fine detail is lost."""

    def __init__(self, width: int, height: int, *, plain: bool = False) -> None:
        self.width, self.height, self.plain = width, height, plain
        self.cells: list[list[Cell]] = [[(" ", "", PAPER)] * width for _ in range(height)]
        self.marks: list[tuple[Region, Hashable]] = []
        self._left = self._top = 0
        self._clip = Region(0, 0, width, height)

    def area(self, x: int, y: int, width: int, height: int) -> "Canvas":
        """A part of this canvas, with its own origin and edges."""
        part = object.__new__(Canvas)  # A repaint makes hundreds, and `copy` is slow.
        vars(part).update(vars(self))
        part.width, part.height = max(width, 0), max(height, 0)
        part._left, part._top = self._left + x, self._top + y
        part._clip = self._clip.intersection(Region(part._left, part._top, part.width, part.height))
        return part

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """Paint one line in an ink such as "bold red on shade", and return the column after it.

        With no "on", a "#rrggbb" is written over a picture, and a theme's ink on the theme's paper.
        """
        glyphs = _glyphs(text)
        if found := self._span(x, y, len(glyphs)):
            row, first, stop, skipped = found
            ink, _, paper = f" {ink}".partition(" on ")
            row[first:stop] = [
                (glyph, ink, paper or (old if "#" in ink or old[0] != "#" else PAPER))
                for glyph, (_, _, old) in zip(glyphs[skipped:], row[first:stop], strict=False)
            ]
            _mend_seams(row, first, stop)
        return x + len(glyphs)

    def centre(self, y: int, text: str, ink: str = "") -> None:
        text = fit(text, self.width)
        self.put((self.width - cell_len(text)) // 2, y, text, ink)

    def right(self, y: int, text: str, ink: str = "") -> None:
        self.put(self.width - cell_len(text), y, text, ink)

    def paragraph(self, y: int, text: str, ink: str = "", names: Sequence[str] = ()) -> int:
        """Paint text wrapped to the width, with `names` in their colours. Return the next row."""
        lines = wrap(text, self.width)
        for row, line in enumerate(lines, y):
            self.put(0, row, line, ink)
            for start, end, seat in names_in(line, names):
                self.put(cell_len(line[:start]), row, line[start:end], f"bold {seat_ink(seat)}")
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

    def picture(self, picture: Picture, x: int = 0, y: int = 0) -> None:
        """Two rows of pixels to a row of cells. Text under a clear pair of pixels stays."""
        rows: list[list[Pixel]] = [*picture.rows, [None] * picture.width]
        for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False), y):
            if not (found := self._span(x, line, picture.width)):
                continue
            row, first, stop, skipped = found
            upper, lower = (half[skipped : skipped + stop - first] for half in (upper, lower))
            if None in upper or None in lower:
                row[first:stop] = map(_over, upper, lower, row[first:stop])
            else:
                row[first:stop] = zip(repeat(PIXELS), upper, lower)  # type: ignore[arg-type]
            _mend_seams(row, first, stop)

    def illustrate(self, art: Art) -> None:
        """Fill the canvas with a picture."""
        self.picture(art.at(self.width, 2 * self.height))

    def mark(self, target: Hashable) -> None:
        """This area is `target`, for a click, for the pointer and for Inspect."""
        if target is not None:
            self.marks.append((self._clip, target))

    def target_at(self, x: int, y: int) -> Hashable:
        return next((target for area, target in reversed(self.marks) if area.contains(x, y)), None)

    def _span(self, x: int, y: int, length: int) -> tuple[list[Cell], int, int, int] | None:
        """The visible part of a run of cells: its row, its ends, and how many it skips."""
        (left, top, width, height), x, y = self._clip, self._left + x, self._top + y
        first, stop = max(x, left), min(x + length, left + width)
        if first < stop and top <= y < top + height:
            return self.cells[y], first, stop, first - x
        return None


def is_tail(row: Sequence[Cell], column: int) -> bool:
    """Whether that cell is the second half of a wide character."""
    return column < len(row) and row[column][0] == _TAIL


def _over(upper: str | None, lower: str | None, old: Cell) -> Cell:
    if upper is lower is None:
        return old
    glyph, ink, paper = old
    return PIXELS, upper or (ink if glyph == PIXELS else paper), lower or paper


@lru_cache(maxsize=1024)
def _glyphs(text: str) -> tuple[str, ...]:
    if text.isascii() or all(cell_len(character) == 1 for character in text):
        return tuple(text)
    spans, _ = split_graphemes(text)
    return tuple(cell for start, end, size in spans for cell in (text[start:end], _TAIL)[:size])


def _mend_seams(row: list[Cell], *columns: int) -> None:
    """Blank the half of a wide character that lost its other half at these columns."""
    for column in columns:
        wide_before = column > 0 and cell_len(row[column - 1][0]) == 2
        if wide_before != is_tail(row, column):
            lost = column - 1 if wide_before else column
            row[lost] = (" ", *row[lost][1:])

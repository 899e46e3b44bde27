"""A grid of cells to paint on. Whatever is put on it is plain text, and is clipped to it."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, split_graphemes
from textual.geometry import Region

from screens.art.colours import NIGHT, SEAT_COLOURS
from screens.art.picture import Art, Picture, Pixel
from screens.widgets.text import fit, names_in, wrap
from screens.widgets.themes import seat_ink

PIXELS, PAPER = "▀", "paper"  # The glyph's ink is the upper pixel, and its paper the lower.
_TAIL = ""  # The second cell of a wide character.


class Row(NamedTuple):
    """Three lists, since a tuple for each cell would keep the garbage collector busy."""

    glyphs: list[str]
    inks: list[str]
    papers: list[str]


class Label(NamedTuple):
    text: str
    ink: str
    target: Hashable = None


def chip(colour: str) -> str:
    """The ink of a label on a patch of a picture's colour."""
    return f"bold {NIGHT} on {colour}"


def seat_chip(seat: int) -> str:
    return chip(SEAT_COLOURS[seat])


class Canvas:
    """`plain` is for `--ascii`, where a cell shows only its lower pixel and fine detail is lost."""

    def __init__(self, width: int, height: int, *, plain: bool = False) -> None:
        self.width, self.height, self.plain = width, height, plain
        self.rows = [Row([" "] * width, [""] * width, [PAPER] * width) for _ in range(height)]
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
            row, span, shown = found
            ink, _, paper = f" {ink}".partition(" on ")
            row.glyphs[span] = visible = glyphs[shown]
            row.inks[span] = [ink] * len(visible)
            if paper:
                row.papers[span] = [paper] * len(visible)
            elif "#" not in ink:
                row.papers[span] = [PAPER if old[0] == "#" else old for old in row.papers[span]]
            _mend_seams(row.glyphs, span)
        return x + len(glyphs)

    def centre(self, y: int, text: str, ink: str = "") -> None:
        text = fit(text, self.width)
        self.put((self.width - cell_len(text)) // 2, y, text, ink)

    def right(self, y: int, text: str, ink: str = "") -> None:
        self.put(self.width - cell_len(text), y, text, ink)

    def label(self, x: int, y: int, label: Label) -> None:
        self.put(x, y, label.text, label.ink)
        self.area(x, y, cell_len(label.text), 1).mark(label.target)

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

    def picture(self, picture: Picture, x: int = 0, y: int = 0) -> None:
        """Two rows of pixels to a row of cells. Text under a clear pair of pixels stays."""
        rows: list[list[Pixel]] = [*picture.rows, [None] * picture.width]
        for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False), y):
            if not (found := self._span(x, line, picture.width)):
                continue
            row, span, shown = found
            upper, lower = upper[shown], lower[shown]
            if all(upper) and all(lower):
                row.glyphs[span] = [PIXELS] * len(upper)
                row.inks[span], row.papers[span] = upper, lower  # type: ignore[assignment]
            else:
                _lay_over(row, span.start, upper, lower)
            _mend_seams(row.glyphs, span)

    def illustrate(self, art: Art) -> None:
        """Fill the canvas with a picture."""
        self.picture(art.at(self.width, 2 * self.height))

    def mark(self, target: Hashable) -> None:
        """This area is `target`, for a click, for the pointer and for Inspect."""
        if target is not None:
            self.marks.append((self._clip, target))

    def target_at(self, x: int, y: int) -> Hashable:
        return next((target for area, target in reversed(self.marks) if area.contains(x, y)), None)

    def _span(self, x: int, y: int, length: int) -> tuple[Row, slice, slice] | None:
        """The visible part of a run of cells: its row, and where it is in that and in the run."""
        (left, top, width, height), x, y = self._clip, self._left + x, self._top + y
        first, stop = max(x, left), min(x + length, left + width)
        if first < stop and top <= y < top + height:
            return self.rows[y], slice(first, stop), slice(first - x, stop - x)
        return None


def _lay_over(row: Row, first: int, uppers: list[Pixel], lowers: list[Pixel]) -> None:
    glyphs, inks, papers = row
    for x, (upper, lower) in enumerate(zip(uppers, lowers, strict=True), first):
        if upper or lower:
            inks[x] = upper or (inks[x] if glyphs[x] == PIXELS else papers[x])
            glyphs[x], papers[x] = PIXELS, lower or papers[x]


@lru_cache(maxsize=1024)
def _glyphs(text: str) -> tuple[str, ...]:
    if text.isascii() or all(cell_len(character) == 1 for character in text):
        return tuple(text)
    spans, _ = split_graphemes(text)
    return tuple(cell for start, end, size in spans for cell in (text[start:end], _TAIL)[:size])


def _mend_seams(glyphs: list[str], span: slice) -> None:
    """Blank the half of a wide character that lost its other half at either end of the span."""
    for column in (span.start, span.stop):
        wide_before = column > 0 and cell_len(glyphs[column - 1]) == 2
        if wide_before != (column < len(glyphs) and glyphs[column] == _TAIL):
            glyphs[column - wide_before] = " "

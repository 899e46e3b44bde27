"""A duellist: their figure, who they are, and a label on each part of their body."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Protocol

from rich.cells import cell_len

from screens.art.picture import Picture, Point
from screens.widgets.canvas import Canvas, Label
from screens.widgets.drawing import Drawing


class Backdrop(Protocol):
    """One picture for two bodies side by side, so that a blow can cross from one to the other."""

    def picture(self, width: int, height: int) -> Picture: ...

    def spot(self, target: Hashable, width: int, height: int) -> Point:
        """The back of that part, in the picture's pixels."""


class Figure(NamedTuple):
    backdrop: Backdrop
    on_left: bool
    tags: tuple[Label, ...] = ()  # The name, and then the weightiest first.
    parts: tuple[Label, ...] = ()  # From head to feet.


class Body(Drawing[Figure]):
    def paint(self, canvas: Canvas, subject: Figure) -> None:
        size = 2 * canvas.width, 2 * canvas.height
        canvas.picture(subject.backdrop.picture(*size), 0 if subject.on_left else -canvas.width)
        top = _draw_tags(canvas, subject, canvas.height - len(subject.parts))
        spots = [subject.backdrop.spot(part.target, *size) for part in subject.parts]
        rows = _rows_apart([int(y / 2) for _, y in spots], top, canvas.height)
        for part, (x, _), y in zip(subject.parts, spots, rows, strict=True):
            width, back = cell_len(part.text), round(x if subject.on_left else size[0] - x)
            inset = max(0, min(back, canvas.width) - width)
            _draw_label(canvas, subject.on_left, inset, y, part)
            # The part itself can be clicked too.
            left = inset if subject.on_left else 0
            canvas.area(left, y, canvas.width - inset, 1).mark(part.target)


def _draw_tags(canvas: Canvas, figure: Figure, rows: int) -> int:
    """As many as those rows hold, from the outer corner. Returns the next free row."""
    x, y = canvas.width, -1
    for tag in figure.tags:
        width = cell_len(tag.text)
        inset, row = (x, y) if x + width <= canvas.width else (0, y + 1)
        if row < rows and width <= canvas.width:
            _draw_label(canvas, figure.on_left, inset, row, tag)
            x, y = inset + width, row
    return y + 1


def _rows_apart(wanted: Sequence[int], top: int, bottom: int) -> list[int]:
    """A row for each, in their order, as near as can be to the one that it wants."""
    rows = []
    for place, row in enumerate(wanted):
        rows.append(min(max(row, top), bottom - len(wanted) + place))
        top = rows[-1] + 1
    return rows


def _draw_label(canvas: Canvas, on_left: bool, inset: int, y: int, label: Label) -> None:
    canvas.label(inset if on_left else canvas.width - inset - cell_len(label.text), y, label)

"""The curtain that comes before every secret. The public table stays in sight above it."""

from collections.abc import Hashable
from math import sin
from typing import NamedTuple

from rich.cells import cell_len

from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SNOW, darker
from screens.art.picture import Picture, art
from screens.widgets.canvas import Canvas, chip
from screens.widgets.drawing import Drawing


class Handover(NamedTuple):
    plea: str
    press: str
    target: Hashable  # What a click on `press` stands for.
    seat: int | None  # Whose colour it wears. None is for the whole table.


class Curtain(Drawing[Handover]):
    def paint(self, canvas: Canvas, subject: Handover) -> None:
        colour = "#7fd48a" if subject.seat is None else SEAT_COLOURS[subject.seat]
        canvas.illustrate(art(_drapes, colour))
        top = (canvas.height - 1) // 2
        canvas.centre(top, f" {subject.plea} ", f"bold {SNOW} on {NIGHT}")
        width = cell_len(subject.press) + 4
        button = canvas.area((canvas.width - width) // 2, top + 1, width, 1)
        button.put(0, 0, f"  {subject.press}  ", chip(SNOW))
        button.mark(subject.target)


def _drapes(width: int, height: int, colour: str) -> Picture:
    folds = [darker(colour, 0.35 + round(sin(x * 0.9) * 2) / 10) for x in range(width)]
    picture = Picture.of([list(folds) for _ in range(height)])
    picture.box(0, 0, width, 1, GOLD)
    for x in range(0, width, 7):
        picture.box(x + 4, height - 1, 3, 1, None)
    return picture

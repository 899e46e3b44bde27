"""The curtain that comes before every secret. The public table stays in sight above it."""

from math import sin

from rich.cells import cell_len

from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SNOW, darker
from screens.art.picture import Picture, art
from screens.table.tray_model import Handover, KeyTarget
from screens.widgets.canvas import Canvas, chip
from screens.widgets.text import wrap

_MARGINS = 8


def curtain_height(handover: Handover, width: int) -> int:
    return 3 + len(wrap(handover.plea, width - _MARGINS))


def draw_curtain(canvas: Canvas, handover: Handover) -> None:
    canvas.illustrate(art(_drapes, SEAT_COLOURS[handover.seat]))
    lines = wrap(handover.plea, canvas.width - _MARGINS)
    top = (canvas.height - len(lines)) // 2
    for y, line in enumerate(lines, top):
        canvas.centre(y, f"  {line}  ", f"bold {SNOW} on {NIGHT}")
    width = cell_len(handover.press) + 4
    button = canvas.area((canvas.width - width) // 2, top + len(lines), width, 1)
    button.put(0, 0, f"  {handover.press}  ", chip(SNOW))
    button.mark(KeyTarget(str(handover.seat + 1)))


def _drapes(width: int, height: int, colour: str) -> Picture:
    folds = [darker(colour, 0.35 + round(sin(x * 0.9) * 2) / 10) for x in range(width)]
    picture = Picture.of([list(folds) for _ in range(height)])
    picture.box(0, 0, width, 1, GOLD)
    for x in range(0, width, 7):
        picture.box(x + 4, height - 1, 3, 1, None)
    return picture

"""A player's lives, as dice with pips and in words."""

from collections.abc import Hashable
from typing import NamedTuple

from rich.cells import cell_len

from screens.art.colours import GOLD, SNOW
from screens.art.picture import Art
from screens.widgets.canvas import Canvas, chip
from screens.widgets.dice import die_width, draw_die
from screens.widgets.drawing import Drawing
from screens.widgets.text import first_fitting

_LOWEST_WITH_PIPS = 3


class Lives(NamedTuple):
    dice: tuple[int, ...]  # 0 is a die that has gone.
    at_risk: tuple[bool, ...]  # By die.
    words: str
    change: tuple[str, ...] = ()  # What has befallen them, or would, in ever fewer words.
    ink: str = ""  # The change's.
    target: Hashable = None
    overlay: Art | None = None


class DiceLives(Drawing[Lives]):
    """The words come first. The dice show their pips wherever there is room for them."""

    def paint(self, canvas: Canvas, subject: Lives) -> None:
        canvas.mark(subject.target)
        needed = cell_len(subject.words)
        beside = (
            rows
            for rows in range(min(canvas.height, 5), _LOWEST_WITH_PIPS - 1, -1)
            if len(subject.dice) * (die_width(rows) + 1) + needed <= canvas.width
        )
        if rows := next(beside, 0):
            x, y = _draw_dice(canvas.area(0, 0, canvas.width, rows), subject), (rows - 1) // 2
        else:
            fits = 3 * len(subject.dice) + 1 + needed <= canvas.width
            x, y = _draw_in_brackets(canvas, subject) if fits else 0, 0
        end = canvas.put(x, y, subject.words, "bold")
        x, y = (x if rows else 0, y + 1) if canvas.height > 1 else (end + 1, y)
        canvas.put(x, y, first_fitting(canvas.width - x, *subject.change), f"bold {subject.ink}")
        if subject.overlay and not canvas.plain:
            canvas.illustrate(subject.overlay)


def _draw_dice(canvas: Canvas, lives: Lives) -> int:
    """Return the column after them."""
    step = die_width(canvas.height) + 1
    for place, (value, at_risk) in enumerate(zip(lives.dice, lives.at_risk, strict=True)):
        draw_die(
            canvas.area(place * step, 0, step, canvas.height), value, GOLD if at_risk else SNOW
        )
    return len(lives.dice) * step


def _draw_in_brackets(canvas: Canvas, lives: Lives) -> int:
    x = 0
    for value, at_risk in zip(lives.dice, lives.at_risk, strict=True):
        ink = chip(GOLD if at_risk else SNOW) if value else "faint"
        x = canvas.put(x, 0, f"[{value or ' '}]", ink)
    return x + 1

"""Six-sided dice with their pips, in the largest form that fits, and lives shown as dice."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from screens.art.colours import GOLD, NIGHT, SNOW, darker
from screens.art.picture import Art, Picture, art
from screens.widgets.canvas import Canvas, chip
from screens.widgets.drawing import Drawing
from screens.widgets.text import first_fitting

# The places of the pips, in a square of three by three.
_PIPS = ((), (4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_TUMBLE = (3, 6, 2, 5, 1, 4)
_SMALLEST_WITH_PIXELS = 4
_LOWEST_WITH_PIPS = 3


def die_width(rows: int) -> int:
    return 2 * rows - 1 if rows >= _SMALLEST_WITH_PIXELS else 7 if rows == 3 else 3


def draw_die(canvas: Canvas, value: int, colour: str = SNOW) -> None:
    """At the canvas's top left, as tall as the canvas. A 0 is the place of a die that has gone."""
    die = canvas.area(0, 0, die_width(canvas.height), canvas.height)
    if die.height >= _SMALLEST_WITH_PIXELS and not canvas.plain:
        die.illustrate(art(_die_picture, value, colour))
    elif not value:
        die.fill("faint", "░")
    elif die.height >= 3:
        die.fill(chip(colour))
        for pip in _PIPS[value]:
            x, y = die.width // 2 + (pip % 3 - 1) * 2, (die.height - 3) // 2 + pip // 3
            die.put(x, y, "●", chip(colour))
    else:
        die.fill(chip(colour))
        die.centre(0, str(value), chip(colour))


def draw_dice(canvas: Canvas, dice: Sequence[tuple[int, str]]) -> int:
    """Each value in its colour, side by side. Return the column after them."""
    step = die_width(canvas.height) + 1
    for place, (value, colour) in enumerate(dice):
        draw_die(canvas.area(place * step, 0, step, canvas.height), value, colour)
    return len(dice) * step


def rows_for_dice(count: int, width: int, most: int) -> int:
    """The height of the largest that fit side by side, or 0."""
    return next((it for it in range(most, 0, -1) if count * (die_width(it) + 1) <= width), 0)


def tumbling(progress: float, which: int = 0) -> int:
    """The face that a rolling die shows. It tells nothing of the result."""
    return _TUMBLE[(int(progress * 14) + 2 * which) % len(_TUMBLE)]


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
        pairs = zip(subject.dice, subject.at_risk, strict=True)
        dice = [(value, GOLD if at_risk else SNOW) for value, at_risk in pairs]
        rows = rows_for_dice(len(dice), canvas.width - needed, min(canvas.height, 5))
        if has_pips := rows >= _LOWEST_WITH_PIPS:
            x, y = draw_dice(canvas.area(0, 0, canvas.width, rows), dice), (rows - 1) // 2
        else:
            fits = 3 * len(dice) + 1 + needed <= canvas.width
            x, y = _draw_in_brackets(canvas, dice) if fits else 0, 0
        end = canvas.put(x, y, subject.words, "bold")
        x, y = (x if has_pips else 0, y + 1) if canvas.height > 1 else (end + 1, y)
        canvas.put(x, y, first_fitting(canvas.width - x, *subject.change), f"bold {subject.ink}")
        if subject.overlay and not canvas.plain:
            canvas.illustrate(subject.overlay)


def _die_picture(width: int, height: int, value: int, colour: str) -> Picture:
    picture, side = Picture(width, height), min(width, height)
    pip = max(1, side // 5)
    margin = max(1, (side - 3 * pip) // 4)
    picture.box(0, 0, side, side, colour if value else darker(colour, 0.82))
    places = (margin, (side - pip) // 2, side - margin - pip)
    for place in _PIPS[value]:
        picture.box(places[place % 3], places[place // 3], pip, pip, NIGHT)
    return picture


def _draw_in_brackets(canvas: Canvas, dice: Sequence[tuple[int, str]]) -> int:
    x = 0
    for value, colour in dice:
        x = canvas.put(x, 0, f"[{value or ' '}]", chip(colour) if value else "faint")
    return x + 1

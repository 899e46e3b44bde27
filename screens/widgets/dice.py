"""Six-sided dice with their pips, in the largest form that the rows allow."""

from screens.art.colours import NIGHT, SNOW, darker
from screens.art.picture import Picture, art
from screens.widgets.canvas import Canvas, chip

# The places of the pips, in a square of three by three.
_PIPS = ((), (4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_TUMBLE = (3, 6, 2, 5, 1, 4)
_SMALLEST_WITH_PIXELS = 4


def die_width(rows: int) -> int:
    return 2 * rows - 1 if rows >= _SMALLEST_WITH_PIXELS else 7 if rows == 3 else 3


def draw_die(canvas: Canvas, value: int, colour: str = SNOW) -> None:
    """At the canvas's top left, as tall as the canvas. A 0 is the place of a die that has gone."""
    die = canvas.area(0, 0, die_width(canvas.height), canvas.height)
    if die.height >= _SMALLEST_WITH_PIXELS and not canvas.plain:
        die.illustrate(art(die_picture, value, colour))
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


def die_picture(width: int, height: int, value: int, colour: str = SNOW) -> Picture:
    picture, side = Picture(width, height), min(width, height)
    pip = max(1, side // 5)
    margin = max(1, (side - 3 * pip) // 4)
    picture.box(0, 0, side, side, colour if value else darker(colour, 0.82))
    places = (margin, (side - pip) // 2, side - margin - pip)
    for place in _PIPS[value]:
        picture.box(places[place % 3], places[place // 3], pip, pip, NIGHT)
    return picture


def tumbling(progress: float, which: int = 0) -> int:
    """The face that a rolling die shows. It tells nothing of the result."""
    return _TUMBLE[(int(progress * 14) + 2 * which) % len(_TUMBLE)]

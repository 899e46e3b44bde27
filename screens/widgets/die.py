"""A six-sided die with its pips."""

from screens.widgets.canvas import SQUARE, Canvas

DIE_WIDTH, DIE_HEIGHT = 9, 5
SMALL_DIE_WIDTH, SMALL_DIE_HEIGHT = 7, 4

_PIPS = {
    0: ("     ", "     ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_SMALL_PIPS = {
    0: ("     ", "     "),
    1: ("  ●  ", "     "),
    2: ("●    ", "    ●"),
    3: ("●   ●", "  ●  "),
    4: ("●   ●", "●   ●"),
    5: ("● ● ●", " ● ● "),
    6: ("● ● ●", "● ● ●"),
}
_TUMBLE = (3, 6, 2, 5, 1, 4)


def draw_die(canvas: Canvas, value: int, ink: str = "") -> None:
    """At the canvas's top left: the full die if there is room for it, or else the small one."""
    full = canvas.width >= DIE_WIDTH and canvas.height >= DIE_HEIGHT
    size = (DIE_WIDTH, DIE_HEIGHT) if full else (SMALL_DIE_WIDTH, SMALL_DIE_HEIGHT)
    inside = canvas.area(0, 0, *size).frame(SQUARE, ink)
    for y, pips in enumerate((_PIPS if full else _SMALL_PIPS)[value]):
        inside.centre(y, pips, f"bold {ink}")


def tumbling(frame: int) -> int:
    """The face that a rolling die shows in an animation's frame. It tells nothing of the result."""
    return _TUMBLE[frame % len(_TUMBLE)]

"""Two fighters in the cage."""

from screens.mma.figures import FIGURE_HEIGHT, FIGURE_WIDTH, draw_figure
from screens.widgets.canvas import Canvas
from screens.widgets.die import DIE_HEIGHT, DIE_WIDTH, draw_die

_FENCE = "╳" * 40


def paint(canvas: Canvas) -> None:
    canvas.centre(0, "★ ★ ★ ★ ★ ☆ ☆", "gold")
    canvas.put(2, 1, "▄" * len(_FENCE), "faint")
    canvas.put(2, 2, _FENCE, "faint")
    for y in range(1, 9):
        canvas.put(1, y, "█", "red")
        canvas.put(42, y, "█", "blue")
    draw_figure(canvas.area(4, 4, FIGURE_WIDTH, FIGURE_HEIGHT), "kick", "red")
    draw_die(canvas.area(18, 3, DIE_WIDTH, DIE_HEIGHT), 5, "gold")
    draw_figure(canvas.area(29, 4, FIGURE_WIDTH, FIGURE_HEIGHT), "punch", "blue", mirrored=True)
    canvas.put(0, 9, "▀" * canvas.width, "faint")

"""Treari on the main menu: a hero and a robot charge at a rival's dice, under a ringed planet."""

from screens.treari.art import HEROES, ROBOT, draw_picture, draw_sky
from screens.widgets.canvas import ROUND, Canvas
from screens.widgets.die import draw_die

_PLANET = ("   ▄███▄ ─╮", "╭─ █████ ─╯", "╰─ ▀███▀   ")


def paint(canvas: Canvas) -> None:
    draw_sky(canvas.area(0, 0, 30, 3))
    draw_picture(canvas.area(31, 0, 11, 3), 0, _PLANET, "green")
    _draw_card(canvas.area(0, 3, 9, 7), "★4", HEROES[0], "grey")
    _draw_card(canvas.area(10, 4, 9, 7), "■1", ROBOT, "orange")
    for y in (6, 8):
        canvas.put(20, y, "━━━━▶", "bold blue")
    draw_die(canvas.area(26, 5, 9, 5), 6, "red")
    draw_die(canvas.area(35, 5, 9, 5), 3, "red")


def _draw_card(canvas: Canvas, corner: str, picture: tuple[str, ...], ink: str) -> None:
    draw_picture(canvas.frame(ROUND, ink), 1, picture, ink)
    canvas.put(1, 0, corner, f"bold {ink}")

"""Treari on the main menu: a hero and a robot charge at a rival's dice, under a ringed planet."""

from screens.widgets.canvas import ROUND, Canvas
from screens.widgets.die import draw_die

_STARS = ((1, 0, "·"), (9, 1, "✦"), (17, 0, "·"), (24, 2, "·"), (42, 3, "·"), (27, 0, "✦"))
_PLANET = ("   ▄███▄ ─╮", "╭─ █████ ─╯", "╰─ ▀███▀   ")
_HERO = ("   ●   ", "╲▄███▄╱", " ░█★█░ ", "░░▌ ▐░░")
_ROBOT = ("  ╷  ", "╭─┴─╮", "┤● ●├", "╰┬─┬╯")


def paint(canvas: Canvas) -> None:
    for x, y, star in _STARS:
        canvas.put(x, y, star, "gold")
    _picture(canvas.area(31, 0, 11, 3), _PLANET, "green")
    _card(canvas.area(0, 3, 11, 7), "★4", _HERO, "grey")
    _card(canvas.area(11, 4, 9, 7), "■1", _ROBOT, "orange")
    canvas.put(21, 6, "━━━▶", "bold blue")
    canvas.put(21, 8, "━━━▶", "bold blue")
    draw_die(canvas.area(26, 5, 9, 5), 6, "red")
    draw_die(canvas.area(35, 5, 9, 5), 3, "red")


def _card(canvas: Canvas, corner: str, picture: tuple[str, ...], ink: str) -> None:
    inside = canvas.frame(ROUND, ink)
    canvas.put(1, 0, corner, f"bold {ink}")
    _picture(inside.area(0, 1, inside.width, len(picture)), picture, ink)


def _picture(canvas: Canvas, rows: tuple[str, ...], ink: str) -> None:
    for y, row in enumerate(rows):
        canvas.centre(y, row, ink)

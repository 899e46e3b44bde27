"""A game's emblem, over a line of facts about it."""

from screens import EMBLEMS
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing

EMBLEM_SIZE = (44, 11)


class Showcase(Drawing[tuple[str, str]]):
    def paint(self, canvas: Canvas, subject: tuple[str, str]) -> None:
        (game, facts), (width, height) = subject, EMBLEM_SIZE
        EMBLEMS[game](canvas.area((canvas.width - width) // 2, 0, width, height))
        canvas.centre(height, facts, "faint")

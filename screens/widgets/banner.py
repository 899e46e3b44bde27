"""The line along the top of every screen."""

from dataclasses import dataclass

from rich.cells import cell_len

from screens.art.colours import GOLD
from screens.widgets.canvas import Canvas, chip
from screens.widgets.drawing import Drawing
from screens.widgets.text import fit


@dataclass(frozen=True)
class Heading:
    title: str
    caption: str = ""
    badge: str = ""  # Who may look.
    colour: str = GOLD
    badge_colour: str = "#7fd48a"


class Banner(Drawing[Heading]):
    def paint(self, canvas: Canvas, subject: Heading) -> None:
        canvas.fill("on shade")
        x = canvas.put(0, 0, f" {subject.title} ", chip(subject.colour)) + 1
        badge = f" {subject.badge} " if subject.badge else ""
        canvas.put(x, 0, fit(subject.caption, canvas.width - x - cell_len(badge) - 1))
        canvas.right(0, badge, chip(subject.badge_colour))

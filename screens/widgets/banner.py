"""The line along the top of every screen."""

from dataclasses import dataclass

from rich.cells import cell_len

from screens.art.colours import GOLD
from screens.widgets.canvas import Canvas, chip
from screens.widgets.drawing import Drawing
from screens.widgets.text import first_fitting, fit


@dataclass(frozen=True)
class Heading:
    title: str
    caption: str = ""
    badge: str = ""  # Who may look.
    colour: str = GOLD
    badge_colour: str = "#7fd48a"
    badge_note: str = ""  # Added to the badge where there is room.


class Banner(Drawing[Heading]):
    def paint(self, canvas: Canvas, subject: Heading) -> None:
        canvas.fill("on shade")
        x = canvas.put(0, 0, f" {subject.title} ", chip(subject.colour)) + 1
        badge = f" {subject.badge} " if subject.badge else ""
        room, parts = canvas.width - x - cell_len(badge) - 1, subject.caption.split(" · ")
        whole_parts = (" · ".join(parts[:count]) for count in range(len(parts), 0, -1))
        caption = first_fitting(room, *whole_parts) or fit(subject.caption, room)
        if subject.badge_note:
            badge += first_fitting(room - cell_len(caption), f"· {subject.badge_note} ")
        canvas.put(x, 0, caption)
        canvas.right(0, badge, chip(subject.badge_colour))

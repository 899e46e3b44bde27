"""The lines along the top and the bottom of every screen."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len

from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.text import fit


@dataclass(frozen=True)
class Heading:
    title: str
    caption: str = ""
    badge: str = ""  # Who may look.
    ink: str = "gold"
    badge_ink: str = "green"


class Banner(Drawing[Heading]):
    def paint(self, canvas: Canvas, subject: Heading) -> None:
        canvas.fill("on shade")
        x = canvas.put(0, 0, f" {subject.title} ", f"bold {subject.ink} reverse") + 1
        badge = f" {subject.badge} " if subject.badge else ""
        canvas.put(x, 0, fit(subject.caption, canvas.width - x - cell_len(badge) - 1), "on shade")
        canvas.right(0, badge, f"bold {subject.badge_ink} reverse")


class KeyHint(NamedTuple):
    shown: str
    label: str
    key: str = ""  # What a click on it presses.


@dataclass(frozen=True)
class Press:
    """The spot of something that stands for a key."""

    key: str


class KeyBar(Drawing[tuple[KeyHint, ...]]):
    def paint(self, canvas: Canvas, subject: tuple[KeyHint, ...]) -> None:
        canvas.fill("on shade")
        x = 1
        for shown, label, key in subject:
            width = cell_len(f"{shown} {label}")
            if x + width > canvas.width:
                break
            canvas.put(canvas.put(x, 0, shown, "bold gold on shade") + 1, 0, label, "on shade")
            if key:
                canvas.area(x, 0, width, 1).mark(Press(key))
            x += width + 2


class Notice(Drawing[str]):
    """A warning that stays up for as long as it is true."""

    def paint(self, canvas: Canvas, subject: str) -> None:
        canvas.fill("orange reverse")
        canvas.area(1, 0, canvas.width - 2, canvas.height).paragraph(0, subject, "orange reverse")

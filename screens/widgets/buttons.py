"""A question's buttons, in as many rows as they need."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from screens.art.colours import GOLD
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.drawing import Drawing
from screens.widgets.pool import Pool


class Button(NamedTuple):
    label: str
    target: Hashable
    key: str = ""
    focused: bool = False
    inactive: bool = False
    seat: int | None = None  # It wears that player's colour.

    @property
    def text(self) -> str:
        label = f"{self.key} {self.label}".strip()
        return f"▸{label}◂" if self.focused else f"({label})" if self.inactive else f" {label} "


class ButtonView(Drawing[Button]):
    def paint(self, canvas: Canvas, subject: Button) -> None:
        if subject.focused or subject.inactive:
            canvas.put(0, 0, subject.text, chip(GOLD) if subject.focused else "faint")
        elif subject.seat is not None:
            canvas.put(0, 0, subject.text, seat_chip(subject.seat))
        else:
            canvas.put(0, 0, subject.text, "on shade")
            canvas.put(1, 0, subject.key, "bold gold on shade")
        canvas.mark(subject.target)


class Buttons(Pool[Button]):
    """Past its `max-height` it scrolls, and follows the focus."""

    member = ButtonView

    def shape(self, subject: Button) -> int:
        return cell_len(subject.text)

    def places(self, width: int) -> Sequence[Region]:
        places: list[Region] = []
        x = y = 0
        for cells in map(self.shape, self.subjects):
            if x and x + cells >= width:  # The last column is the scroll bar's.
                x, y = 0, y + 1
            places.append(Region(x, y, cells, 1))
            x += cells + 1
        return places

    def show(self, subjects: Sequence[Button]) -> None:
        super().show(subjects)
        for button, place in zip(subjects, self.places(self.size.width), strict=True):
            if button.focused and self.max_scroll_y:
                self.scroll_to_region(place, animate=False, immediate=True)

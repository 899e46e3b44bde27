"""A fighter's panel beside the cage, which grows line by line and never cuts one short."""

from collections.abc import Hashable, Sequence

from rich.cells import cell_len

from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SNOW, darker, lighter
from screens.play.looks import CardTarget, Face, SeatTarget
from screens.widgets.canvas import Canvas, seat_chip
from screens.widgets.card import Card, card_fit, draw_card
from screens.widgets.text import wrap

# A panel lies on a picture, so its inks are the same in every theme.
PLAIN, DIM, GOOD, BAD = SNOW, "#b4b7c4", "#8fe39a", "#ff9a8c"
BRIGHT = f"bold {GOLD}"


class Panel:
    def __init__(self, canvas: Canvas, seat: int, name: str, badge: str = "") -> None:
        self.canvas, self._y = canvas, 0
        self._paper = darker(lighter(SEAT_COLOURS[seat], 0.2), 0.84)
        title = self.rows(1)
        title.fill(seat_chip(seat))
        title.put(1, 0, name, seat_chip(seat))
        title.mark(SeatTarget(seat))
        if badge and cell_len(name + badge) + 2 < title.width:
            title.right(0, f" {badge} ", f"bold {SNOW} on {NIGHT}")

    @property
    def room(self) -> int:
        return self.canvas.height - self._y

    def rows(self, count: int) -> Canvas:
        """The next rows, blank."""
        area = self.canvas.area(0, self._y, self.canvas.width, count)
        area.fill(f"on {self._paper}")
        self._y += count
        return area

    def write(self, words: str, ink: str = PLAIN, target: Hashable = None) -> Canvas:
        """If all of it fits. Returns where."""
        rows = len(wrap(words, self.canvas.width - 1))
        area = self.rows(rows if rows <= self.room else 0)
        area.area(1, 0, area.width - 1, area.height).paragraph(0, words, ink)
        area.mark(target if area.height else None)
        return area

    def cards(self, cards: Sequence[tuple[str, Face]], spare: int) -> bool:
        """Three abreast, if their names fit and they leave `spare` rows."""
        step = (self.canvas.width + 1) // 3
        height = min(self.room - spare, step * 3 // 4 + 1)
        if (
            height < 6
            or not cards
            or not all(card_fit(face, step - 1, height) for _, face in cards)
        ):
            return False
        area = self.rows(height)
        for place, (card, face) in enumerate(cards):
            slot = area.area(place * step, 0, step - 1, height)
            draw_card(slot, Card(face))
            slot.mark(CardTarget(card))
        return True

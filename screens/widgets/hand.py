"""A hand of cards, fanned so that all of it shows."""

from collections.abc import Hashable
from dataclasses import dataclass

from screens.widgets.canvas import Canvas
from screens.widgets.card import CARD_HEIGHT, CARD_WIDTH, Face, draw_card
from screens.widgets.drawing import Drawing

_NARROWEST = 5  # An edge and four letters: fifteen different cards fit in 80 columns.
_READABLE = 7
_ARROW_ROOM = 3


@dataclass(frozen=True)
class Held:
    face: Face
    spot: Hashable = None
    focused: bool = False
    faded: bool = False


class Hand(Drawing[tuple[Held, ...]]):
    def paint(self, canvas: Canvas, subject: tuple[Held, ...]) -> None:
        roomy = CARD_WIDTH + 2 * (canvas.height - CARD_HEIGHT)
        full = max(CARD_WIDTH, min(roomy, canvas.width // max(1, len(subject))))
        focus = next(
            (index for index, held in enumerate(subject) if held.focused), len(subject) - 1
        )
        if full + _NARROWEST * (len(subject) - 1) - 2 > canvas.width:
            canvas, subject, focus = _window(canvas, subject, focus, full)
        widths = _widths(len(subject), focus, full, canvas.width)
        x = max(0, (canvas.width - sum(widths)) // 2)
        for held, width in zip(subject, widths, strict=True):
            shown = canvas.area(x, 0, width, canvas.height)
            # A card keeps its full size under its neighbour, as in a real fan.
            card = shown.area(0, 0, full, canvas.height)
            draw_card(card, held.face, focused=held.focused, faded=held.faded)
            shown.mark(held.spot)
            x += width


def _widths(count: int, focus: int, full: int, room: int) -> list[int]:
    """The focused card is whole, and the last if there is room. The others share what is left."""
    roomy = 2 * full + _READABLE * (count - 2) <= room
    whole = {focus, count - 1} if roomy else {focus}
    each, spare = divmod(room - full * len(whole), max(1, count - len(whole)))
    shares = (min(full, each + (index < spare)) for index in range(count))
    return [full if index in whole else next(shares) for index in range(count)]


def _window(
    canvas: Canvas, cards: tuple[Held, ...], focus: int, full: int
) -> tuple[Canvas, tuple[Held, ...], int]:
    """The cards around the focus, with a count of the rest at each side."""
    inner = canvas.area(_ARROW_ROOM, 0, canvas.width - 2 * _ARROW_ROOM, canvas.height)
    count = 1 + max(0, inner.width - full) // _NARROWEST
    first = min(max(0, focus - count // 2), len(cards) - count)
    if first:
        canvas.put(0, canvas.height // 2, f"◂{first}", "bold gold")
    if after := len(cards) - first - count:
        canvas.right(canvas.height // 2, f"{after}▸", "bold gold")
    return inner, cards[first : first + count], focus - first

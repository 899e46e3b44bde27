"""A row of cards. However many there are, every name is whole."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import ceil

from rich.cells import cell_len

from screens.play.looks import Face
from screens.widgets.canvas import Canvas, chip
from screens.widgets.card import card_width, draw_card, draw_card_back, name_lines
from screens.widgets.drawing import Drawing
from screens.widgets.text import first_fitting, fit

_NARROWEST = 5


@dataclass(frozen=True)
class HandCard:
    face: Face | None  # None lies face down.
    target: Hashable = None
    key: str = ""
    focused: bool = False
    faded: bool = False
    gap_before: bool = False


class Hand(Drawing[tuple[HandCard, ...]]):
    def paint(self, canvas: Canvas, subject: tuple[HandCard, ...]) -> None:
        draw_hand(canvas, subject)


def draw_hand(canvas: Canvas, cards: tuple[HandCard, ...]) -> None:
    """Whole cards; or narrow ones with their names on two rows; or one card beside a list."""
    places = len(cards) + sum(card.gap_before for card in cards) / 3
    step = min(card_width(canvas.height) + 1, int((canvas.width + 1) / places))
    faces = [card.face for card in cards if card.face]
    if step >= _NARROWEST and all(name_lines(face, step - 1) for face in faces):
        _draw_row(canvas, cards, step, name_rows=0)
    elif canvas.height >= 5 and all(_name(face, 2 * step - 1) for face in faces):
        _draw_row(canvas, cards, step, name_rows=2)
    else:
        _draw_list(canvas, cards)


def _name(face: Face, width: int) -> str:
    return first_fitting(width, face.name, face.short_name)


def _draw(place: Canvas, card: HandCard, *, named: bool = True) -> None:
    if card.face:
        draw_card(
            place, card.face, key=card.key, focused=card.focused, faded=card.faded, named=named
        )
    else:
        draw_card_back(place)
    place.mark(card.target)


def _draw_row(canvas: Canvas, cards: tuple[HandCard, ...], step: int, name_rows: int) -> None:
    gap, height = step // 3, canvas.height - name_rows
    x = (canvas.width + 1 - step * len(cards) - gap * sum(c.gap_before for c in cards)) // 2
    for index, card in enumerate(cards):
        x += gap * card.gap_before
        _draw(canvas.area(x, 0, step - 1, height), card, named=not name_rows)
        if name_rows and card.face:
            name = _name(card.face, 2 * step - 1)
            left = max(0, min(x + (step - 1 - cell_len(name)) // 2, canvas.width - cell_len(name)))
            canvas.put(left, height + index % name_rows, name, _ink(card))
        x += step


def _draw_list(canvas: Canvas, cards: tuple[HandCard, ...]) -> None:
    focus = next((index for index, card in enumerate(cards) if card.focused), 0)
    side = card_width(canvas.height)
    _draw(canvas.area(0, 0, side, canvas.height), cards[focus])
    room, rows = canvas.width - side - 1, canvas.height
    corner = max(cell_len(card.face.corner) for card in cards if card.face)
    longest = max(cell_len(card.face.short_name or card.face.name) for card in cards if card.face)
    columns = max(1, min(ceil(len(cards) / rows), room // (corner + longest + 4)))
    width, first = room // columns, focus - focus % (columns * rows)
    for index, card in enumerate(cards[first : first + columns * rows]):
        if face := card.face:
            line = canvas.area(side + 1 + index // rows * width, index % rows, width - 1, 1)
            key = "✗" if card.faded else card.key or " "
            x = line.put(0, 0, f"{key} {face.corner:{corner}}", chip(face.colour)) + 1
            name = _name(face, line.width - x) or fit(face.name, line.width - x)
            x = line.put(x, 0, name, _ink(card)) + 1
            line.put(x, 0, first_fitting(line.width - x, *face.tags), "faint")
            line.mark(card.target)
    if len(cards) > first + columns * rows:
        canvas.right(rows - 1, "▸", "bold gold")


def _ink(card: HandCard) -> str:
    return "bold reverse" if card.focused else "faint" if card.faded else "bold"

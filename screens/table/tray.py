"""The rows under the board: the hand, the question with its buttons, the curtain and the news.

They are one drawing. As widgets of their own they changed size on most keys, and Textual's
layouts for that took a third of a key's time.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region

from screens.table.board import Cards
from screens.table.buttons import buttons_height, draw_buttons
from screens.table.curtain import curtain_height, draw_curtain
from screens.table.tray_model import TrayModel
from screens.widgets.canvas import Canvas
from screens.widgets.card import card_width
from screens.widgets.drawing import Drawing
from screens.widgets.hand import draw_hand
from screens.widgets.inputs import TextInput
from screens.widgets.log import draw_news
from screens.widgets.text import wrap

_DETAIL_ROWS = 2
_LOWEST_HAND, _TALLEST_HAND = 3, 11
_ROWS_UNDER_A_HAND = 4
_PROMPT_WIDTH = 34  # The least that a question needs, to sit beside the cards.
_LONGEST_TYPED = 120


class Places(NamedTuple):
    hands: Sequence[tuple[Region, Cards]]
    lines: Region
    curtain: Region
    box: Region
    buttons: Region
    detail: Region
    news: Region


class Tray(Drawing[TrayModel]):
    """Its height depends on the window alone."""

    def __init__(self) -> None:
        super().__init__()
        self.box = TextInput(_LONGEST_TYPED)

    def compose(self) -> ComposeResult:
        yield self.box

    def show(self, subject: TrayModel | None) -> None:
        super().show(subject)
        placeholder = subject.placeholder if subject else None
        self.box.display = typing = placeholder is not None
        self.box.placeholder = placeholder or ""
        if subject and typing:
            place = lay_out(subject, *self.size).box
            self.box.styles.offset, self.box.styles.width = place.offset, place.width
        else:
            self.box.clear()
        self.screen.set_focus(self.box if typing else None, scroll_visible=False)

    def on_resize(self) -> None:
        self.show(self.subject)

    def paint(self, canvas: Canvas, subject: TrayModel) -> None:
        places, names = lay_out(subject, canvas.width, canvas.height), subject.names
        for place, cards in places.hands:
            draw_hand(canvas.area(*place), cards)
        y = 0
        for text, ink in subject.lines:
            y = canvas.area(*places.lines).paragraph(y, text, ink, names)
        if subject.handover:
            draw_curtain(canvas.area(*places.curtain), subject.handover)
        draw_buttons(canvas.area(*places.buttons), subject.buttons)
        detail, ink = subject.detail
        canvas.area(*places.detail).paragraph(0, detail, f"grey {ink}", names)
        draw_news(canvas.area(*places.news), subject.news, names)


def lay_out(model: TrayModel, width: int, height: int) -> Places:
    """The cards sit beside the words when both fit, and otherwise above them."""
    left, right = model.cards, model.cards_right
    if not left:
        return _stacked(model, Region(0, 0, width, height), [])
    step = card_width(height - 1) + 1
    if right:  # Two sides face each other across the words, even if that takes slimmer cards.
        spare = (width - 2 - _PROMPT_WIDTH) // len(left + right)
        step = min(step, max(spare, card_width(0) + 1))
    if width - step * len(left + right) - 2 >= _PROMPT_WIDTH + 10 * (not right):
        near = Region(1, 1, step * len(left), height - 1)
        far = Region(width - step * len(right), 1, step * len(right), height - 1)
        words = Region(near.right, 1, far.x - bool(right) - near.right, height - 1)
        return _stacked(model, words, [(near, left), (far, right)][: 1 + bool(right)])
    if right:
        left = (*left, replace(right[0], gap_before=True), *right[1:])
    rows = height - max(_ROWS_UNDER_A_HAND, sum(_heights(model, width)))
    above, words = Region(0, 0, width, height).split_horizontal(
        max(_LOWEST_HAND, min(rows, _TALLEST_HAND))
    )
    return _stacked(model, words, [(above, left)])


def _heights(model: TrayModel, width: int, room: int = 0) -> list[int]:
    """Of the parts before the news, in the order of `Places`. Buttons take any `room` left."""
    inner = width - 2
    usual_detail = max((len(wrap(detail, inner)) for detail in model.details), default=0)
    detail = max(min(usual_detail, _DETAIL_ROWS), len(wrap(model.detail.text, inner)))
    above = [
        sum(len(wrap(line.text, inner)) for line in model.lines),
        curtain_height(model.handover, width) if model.handover else 0,
        int(model.placeholder is not None),
    ]
    return [*above, buttons_height(model.buttons, inner, room - sum(above) - detail), detail]


def _stacked(model: TrayModel, rest: Region, hands: Sequence[tuple[Region, Cards]]) -> Places:
    parts = []
    for height in _heights(model, rest.width, rest.height):
        part, rest = rest.split_horizontal(height)
        parts.append(part)
    lines, _, box, buttons, detail, news = (it.shrink((0, 1, 0, 1)) for it in (*parts, rest))
    return Places(hands, lines, parts[1], box, buttons, detail, news)

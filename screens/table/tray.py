"""The rows under the board: the hand, the question with its buttons, the curtain and the news."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from math import sin
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.geometry import Size

from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SNOW, darker
from screens.art.picture import Picture, art
from screens.table.board import Cards
from screens.table.log import Entry
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.card import card_width
from screens.widgets.drawing import Drawing
from screens.widgets.hand import Hand
from screens.widgets.inputs import TextInput
from screens.widgets.log import News
from screens.widgets.page import Text
from screens.widgets.text import in_colours, wrap

_BUTTON_ROWS = 2
_DETAIL_ROWS = 2
_LOWEST_HAND = 3
_PROMPT_WIDTH = 34  # The least that a question needs, to sit beside the cards.
_LONGEST_TYPED = 120


class Line(NamedTuple):
    text: str
    style: str = ""


@dataclass(frozen=True)
class Pick:
    """The target of the question's choice with this index."""

    index: int


@dataclass(frozen=True)
class KeyTarget:
    """The target of something that stands for a key."""

    key: str


@dataclass(frozen=True)
class Button:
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


class Handover(NamedTuple):
    plea: str
    press: str
    seat: int


@dataclass(frozen=True)
class TrayModel:
    names: Sequence[str]
    lines: tuple[Line, ...] = ()
    cards: Cards = ()
    cards_right: Cards = ()
    placeholder: str | None = None  # Of the text box; None if there is no box.
    buttons: tuple[Button, ...] = ()
    detail: Line = Line("")  # noqa: RUF009 (a tuple)
    details: tuple[str, ...] = ()  # All that the detail could say, so that the cards do not jump.
    handover: Handover | None = None
    news: Sequence[Entry] = ()


class Buttons(Drawing[tuple[Button, ...]]):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return min(_BUTTON_ROWS, len(_rows(self.subject or (), width)))

    def paint(self, canvas: Canvas, subject: tuple[Button, ...]) -> None:
        rows = _rows(subject, canvas.width)
        focus = next((i for i, row in enumerate(rows) if any(each.focused for each in row)), 0)
        first = max(0, focus - canvas.height + 1)
        for y, row in enumerate(rows[first : first + canvas.height]):
            x = 0
            for button in row:
                x = _draw_button(canvas, x, y, button) + 1
        if first:
            canvas.right(0, "▴", "gold")
        if first + canvas.height < len(rows):
            canvas.right(canvas.height - 1, "▾", "gold")


class Curtain(Drawing[Handover]):
    """It comes before every secret. The public table stays in sight above it."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 3 + len(wrap(self.subject.plea, width - 8)) if self.subject else 0

    def paint(self, canvas: Canvas, subject: Handover) -> None:
        canvas.illustrate(art(_drapes, SEAT_COLOURS[subject.seat]))
        lines = wrap(subject.plea, canvas.width - 8)
        top = (canvas.height - len(lines)) // 2
        for y, line in enumerate(lines, top):
            canvas.centre(y, f"  {line}  ", f"bold {SNOW} on {NIGHT}")
        width = cell_len(subject.press) + 4
        button = canvas.area((canvas.width - width) // 2, top + len(lines), width, 1)
        button.put(0, 0, f"  {subject.press}  ", chip(SNOW))
        button.mark(KeyTarget(str(subject.seat + 1)))


class Tray(Container):
    """Its height depends on the window alone. The cards sit beside the words when both fit."""

    def __init__(self) -> None:
        super().__init__()
        self.hand, self.hand_right = Hand(id="hand"), Hand(id="hand-right")
        self.box = TextInput(_LONGEST_TYPED)
        self._lines, self._detail = Text(id="lines"), Text(id="detail")
        self._buttons, self._curtain, self._news = Buttons(), Curtain(), News()
        self._model = TrayModel(())

    def compose(self) -> ComposeResult:
        yield from (self.hand, self.hand_right, self._lines, self._curtain, self.box)
        yield from (self._buttons, self._detail, self._news)

    def show(self, model: TrayModel) -> None:
        self._model, names = model, model.names
        width = self._lay_cards(model.cards, model.cards_right)
        lines = (in_colours(text, names, style) for text, style in model.lines if text)
        self._lines.show(Content("\n").join(lines))
        self._show_box(model.placeholder)
        self._buttons.show(model.buttons or None)
        self._curtain.show(model.handover)
        self._detail.show(
            in_colours(model.detail.text or " " * bool(model.details), names, model.detail.style)
        )
        rows = max((len(wrap(detail, width - 2)) for detail in model.details), default=0)
        self._detail.styles.min_height = min(_DETAIL_ROWS, rows)
        self._news.show((model.news, names))
        # Textual gives a fraction its most, not its least, once there are no rows left to share.
        words = sum(len(wrap(text, width - 2)) for text, _ in model.lines)
        words += min(_BUTTON_ROWS, len(_rows(model.buttons, width - 2)))
        words += max(min(_DETAIL_ROWS, rows), len(wrap(model.detail.text, width - 2)))
        self.set_class(words + _LOWEST_HAND >= self.size.height, "-crowded")

    def on_resize(self) -> None:
        self.show(self._model)

    def _lay_cards(self, left: Cards, right: Cards) -> int:
        """Return the width that is left for the words."""
        width, height = self.size
        step = card_width(height - 1) + 1
        if right:  # Two sides face each other across the words, even if that takes slimmer cards.
            spare = (width - 2 - _PROMPT_WIDTH) // len(left + right)
            step = min(step, max(spare, card_width(0) + 1))
        room = width - step * len(left + right) - 2
        beside = bool(left) and room >= _PROMPT_WIDTH + 10 * (not right)
        self.set_class(beside, "-beside")
        if right and not beside:
            left, right = (*left, replace(right[0], gap_before=True), *right[1:]), ()
        for hand, cards in ((self.hand, left), (self.hand_right, right)):
            hand.show(cards or None)
            hand.display = bool(cards)
            hand.styles.width = step * len(cards) + 1 if beside else "100%"
        return room if beside else width

    def _show_box(self, placeholder: str | None) -> None:
        self.box.display = typing = placeholder is not None
        self.box.placeholder = placeholder or ""
        if not typing:
            self.box.clear()
        self.screen.set_focus(self.box if typing else None, scroll_visible=False)


def _rows(buttons: tuple[Button, ...], width: int) -> list[list[Button]]:
    rows: list[list[Button]] = []
    room = 0
    for button in buttons:
        if cell_len(button.text) > room:
            rows.append([])
            room = width - 1  # The last column is for the arrows that show more rows.
        rows[-1].append(button)
        room -= cell_len(button.text) + 1
    return rows


def _draw_button(canvas: Canvas, x: int, y: int, button: Button) -> int:
    usual = "on shade" if button.seat is None else seat_chip(button.seat)
    ink = chip(GOLD) if button.focused else "faint" if button.inactive else usual
    end = canvas.put(x, y, button.text, ink)
    if ink == "on shade":
        canvas.put(x + 1, y, button.key, "bold gold on shade")
    canvas.area(x, y, end - x, 1).mark(button.target)
    return end


def _drapes(width: int, height: int, colour: str) -> Picture:
    folds = [darker(colour, 0.35 + round(sin(x * 0.9) * 2) / 10) for x in range(width)]
    picture = Picture.of([list(folds) for _ in range(height)])
    picture.box(0, 0, width, 1, GOLD)
    for x in range(0, width, 7):
        picture.box(x + 4, height - 1, 3, 1, None)
    return picture

"""The words under the board: what has just happened, what is asked, and the ways to answer."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import sin
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SNOW, darker
from screens.art.picture import Picture, art
from screens.widgets.buttons import Button, Buttons
from screens.widgets.canvas import Canvas, Label, chip
from screens.widgets.drawing import Drawing, Steady
from screens.widgets.inputs import TextInput
from screens.widgets.page import Text
from screens.widgets.text import in_colours, wrap

_LONGEST_TYPED = 120


class Handover(NamedTuple):
    plea: str
    press: str
    target: Hashable  # What a click on `press` stands for.
    seat: int | None  # Whose colour it wears. None is for the whole table.


class Curtain(Drawing[Handover]):
    """It comes before every secret. The public table stays in sight above it."""

    def paint(self, canvas: Canvas, subject: Handover) -> None:
        colour = "#7fd48a" if subject.seat is None else SEAT_COLOURS[subject.seat]
        canvas.illustrate(art(_drapes, colour))
        top = (canvas.height - 1) // 2
        canvas.centre(top, f" {subject.plea} ", f"bold {SNOW} on {NIGHT}")
        button = Label(f"  {subject.press}  ", chip(SNOW), subject.target)
        canvas.label((canvas.width - cell_len(button.text)) // 2, top + 1, button)


class Line(NamedTuple):
    text: str
    style: str = ""


class Box(NamedTuple):
    example: str
    masked: bool


@dataclass(frozen=True)
class PromptModel:
    lines: tuple[Line, ...] = ()
    handover: Handover | None = None
    box: Box | None = None
    buttons: tuple[Button, ...] = ()
    detail: Line | None = None
    details: tuple[str, ...] = ()  # All that the detail could say within this question.


class Detail(Static, Steady):
    """As tall as the longest that it could say, so that nothing moves with the focus."""

    def __init__(self) -> None:
        super().__init__(markup=False)
        self._texts: set[str] = set()

    def show(self, content: Content, others: tuple[str, ...]) -> None:
        rows, self._texts = self._rows(self.size.width), {content.plain, *others}
        self.update(content, layout=rows != self._rows(self.size.width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._rows(width)

    def _rows(self, width: int) -> int:
        return max((len(wrap(text, width)) for text in self._texts), default=0)


class Prompt(Vertical, Steady):
    def __init__(self) -> None:
        super().__init__()
        self.box, self.buttons = TextInput(_LONGEST_TYPED), Buttons()
        self._words, self._curtain, self._detail = Text(), Curtain(), Detail()

    def compose(self) -> ComposeResult:
        yield from (self._words, self._curtain, self.box, self.buttons, self._detail)

    def show(self, model: PromptModel, names: tuple[str, ...]) -> None:
        lines = (in_colours(text, names, style) for text, style in model.lines if text)
        self._words.show(Content("\n").join(lines))
        self._curtain.show(model.handover)
        self._curtain.display = model.handover is not None
        self.buttons.show(model.buttons)
        text, style = model.detail or Line("")
        self._detail.show(in_colours(text, names, style), model.details)
        self.box.display = model.box is not None
        if model.box != (self.box.placeholder, self.box.password):  # It was typed for another.
            self.box.clear()
        if model.box:
            self.box.placeholder, self.box.password = model.box
        self.screen.set_focus(self.box if model.box else None, scroll_visible=False)


def _drapes(width: int, height: int, colour: str) -> Picture:
    folds = [darker(colour, 0.35 + round(sin(x * 0.9) * 2) / 10) for x in range(width)]
    picture = Picture.of([list(folds) for _ in range(height)])
    picture.box(0, 0, width, 1, GOLD)
    for x in range(0, width, 7):
        picture.box(x + 4, height - 1, 3, 1, None)
    return picture

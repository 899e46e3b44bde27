"""The base of the widgets that paint themselves on a canvas."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.segment import Segment
from textual.events import Click
from textual.message import Message
from textual.strip import Strip

from screens.themes import style_of
from screens.widgets.canvas import Canvas
from screens.widgets.pane import Pane

T = TypeVar("T")


@dataclass
class Picked(Message):
    """A click on something that a drawing marked."""

    spot: Hashable


class Drawing(Pane, Generic[T]):
    """Shows one value, and is repainted in place when that value changes."""

    subject: T | None = None
    _canvas: Canvas | None = None

    def paint(self, canvas: Canvas, subject: T) -> None:
        raise NotImplementedError

    def show(self, subject: T | None) -> None:
        """None leaves it blank, with no trace of what it showed."""
        if subject != self.subject:
            self.subject = subject
            self.repaint()

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        canvas, theme = self._painted(), self.app.theme
        if y >= canvas.height:
            return Strip.blank(canvas.width, style_of(theme, ""))
        segments = [Segment(text, style_of(theme, ink)) for text, ink in canvas.runs(y)]
        return Strip(segments, canvas.width)

    def on_click(self, click: Click) -> None:
        offset = click.get_content_offset(self)
        # A double click must not run on into whatever the first one brought up.
        if offset and click.chain == 1 and (spot := self._painted().spot_at(*offset)) is not None:
            self.post_message(Picked(spot))

    def _painted(self) -> Canvas:
        if self._canvas is None or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = Canvas(*self.size)
            if self.subject is not None and self.size.area:
                self.paint(self._canvas, self.subject)
        return self._canvas

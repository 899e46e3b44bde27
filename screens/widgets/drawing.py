"""The base of the widgets that paint themselves on a canvas."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual.events import Click
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip

from screens.widgets.canvas import Canvas
from screens.widgets.pane import Pane, inker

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

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas = self._painted()
        inked = inker(self, canvas.width)
        return [inked(canvas.runs(y)).crop(*crop.column_span) for y in crop.line_range]

    def on_click(self, click: Click) -> None:
        # A double click must not run on into whatever the first one brought up.
        if click.chain == 1 and (spot := self._painted().spot_at(*click.offset)) is not None:
            self.post_message(Picked(spot))

    def _painted(self) -> Canvas:
        size = self.region.size
        if self._canvas is None or (self._canvas.width, self._canvas.height) != size:
            self._canvas = Canvas(*size)
            inside = size.region.shrink(self.styles.padding)
            if self.subject is not None and inside.area:
                self.paint(self._canvas.area(*inside), self.subject)
        return self._canvas

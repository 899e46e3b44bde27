"""The base of the widgets that paint themselves on a canvas."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from rich.segment import Segment
from textual.color import Color
from textual.events import Click
from textual.filter import LineFilter
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip

from screens.themes import THEMES, style_of
from screens.widgets.canvas import Canvas, Runs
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
        canvas = self._painted()
        return _strip(canvas.runs(y), canvas.width, self.app.theme)

    def render_lines(self, crop: Region) -> list[Strip]:
        """With no border or padding to add, Textual's styling of each line would only cost time."""
        if any(self.styles.gutter):
            return super().render_lines(crop)
        canvas, theme, filters = self._painted(), self.app.theme, tuple(self.get_line_filters())
        return [
            _filtered(canvas.runs(y), canvas.width, theme, filters).crop(*crop.column_span)
            for y in crop.line_range
        ]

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


def _strip(runs: Runs, width: int, theme: str) -> Strip:
    return Strip([Segment(text, style_of(theme, ink)) for text, ink in runs], width)


@lru_cache(maxsize=256)  # Most rows of a repaint are as they were.
def _filtered(runs: Runs, width: int, theme: str, filters: tuple[LineFilter, ...]) -> Strip:
    strip, paper = _strip(runs, width, theme), Color.parse(THEMES[theme].variables["paper"])
    for each in filters:
        strip = strip.apply_filter(each, paper)
    return strip

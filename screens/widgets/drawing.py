"""The base of the widgets that paint themselves on a canvas."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import ne
from typing import Generic, TypeVar

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.events import Click, MouseMove
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from screens.art.picture import Art
from screens.widgets.canvas import PAPER, PIXELS, Canvas, Cell, is_tail
from screens.widgets.themes import THEMES, style_of
from seeds.glyphs import in_ascii

T = TypeVar("T")


@dataclass
class Clicked(Message):
    target: Hashable


@dataclass
class Hovered(Message):
    """The pointer has come onto something that a drawing marked, or left it for None."""

    target: Hashable


class AsciiFilter(LineFilter):
    """Turns everything on its way to the terminal into plain characters."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [part._replace(text=in_ascii(part.text, self._encoding)) for part in segments]


class Drawing(Widget, Generic[T]):
    """Shows one value, and is repainted in place when that value changes.

    The style sheet places it and pads it. Its colours are the theme's variables, named as inks.
    """

    # It never scrolls, and Textual's own would lay the screen out again after each change of size.
    virtual_size = Reactive(Size(0, 0))
    subject: T | None = None
    _canvas: Canvas | None = None
    _hovered: Hashable = None

    def paint(self, canvas: Canvas, subject: T) -> None:
        raise NotImplementedError

    def show(self, subject: T | None) -> None:
        """None leaves it blank, with no trace of what it showed."""
        if subject == self.subject:
            return
        before, self.subject, self._canvas = self._canvas, subject, None
        size_is_settled = before and (before.width, before.height) == self.outer_size
        if before is None or self.styles.is_auto_height or not size_is_settled:
            self.refresh(layout=self.styles.is_auto_height)
        elif changes := list(_changes(before, self._painted())):
            self.refresh(*(part.translate(-self.content_offset) for part in changes))

    @property
    def marks(self) -> list[tuple[Region, Hashable]]:
        """Each target that it shows, and where on the screen."""
        return [(area.translate(self.region.offset), it) for area, it in self._painted().marks]

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas, theme, filters = self._painted(), self.app.theme, tuple(self.get_line_filters())
        return [
            _strip(tuple(canvas.cells[y]), theme, filters).crop(*crop.column_span)
            if y < canvas.height  # Textual may ask for more during a resize.
            else Strip.blank(crop.width)
            for y in crop.line_range
        ]

    def on_click(self, click: Click) -> None:
        # A double click must not run on into whatever the first one brought up.
        if click.chain == 1 and (target := self._painted().target_at(*click.offset)) is not None:
            self.post_message(Clicked(target))

    def on_mouse_move(self, move: MouseMove) -> None:
        self._hover(self._painted().target_at(*move.offset))

    def on_leave(self) -> None:
        self._hover(None)

    def _hover(self, target: Hashable) -> None:
        if target != self._hovered:
            self._hovered = target
            self.post_message(Hovered(target))

    def _painted(self) -> Canvas:
        size = self.outer_size
        if self._canvas is None or (self._canvas.width, self._canvas.height) != size:
            plain = any(isinstance(each, AsciiFilter) for each in self.get_line_filters())
            self._canvas = Canvas(*size, plain=plain)
            inside = size.region.shrink(self.styles.padding)
            if self.subject is not None and inside.area:
                self.paint(self._canvas.area(*inside), self.subject)
        return self._canvas


class Illustration(Drawing[Art]):
    def paint(self, canvas: Canvas, subject: Art) -> None:
        canvas.illustrate(subject)


def _changes(before: Canvas, after: Canvas) -> Iterator[Region]:
    """In each row, from the first cell that differs to the last, with any wide character whole."""
    for y, (old, new) in enumerate(zip(before.cells, after.cells, strict=True)):
        if old != new:
            differs = list(map(ne, old, new))
            first, stop = differs.index(True), len(differs) - differs[::-1].index(True)
            first -= is_tail(new, first)
            yield Region(first, y, stop + is_tail(new, stop) - first, 1)


@lru_cache(maxsize=256)  # Most rows of a repaint are as they were.
def _strip(cells: tuple[Cell, ...], theme: str, filters: tuple[LineFilter, ...]) -> Strip:
    segments: list[Segment] = []
    for segment in map(_segments_for(theme, filters), cells):
        if segments and segments[-1].style is segment.style:  # Comparing styles is slow.
            segments[-1] = Segment(segments[-1].text + segment.text, segment.style)
        else:
            segments.append(segment)
    return Strip(segments, len(cells))


@lru_cache(maxsize=4)
def _segments_for(theme: str, filters: tuple[LineFilter, ...]) -> Callable[[Cell], Segment]:
    background = Color.parse(THEMES[theme].variables[PAPER])
    styles: dict[Style | None, Style | None] = {}  # One object for each.

    @lru_cache(maxsize=8192)
    def segment_for(cell: Cell) -> Segment:
        glyph, ink, paper = cell
        if glyph == PIXELS and ink == paper:
            glyph = " "
        elif glyph == PIXELS and ink == PAPER:  # A terminal's own background is no ink.
            glyph, ink, paper = "▄", paper, ink
        segments = [Segment(glyph, style_of(theme, ink, paper))]
        for each in filters:
            segments = each.apply(segments, background)
        text, style, _ = segments[0]
        return Segment(text, styles.setdefault(style, style))

    return segment_for

"""The base of the widgets that paint themselves on a canvas."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Generic, TypeVar

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.containers import Horizontal
from textual.events import Click, MouseEvent, MouseMove
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from screens.art.picture import Art
from screens.glyphs import in_ascii
from screens.widgets.canvas import PAPER, PIXELS, Canvas
from screens.widgets.themes import THEMES, style_of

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


class Steady(Widget):
    """Spares the screen the work that Textual would do for changes that touch nothing else."""

    # Textual's own lays the screen out and paints it a second time after each change of size.
    virtual_size = Reactive(Size(0, 0), repaint=False)

    def set_own_class(self, add: bool, name: str) -> None:
        """For a class that styles none of its children, which `set_class` would all restyle."""
        if add != self.has_class(name):
            self.set_class(add, name, update=False)
            self.app.stylesheet.apply(self)


class Across(Horizontal, Steady):
    """A row of widgets."""


class Drawing(Steady, Generic[T]):
    """Shows one value, and is repainted in place when that value changes.

    The style sheet places it and pads it. Its colours are the theme's variables, named as inks.
    """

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
        if before is None or (before.width, before.height) != self.outer_size:
            self.refresh()
        else:
            pairs = enumerate(zip(before.rows, self._painted().rows, strict=True))
            if changed := [Region(0, y, before.width, 1) for y, (old, new) in pairs if old != new]:
                self.refresh(*(row.translate(-self.content_offset) for row in changed))

    @property
    def marks(self) -> list[tuple[Region, Hashable]]:
        """Each target that it shows, and where on the screen."""
        return [(area.translate(self.region.offset), it) for area, it in self._painted().marks]

    def render_lines(self, crop: Region) -> list[Strip]:
        canvas, theme, filters = self._painted(), self.app.theme, tuple(self.get_line_filters())
        strips = []
        for y in crop.line_range:
            row = canvas.rows[y] if y < canvas.height else None  # During a resize there are more.
            strip = (
                _strip(tuple(map(tuple, row)), theme, filters) if row else Strip.blank(crop.right)
            )
            strips.append(strip.crop(*crop.column_span))
        return strips

    def on_click(self, click: Click) -> None:
        # A double click must not run on into whatever the first one brought up.
        if click.chain == 1 and (target := self._target_under(click)) is not None:
            self.post_message(Clicked(target))

    def on_mouse_move(self, move: MouseMove) -> None:
        self._hover(self._target_under(move))

    def on_leave(self) -> None:
        self._hover(None)

    def _target_under(self, pointer: MouseEvent) -> Hashable:
        return self._painted().target_at(*(pointer.screen_offset - self.region.offset))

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


@lru_cache(maxsize=128)  # Most rows of a repaint are as they were.
def _strip(row: tuple[tuple[str, ...], ...], theme: str, filters: tuple[LineFilter, ...]) -> Strip:
    segment_for = _segments_for(theme, filters)
    texts: list[str] = []
    styles: list[Style | None] = []
    for cell, run in groupby(zip(*row, strict=True)):
        text, style, _ = segment_for(*cell)
        if not styles or styles[-1] is not style:  # Comparing styles is slow.
            texts.append("")
            styles.append(style)
        texts[-1] += text * len(list(run))
    return Strip(map(Segment, texts, styles), len(row[0]))


@lru_cache(maxsize=4)
def _segments_for(
    theme: str, filters: tuple[LineFilter, ...]
) -> Callable[[str, str, str], Segment]:
    background = Color.parse(THEMES[theme].variables[PAPER])
    styles: dict[Style | None, Style | None] = {}  # One object for each.

    @lru_cache(maxsize=8192)
    def segment_for(glyph: str, ink: str, paper: str) -> Segment:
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

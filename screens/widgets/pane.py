"""Widgets that never scroll, and so skip the layout and the styling that Textual would add."""

from collections.abc import Callable
from functools import lru_cache

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from screens.themes import THEMES, style_of
from screens.widgets.canvas import Runs


class Pane(Widget):
    """Bare paper. A style sheet can place it and pad it, but gives it no colour or border."""

    # Textual's own asks for a second layout after each change of size, in case of scrollbars.
    virtual_size = Reactive(Size(0, 0), repaint=False)

    def render_lines(self, crop: Region) -> list[Strip]:
        return paper(self, crop)


class SideBySide(Pane):
    DEFAULT_CSS = "SideBySide { layout: horizontal; width: 1fr; height: 1fr; overflow: hidden; }"


def paper(widget: Widget, crop: Region) -> list[Strip]:
    return [inker(widget, crop.width)(((" " * crop.width, ""),))] * crop.height


def inker(widget: Widget, width: int) -> Callable[[Runs], Strip]:
    """What turns a row into the terminal's line, in today's theme."""
    theme, filters = widget.app.theme, tuple(widget.get_line_filters())
    return lambda runs: _strip(runs, width, theme, filters)


@lru_cache(maxsize=256)  # Most rows of a repaint are as they were.
def _strip(runs: Runs, width: int, theme: str, filters: tuple[LineFilter, ...]) -> Strip:
    segments = [Segment(text, style_of(theme, ink)) for text, ink in runs]
    background = Color.parse(THEMES[theme].variables["paper"])
    for each in filters:
        segments = each.apply(segments, background)
    return Strip(segments, width)

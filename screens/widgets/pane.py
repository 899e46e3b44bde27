"""Widgets that never scroll, and so are laid out in one pass."""

from textual.geometry import Size
from textual.reactive import Reactive
from textual.widget import Widget


class Pane(Widget):
    # Textual's own asks for a second layout after each change of size, in case of scrollbars.
    virtual_size = Reactive(Size(0, 0), repaint=False)


class SideBySide(Pane):
    DEFAULT_CSS = "SideBySide { layout: horizontal; width: 1fr; height: 1fr; overflow: hidden; }"

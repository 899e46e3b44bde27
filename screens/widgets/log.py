"""The match's log."""

from collections.abc import Sequence
from itertools import takewhile

from rich.cells import set_cell_size
from rich.text import Text
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from screens.play.log import Entry
from screens.widgets.canvas import PAPER
from screens.widgets.text import names_in, wrap
from screens.widgets.themes import seat_ink, style_of

_INKS = {"turn": "bold", "fight": "bold gold", None: "grey"}
_MARGINS = {"turn": "", "fight": "", None: "· "}


class Log(ScrollView, can_focus=True):
    """It keeps to its end as it grows. A row is styled only when it is seen, so a long match
    costs a key no more than a short one."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self._names: Sequence[str] = ()
        self._width = 0
        self._rows: list[tuple[int, int]] = []  # Each row's entry, and which line of it.

    def show(self, entries: Sequence[Entry], names: Sequence[str]) -> None:
        width = self.scrollable_content_region.width
        if (entries, width) == (self.entries, self._width):
            return
        pairs = zip(self.entries if width == self._width else (), entries, strict=False)
        kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        self.entries, self._names, self._width = entries, names, width
        while self._rows and self._rows[-1][0] >= kept:
            self._rows.pop()
        for index in range(kept, len(entries)) if width > 0 else ():
            self._rows += ((index, line) for line in range(len(self._lines(entries[index]))))
        self.virtual_size = Size(0, len(self._rows))
        self._to_end()

    def on_resize(self) -> None:
        self.show(self.entries, self._names)
        self._to_end()

    def render_line(self, y: int) -> Strip:
        top = int(self.scroll_y)
        if top + y >= len(self._rows):
            return Strip.blank(self.size.width, self.rich_style)
        index, line = self._rows[top + y]
        if line > y and self.is_vertical_scroll_end:  # Half a sentence is worse than none.
            return Strip.blank(self.size.width, self.rich_style)
        entry = self.entries[index]
        margin = _MARGINS[entry.opens]
        text = f"{' ' * len(margin) if line else margin}{self._lines(entry)[line]}"
        row = Text(set_cell_size(text, self.size.width))
        row.stylize(style_of(self.app.theme, _INKS[entry.opens], PAPER))
        for start, end, seat in names_in(text, self._names):
            row.stylize(style_of(self.app.theme, f"bold {seat_ink(seat)}", PAPER), start, end)
        return Strip(row.render(self.app.console))

    def _lines(self, entry: Entry) -> tuple[str, ...]:
        return wrap(entry.text, self._width - len(_MARGINS[entry.opens]))

    def _to_end(self) -> None:
        self.scroll_end(animate=False, immediate=True, force=True, x_axis=False)
        self.refresh()

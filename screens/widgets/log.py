"""The match's log: whole in a scrolling box, or its latest news in whatever room is left."""

from collections.abc import Hashable, Sequence

from rich.padding import Padding
from rich.text import Text
from textual.widgets import RichLog

from screens.play.log import Entry
from screens.widgets.canvas import PAPER, Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.text import fit, names_in, wrap
from screens.widgets.themes import seat_ink, style_of

_INKS = {"turn": "bold", "fight": "bold gold", None: "grey"}
_INDENTS = {"turn": 0, "fight": 1, None: 2}


class LogView(RichLog):
    """Grouped by turn and by fight, with the players in their colours."""

    def __init__(self, latest: int | None = None) -> None:
        super().__init__(wrap=True, min_width=1, auto_scroll=False)
        self._latest = latest  # How many entries to word again after an undo or a resize.
        self._entries: Sequence[Entry] = ()
        self._names: Sequence[str] = ()
        self._written: Sequence[Entry] = ()
        self._written_for = (0, "")

    def show(self, entries: Sequence[Entry], names: Sequence[str]) -> None:
        self._entries, self._names = entries, names
        now = (self.scrollable_content_region.width, self.app.theme)
        if not now[0] or (entries == self._written and now == self._written_for):
            return
        new = entries[len(self._written) :]
        if now != self._written_for or entries[: len(self._written)] != self._written:
            self.clear()
            new = entries
        for entry in new[-(self._latest or len(new)) :]:
            above = int(entry.opens == "turn" and bool(self.lines))
            self.write(Padding(self._text(entry), (above, 0, 0, _INDENTS[entry.opens])), now[0])
        self._written, self._written_for = entries, now
        self.scroll_end(animate=False, immediate=True)

    def on_resize(self) -> None:  # type: ignore[override]
        self.call_later(lambda: self.show(self._entries, self._names))
        self.scroll_end(animate=False)

    def _text(self, entry: Entry) -> Text:
        text = Text(entry.text, style_of(self.app.theme, _INKS[entry.opens], PAPER))
        for start, end, seat in names_in(entry.text, self._names):
            text.stylize(style_of(self.app.theme, f"bold {seat_ink(seat)}", PAPER), start, end)
        return text


class SideLog(Drawing[tuple[Sequence[Entry], Sequence[str]]]):
    """The end of the log, given with the players' names. A click on it stands for `target`."""

    def __init__(self, target: Hashable) -> None:
        super().__init__()
        self._target = target

    def paint(self, canvas: Canvas, subject: tuple[Sequence[Entry], Sequence[str]]) -> None:
        entries, names = subject
        shown: list[tuple[Entry, Canvas]] = []
        rows = 0
        for entry in reversed(entries):
            page = canvas.area(x := _INDENTS[entry.opens], 0, canvas.width - x, canvas.height)
            if (rows := rows + len(wrap(entry.text, page.width))) > canvas.height:
                break
            shown.append((entry, page))
            rows += entry.opens == "turn"
        y = 0
        for entry, page in reversed(shown):
            y += entry.opens == "turn" and y > 0
            y = page.paragraph(y, entry.text, _INKS[entry.opens], names)
        canvas.mark(self._target)


def draw_news(canvas: Canvas, entries: Sequence[Entry], names: Sequence[str]) -> None:
    """The latest entries that fit whole."""
    page, shown, rows = canvas.area(2, 0, canvas.width - 2, canvas.height), 0, 0
    for entry in reversed(entries):
        if (rows := rows + len(wrap(entry.text, page.width))) > page.height:
            break
        shown += 1
    if entries and not shown:
        entries, shown = [entries[-1]._replace(text=fit(entries[-1].text, page.width))], 1
    y = 0
    for entry in entries[len(entries) - shown :]:
        more = y == 0 and shown < len(entries)
        canvas.put(0, y, "…" if more else "▸" if entry.opens else "·", "gold")
        y = page.paragraph(y, entry.text, _INKS[entry.opens], names)

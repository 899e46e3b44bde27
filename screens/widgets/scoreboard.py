"""A plaque for the winner, over a table of each player's figures."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len

from screens.widgets.canvas import DOUBLE, Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.text import wrap

_PLAQUE_EDGES, _PLAQUE_MARGINS = 3, 12
_WIDEST_GAP = 4


class Column(NamedTuple):
    title: str
    by_seat: tuple[int, ...]

    @property
    def width(self) -> int:
        """No word of the title is broken."""
        return max(map(cell_len, (*self.title.split(), *map(str, self.by_seat))))


@dataclass(frozen=True)
class Sheet:
    headline: str
    reason: str
    ink: str
    names: tuple[str, ...]
    winners: tuple[int, ...]
    columns: tuple[Column, ...]  # Short of room, those before the last are dropped in turn.


class Scoreboard(Drawing[Sheet]):
    def paint(self, canvas: Canvas, subject: Sheet) -> None:
        marks = ["★" if seat in subject.winners else " " for seat in range(len(subject.names))]
        labels = [f"{marks[seat]} {seat + 1} {name}" for seat, name in enumerate(subject.names)]
        label_width = max(map(cell_len, labels))
        room, columns = canvas.width - label_width - 2, list(subject.columns)
        while len(columns) > 1 and sum(column.width + 1 for column in columns) > room:
            del columns[-2]
        needed = sum(column.width for column in columns)
        gap = min(_WIDEST_GAP, (room - needed) // len(columns))
        title_rows = max(len(wrap(column.title, column.width)) for column in columns)
        reason = wrap(subject.reason, canvas.width - 6)
        plaque_rows, table_rows = _PLAQUE_EDGES + len(reason), title_rows + len(labels)
        spare = max(0, canvas.height - plaque_rows - table_rows)
        _draw_plaque(canvas.area(0, spare // 2, canvas.width, plaque_rows), subject, reason)

        x = (canvas.width - label_width - needed - gap * len(columns)) // 2
        top = spare // 2 + plaque_rows + min(1, spare) + title_rows
        inks = ["bold gold" if seat in subject.winners else "" for seat in range(len(labels))]
        for seat, label in enumerate(labels):
            canvas.put(x, top + seat, label, inks[seat])
        x += label_width
        for column in columns:
            cells = canvas.area(x + gap, 0, column.width, canvas.height)
            title = wrap(column.title, column.width)
            for y, line in enumerate(title, top - len(title)):
                cells.right(y, line, "faint")
            for seat, figure in enumerate(column.by_seat):
                cells.right(top + seat, str(figure), inks[seat])
            x += gap + column.width


def _draw_plaque(canvas: Canvas, sheet: Sheet, reason: tuple[str, ...]) -> None:
    width = min(canvas.width - 2, max(map(cell_len, (sheet.headline, *reason))) + _PLAQUE_MARGINS)
    plaque = canvas.area((canvas.width - width) // 2, 0, width, canvas.height)
    inside = plaque.frame(DOUBLE, sheet.ink)
    inside.centre(0, f"★  {sheet.headline}  ★", "bold gold")
    for y, line in enumerate(reason, 1):
        inside.centre(y, line)

"""A fighter's record, which keeps its place for the whole match."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from screens.mma import text
from screens.mma.board.status import Status
from screens.play.looks import SeatTarget, SymbolTarget
from screens.widgets.canvas import Canvas, seat_chip
from screens.widgets.drawing import Drawing


class Part(NamedTuple):
    words: str
    ink: str
    target: Hashable


Record = tuple[tuple[Part, ...], ...]  # The same, in ever fewer words.


class SeatView(Drawing[Record]):
    def paint(self, canvas: Canvas, subject: Record) -> None:
        layouts = (_flowed(parts, canvas.width, below) for parts in subject for below in (2, 0))
        fitting = (it for it in layouts if it[-1][1] < canvas.height)
        for x, y, part in next(fitting, ()):
            place = canvas.area(x, y, cell_len(part.words), 1)
            place.put(0, 0, part.words, part.ink)
            place.mark(part.target)


def record(status: Status, seat: int, habit: str) -> Record:
    voice, fighter, own = status.voice, status.view.fighters[seat], SeatTarget(seat)
    pointer = "▸" if seat == status.actor else " "
    name = Part(f"{pointer}{seat + 1} {voice.names[seat]} ", seat_chip(seat), own)
    bare = name._replace(words=name.words.rstrip())
    if fighter.out:
        return ((bare, Part(voice("mma-table-out-short"), "faint", SymbolTarget("knockout"))),)
    stars = Part(f"★{fighter.prestige}", "bold gold", SymbolTarget("prestige"))
    prestige = stars._replace(words=f"★ {voice('mma-table-prestige', count=fighter.prestige)}")
    harm = [
        Part(voice(f"mma-table-{key}", count=count), ink, SymbolTarget(symbol))
        for key, count, ink, symbol in (
            ("injuries", fighter.injuries, "bold red", "injury"),
            ("knockouts", fighter.knockouts, "orange", "knockout"),
        )
        if count
    ]
    style = Part(text.style_of(voice, status.view, seat), "grey", own)
    return (
        (name, style, prestige, *harm, Part(habit, "italic faint", own)),
        (name, style, prestige, *harm),
        (name, style, stars, *harm),
        (bare, stars, *harm),
        (bare, stars),  # Only when a very large hand has taken the seats' rows.
    )


def _flowed(parts: Sequence[Part], width: int, below: int) -> list[tuple[int, int, Part]]:
    """Each part's column and row. The one at `below`, unless that is the first, starts a row."""
    placed, x, y = [], 0, 0
    for index, part in enumerate(parts):
        if x and (index == below or x + cell_len(part.words) > width):
            x, y = 0, y + 1
        if part.words:
            placed.append((x, y, part))
            x += cell_len(part.words) + (2 if width > 30 else 1)
    return placed

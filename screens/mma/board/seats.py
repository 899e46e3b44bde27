"""A fighter's record, which keeps its place for the whole match."""

from collections.abc import Sequence

from rich.cells import cell_len

from screens.mma import text
from screens.mma.board.status import Status
from screens.play.looks import SeatTarget, SymbolTarget
from screens.widgets.canvas import Canvas, Label, seat_chip
from screens.widgets.drawing import Drawing
from seeds.rivals import habit_word

Sitter = tuple[tuple[Label, ...], ...]  # The same, in ever fewer words.


class Seat(Drawing[Sitter]):
    def paint(self, canvas: Canvas, subject: Sitter) -> None:
        layouts = (_flowed(parts, canvas.width, below) for parts in subject for below in (2, 0))
        fitting = (it for it in layouts if it[-1][1] < canvas.height)
        for x, y, part in next(fitting, ()):
            canvas.label(x, y, part)


def sitter(status: Status, seat: int) -> Sitter:
    voice, fighter, own = status.voice, status.view.fighters[seat], SeatTarget(seat)
    pointer = "▸" if seat == status.actor else " "
    name = Label(f"{pointer}{seat + 1} {voice.names[seat]} ", seat_chip(seat), own)
    bare = name._replace(text=name.text.rstrip())
    if fighter.out:
        return ((bare, Label(voice("mma-table-out-short"), "faint", SymbolTarget("knockout"))),)
    stars = Label(f"★{fighter.prestige}", "bold gold", SymbolTarget("prestige"))
    prestige = stars._replace(text=f"★ {voice('mma-table-prestige', count=fighter.prestige)}")
    harm = [
        Label(voice(f"mma-table-{key}", count=count), ink, SymbolTarget(symbol))
        for key, count, ink, symbol in (
            ("injuries", fighter.injuries, "bold red", "injury"),
            ("knockouts", fighter.knockouts, "orange", "knockout"),
        )
        if count
    ]
    style = Label(text.style_of(voice, status.view, seat), "grey", own)
    habit = Label(habit_word(voice, status.model.players[seat]), "italic faint", own)
    return (
        (name, style, prestige, *harm, habit),
        (name, style, prestige, *harm),
        (name, style, stars, *harm),
        (bare, stars, *harm),
        (bare, stars),  # Only when a very large hand has taken the seats' rows.
    )


def _flowed(parts: Sequence[Label], width: int, below: int) -> list[tuple[int, int, Label]]:
    """Each part's column and row. The one at `below`, unless that is the first, starts a row."""
    placed, x, y = [], 0, 0
    for index, part in enumerate(parts):
        if x and (index == below or x + cell_len(part.text) > width):
            x, y = 0, y + 1
        if part.text:
            placed.append((x, y, part))
            x += cell_len(part.text) + (2 if width > 30 else 1)
    return placed

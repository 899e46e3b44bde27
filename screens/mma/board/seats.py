"""Every fighter's record, in two rows whatever their number."""

from collections.abc import Iterator
from math import ceil

from rich.cells import cell_len

from screens.mma import text
from screens.mma.board.stage import Stage
from screens.play.looks import SeatTarget, SymbolTarget
from screens.widgets.canvas import Canvas, seat_chip
from screens.widgets.drawing import Drawing

_NARROWEST = 19  # A digit and the longest name.
_WORDY, _STARRY = 38, 22  # The room for words in place of signs, and the room beside all the stars.

Part = tuple[str, str, SeatTarget | SymbolTarget]  # Words, their ink, and what Inspect shows.


class Seats(Drawing[Stage]):
    def paint(self, canvas: Canvas, subject: Stage) -> None:
        seats = subject.view.seats
        rows = 1 if canvas.width // seats > _NARROWEST else 2
        columns = ceil(seats / rows)
        width = (canvas.width + 1) // columns
        for seat in range(seats):
            place = canvas.area(seat % columns * width, seat // columns, width - 1, 2 // rows)
            name = _name(subject, seat, place.width)
            record = _record(subject, seat, place.width - _NARROWEST * (rows - 1))
            style: Part = (text.style_of(subject.voice, subject.view, seat), "faint", name[2])
            lines = [[name, *record]] if rows == 2 else [[name, style], [*record]]
            for y, parts in enumerate(lines):
                _draw_parts(place, y, parts, from_the_right=seats == 2 and seat == 1)


def _name(stage: Stage, seat: int, width: int) -> Part:
    label = f"{'▸' if seat == stage.actor else ' '}{seat + 1} {stage.voice.names[seat]}"
    return label + " " * (cell_len(label) + 8 < width), seat_chip(seat), SeatTarget(seat)


def _record(stage: Stage, seat: int, width: int) -> Iterator[Part]:
    voice, fighter = stage.voice, stage.view.fighters[seat]
    if fighter.out:
        yield voice("mma-table-out-short"), "faint", SymbolTarget("knockout")
        return
    goal, wordy = stage.view.rules.options.prestige_to_win, width >= _WORDY
    stars = ("★" * fighter.prestige).ljust(goal, "☆") + " " if width >= goal + _STARRY else "★"
    yield f"{stars}{fighter.prestige}", "bold gold", SymbolTarget("prestige")
    if hurt := fighter.injuries:
        words = voice("mma-table-injuries-short", count=hurt) if wordy else f"✚{hurt}"
        yield words, "bold red", SymbolTarget("injury")
    if fighter.knockouts:
        words = voice("mma-table-knockouts-short", count=fighter.knockouts)
        yield words, "orange", SymbolTarget("knockout")


def _draw_parts(canvas: Canvas, y: int, parts: list[Part], *, from_the_right: bool) -> None:
    """Those that fit whole."""
    used, gap = 0, sum(cell_len(words) + 1 for words, _, _ in parts) <= canvas.width + 1
    for words, ink, target in parts:
        if used + (size := cell_len(words)) <= canvas.width:
            part = canvas.area(canvas.width - used - size if from_the_right else used, y, size, 1)
            part.put(0, 0, words, ink)
            part.mark(target)
            used += size + gap

"""Every player's place along the top, with their five parts from head to feet."""

from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Size

from rules.duel.state import HEAD_TO_FEET, Body, Part
from screens.art.colours import NIGHT, SEAT_COLOURS, SNOW, darker, mix
from screens.art.picture import art
from screens.duel.art.body import standing_body
from screens.play.looks import SeatTarget
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.drawing import Drawing
from seeds.voice import Voice

SIGNS = {"whole": "●", "guarded": "◆", "hit": "×"}
_INKS = {"whole": "green", "guarded": "bold blue", "hit": "bold red"}
_BESIDE_A_NAME = 10  # Its digit, its parts and the gaps.
_WINDOW_FOR_BODIES, _BODY_ROWS = 44, 7


class SeatsModel(NamedTuple):
    voice: Voice
    bodies: tuple[Body, ...]
    winded: tuple[int, ...]
    duellists: tuple[int, ...]
    actor: int | None


def state_of(body: Body, part: Part) -> str:
    return "guarded" if part in body.guards else "whole" if part in body.unhit else "hit"


class Seats(Drawing[SeatsModel]):
    """The places depend only on the window and the names."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if self.subject is None:
            return 0
        rows = ceil(len(self.subject.bodies) / _columns(self.subject, width))
        return rows + _BODY_ROWS * (viewport.height >= _WINDOW_FOR_BODIES)

    def paint(self, canvas: Canvas, subject: SeatsModel) -> None:
        columns, seats = _columns(subject, canvas.width), len(subject.bodies)
        rows = ceil(seats / columns)
        for seat in range(seats):
            row, column = divmod(seat, columns)
            label = _column(canvas, column, columns).area(0, row, canvas.width // columns, 1)
            _draw_label(label, subject, seat)
            if canvas.height > rows:
                niche = _column(canvas, seat, seats)
                _draw_body(niche.area(0, rows, niche.width - 1, _BODY_ROWS), subject, seat)


def _columns(model: SeatsModel, width: int) -> int:
    seats, longest = len(model.bodies), max(map(cell_len, model.voice.names))
    rows = ceil(seats / max(1, width // (longest + _BESIDE_A_NAME)))
    return ceil(seats / rows)


def _column(canvas: Canvas, index: int, count: int) -> Canvas:
    width = canvas.width // count
    return canvas.area(index * width, 0, width, canvas.height)


def _draw_label(canvas: Canvas, model: SeatsModel, seat: int) -> None:
    body, name = model.bodies[seat], model.voice.names[seat]
    lead = "▸" if seat == model.actor else " " if body.alive else "†"
    ink = seat_chip(seat) if body.alive else f"{SNOW} on {darker(SEAT_COLOURS[seat], 0.6)}"
    x = canvas.put(0, 0, f"{lead}{seat + 1} {name} ", ink)
    x += canvas.width - x > len(HEAD_TO_FEET) + 1
    canvas.mark(SeatTarget(seat))
    if not body.alive:
        word = model.voice("duel-table-tag-gone" if body.conceded else "duel-table-tag-dead")
        canvas.put(x, 0, word.center(len(HEAD_TO_FEET)), "faint")
        return
    for part in HEAD_TO_FEET:
        x = canvas.put(x, 0, SIGNS[state_of(body, part)], _INKS[state_of(body, part)])
    canvas.put(x, 0, "~" * (seat in model.winded), "bold orange")


def _draw_body(canvas: Canvas, model: SeatsModel, seat: int) -> None:
    fighting = seat in model.duellists
    canvas.fill(f"on {mix(NIGHT, SEAT_COLOURS[seat], 0.3 if fighting else 0.1)}")
    canvas.illustrate(art(standing_body, seat, model.bodies[seat]))
    canvas.put(0, canvas.height - 1, f" {seat + 1} ", chip(SEAT_COLOURS[seat]))
    canvas.mark(SeatTarget(seat))

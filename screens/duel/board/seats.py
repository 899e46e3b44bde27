"""Every player's place along the top, with the parts that they have left."""

from collections.abc import Hashable, Sequence
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from rules.duel.state import HEAD_TO_FEET, Body
from screens.art.colours import NIGHT, SEAT_COLOURS, SNOW, darker, mix
from screens.art.people import body_of
from screens.art.picture import art
from screens.art.skeleton import Look
from screens.duel import text
from screens.duel.art.players import standing_body
from screens.duel.board.status import Status, state_of
from screens.play.looks import SeatTarget
from screens.widgets.canvas import Canvas, seat_chip
from screens.widgets.drawing import Drawing
from screens.widgets.pool import Pool
from screens.widgets.text import first_fitting
from seeds.rivals import habit_word

_SIGNS = {"whole": ("●", "green"), "guarded": ("◆", "bold blue"), "hit": ("×", "bold red")}
_BESIDE_A_NAME = 14, 10  # Its digit, the gaps, and its parts in words or only as "4/5".
_WINDOW_FOR_BODIES, _BODY_ROWS = 44, 7


class Sitter(NamedTuple):
    seat: int
    name: str
    body: Body
    look: Look
    words: tuple[str, ...]  # How they stand, ever shorter.
    pointed_at: bool
    shorter_by: int  # Than the longest name, so that every seat is drawn alike.


class Seat(Drawing[Sitter]):
    def paint(self, canvas: Canvas, subject: Sitter) -> None:
        seat, body = subject.seat, subject.body
        if canvas.height > 1:
            niche = canvas.area(0, 1, canvas.width - 1, canvas.height - 1)
            niche.fill(f"on {mix(NIGHT, SEAT_COLOURS[seat], 0.3 if subject.pointed_at else 0.1)}")
            niche.illustrate(art(standing_body, seat, body, subject.look))
        ink = seat_chip(seat) if body.alive else f"{SNOW} on {darker(SEAT_COLOURS[seat], 0.6)}"
        name = f"{seat + 1} {subject.name}"
        x = canvas.put(0, 0, f"▸{name}◂" if subject.pointed_at else f" {name} ", ink) + 1
        words = first_fitting(canvas.width - x - 1 - subject.shorter_by, *subject.words)
        x = canvas.put(x, 0, words, "" if body.alive else "faint") + 1
        has_room = canvas.width - x - subject.shorter_by > len(HEAD_TO_FEET)
        for part in HEAD_TO_FEET if body.alive and has_room else ():
            x = canvas.put(x, 0, *_SIGNS[state_of(body, part)])
        canvas.mark(SeatTarget(seat))


class Seats(Pool[Sitter]):
    """The places depend only on the window and the names."""

    member = Seat

    def shape(self, subject: Sitter) -> Hashable:
        return subject.name

    def places(self, width: int) -> Sequence[Region]:
        if not (seats := len(self.subjects)):
            return ()
        longest = max(cell_len(it.name) for it in self.subjects)
        worded, bare = (ceil(seats / max(1, width // (longest + it))) for it in _BESIDE_A_NAME)
        rows = worded if worded <= 2 else bare
        columns = ceil(seats / rows)
        tall = 1 + _BODY_ROWS if self.app.size.height >= _WINDOW_FOR_BODIES and rows == 1 else 1
        wide = width // columns
        return [Region(it % columns * wide, it // columns, wide, tall) for it in range(seats)]


def sitter(status: Status, seat: int) -> Sitter:
    model, body = status.model, status.bodies[seat]
    voice, left = model.voice, len(body.unhit)
    count = voice("duel-table-parts", count=left) if left else text.parts_left(voice, body)
    words = [count, f"{left}/{len(HEAD_TO_FEET)}"]
    if seat in status.view.winded:
        words.insert(0, f"{count}, {voice('duel-table-tag-winded')}")
    elif left and (habit := habit_word(voice, model.players[seat])):
        words.insert(0, f"{count}, {habit}")
    look, is_target = body_of(model.players[seat]), model.target == SeatTarget(seat)
    shorter_by = max(map(cell_len, voice.names)) - cell_len(voice.names[seat])
    return Sitter(seat, voice.names[seat], body, look, tuple(words), is_target, shorter_by)

"""Treari's board: two rows of seats that face each other, before the planet."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Region

from rules.treari.state import View
from screens.art.motion import scatter
from screens.art.picture import Picture, art
from screens.play.looks import Closeup, SymbolTarget
from screens.table.board import Board, BoardModel
from screens.treari.art.cards import icon_of
from screens.treari.art.planet import planet, stricken
from screens.treari.board import closeups
from screens.treari.board.animation import Animation
from screens.treari.board.fields import draw_field
from screens.treari.board.lane import draw_lane
from screens.treari.board.layout import lay_out
from screens.treari.board.seats import draw_plate
from screens.treari.board.status import happening_in, status_of
from screens.treari.targets import Target
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing

_PLANET_IN_FRONT = 0.7  # For this much of an event's animation.
_CELLS_A_STAR = 60


class Shown(NamedTuple):
    model: BoardModel[View]
    moves: Hashable  # The target's, which comparing two models overlooks.


class Battlefield(Drawing[Shown]):
    DEFAULT_CSS = "Battlefield { width: 100%; height: 100%; }"

    def paint(self, canvas: Canvas, subject: Shown) -> None:
        paint_table(canvas, subject.model)


class TreariBoard(Board[View]):
    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._battlefield = Battlefield()

    def compose(self) -> ComposeResult:
        yield self._battlefield

    def draw(self, model: BoardModel[View]) -> None:
        target = model.target if isinstance(model.target, Target) else Target()
        self._battlefield.show(Shown(model, (target.planned, target.moves)))

    def closeup(self, model: BoardModel[View], target: Hashable) -> Closeup | None:
        voice, view = model.voice, model.view
        match target:
            case Target(combatant=int(wanted)):
                found = (one for one in status_of(model).combatants if one.id == wanted)
                return next((closeups.combatant_closeup(voice, view, one) for one in found), None)
            case Target(seat=int(seat)):
                return closeups.seat_closeup(voice, view, seat, quiet=_is_quiet(model, seat))
            case SymbolTarget("piles"):
                return closeups.piles_closeup(voice, view)
        return super().closeup(model, target)


def paint_table(canvas: Canvas, model: BoardModel[View]) -> None:
    voice, status, happening = model.voice, status_of(model), happening_in(model)
    layout = lay_out(canvas.width, canvas.height, model.view.seats, max(map(cell_len, voice.names)))
    event = happening.event_card if happening else None
    globe = art(planet)
    if event:
        globe = art(stricken, icon_of(model.view.rules.cards[event]), round(model.progress, 2))
    if not (canvas.plain or layout.crowded):
        for x, y in _stars(canvas.width, canvas.height):
            if any(place.field.contains(x, y) for place in layout.places):  # Clear of the words.
                canvas.put(x, y, "·", "faint")
        canvas.area(*layout.sky).illustrate(globe)

    spots: dict[Target, Region] = {}
    for seat, (plate, field) in enumerate(layout.places):
        draw_plate(canvas.area(*plate), voice, status, seat, quiet=_is_quiet(model, seat))
        spots[Target(seat=seat)] = Region(plate.x, plate.y, 12, min(plate.height, 6))
        combatants = draw_field(canvas, field, voice, status, seat)
        spots |= {Target(number): spot for number, spot in combatants.items()}
    draw_lane(canvas, layout.lane, voice, status, spots)

    if happening and model.progress < 1 and not canvas.plain:
        if event and model.progress < _PLANET_IN_FRONT:
            canvas.area(*layout.sky).illustrate(globe)
        overlay = Picture(canvas.width, 2 * canvas.height)
        Animation(overlay, happening, spots, model.progress).draw()
        canvas.picture(overlay)


def _is_quiet(model: BoardModel[View], seat: int) -> bool:
    return isinstance(model.notes, frozenset) and seat in model.notes


@lru_cache(maxsize=4)
def _stars(width: int, height: int) -> list[tuple[int, int]]:
    stars = range(width * height // _CELLS_A_STAR)
    return [(int(scatter(star, "x") * width), int(scatter("y", star) * height)) for star in stars]

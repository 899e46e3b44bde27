"""The board: the seats in a strip that never moves, over the arena."""

from collections.abc import Hashable
from dataclasses import dataclass

from textual.app import ComposeResult

from rules.core.values import evolve
from rules.mma.state import View
from screens.art.colours import SEAT_COLOURS
from screens.art.picture import art
from screens.mma import text
from screens.mma.art.cage import portrait
from screens.mma.board.arena import Arena
from screens.mma.board.seats import Seats
from screens.mma.board.stage import stage_of
from screens.play.looks import CardTarget, Closeup, SeatTarget
from screens.table.board import Board, BoardModel


@dataclass(frozen=True)
class PlayedTarget(CardTarget):
    """A card of a revealed triad."""

    seat: int


class MmaBoard(Board[View]):
    DEFAULT_CSS = """
    MmaBoard Seats { height: 2; padding: 0 1; }
    MmaBoard Arena { height: 1fr; }
    """

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._seats, self._arena = Seats(), Arena()

    def compose(self) -> ComposeResult:
        yield from (self._seats, self._arena)

    def draw(self, model: BoardModel[View]) -> None:
        stage = stage_of(model)
        self._seats.show(evolve(stage, progress=1, target=None, sight=None))
        self._arena.show(stage)

    def closeup(self, model: BoardModel[View], target: Hashable) -> Closeup | None:
        stage, voice = stage_of(model), model.voice
        if isinstance(target, SeatTarget):
            seat, view = target.seat, stage.view
            seen = text.scouting_lines(voice, stage.notes.scouting[seat]) if stage.notes else ()
            picture = art(portrait, seat, view.fighters[seat].injuries)
            lines = (text.fighter_line(voice, view, seat), *seen)
            return Closeup(voice.names[seat], lines, SEAT_COLOURS[seat], picture)
        closeup = super().closeup(model, target)
        if closeup and isinstance(target, CardTarget):
            power = _power(model, target)
            return evolve(closeup, paragraphs=(*closeup.paragraphs, power))
        return closeup


def _power(model: BoardModel[View], target: CardTarget) -> str:
    view = model.view
    if isinstance(target, PlayedTarget):
        view = evolve(view, seat=target.seat)
    elif target.card not in view.hand:
        return ""
    return text.power_line(model.voice, view, target.card)

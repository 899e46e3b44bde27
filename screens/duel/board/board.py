"""The duel's board: the seats along the top, and under them the courtyard and the reckoning."""

from collections.abc import Hashable

from textual.app import ComposeResult
from textual.containers import Horizontal

from rules.duel.state import View
from screens.duel.board.arena import Arena
from screens.duel.board.closeups import closeup_of
from screens.duel.board.reckoning import Reckoning, ReckoningModel
from screens.duel.board.seats import Seats, SeatsModel
from screens.duel.board.shown import Shown
from screens.play.looks import Closeup
from screens.table.board import Board, BoardModel


class DuelBoard(Board[View]):
    DEFAULT_CSS = """
    Seats { height: auto; }
    Horizontal { height: 1fr; }
    Arena { width: 1fr; height: 100%; }
    Reckoning { width: 37%; min-width: 33; max-width: 60; height: 100%; }
    """

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._seats, self._arena, self._reckoning = Seats(), Arena(), Reckoning()

    def compose(self) -> ComposeResult:
        if self.seats > 2:  # Two are always in the courtyard.
            yield self._seats
        yield Horizontal(self._arena, self._reckoning)

    def draw(self, model: BoardModel[View]) -> None:
        shown = Shown.of(model)
        # Under a scene, the actor could give away who gains the extra turn, or who survives.
        actor = None if shown.script else shown.view.actor
        self._seats.show(
            SeatsModel(model.voice, shown.bodies, shown.winded, shown.duellists, actor)
        )
        self._arena.show(shown)
        self._reckoning.show(ReckoningModel.of(shown))

    def closeup(self, model: BoardModel[View], target: Hashable) -> Closeup | None:
        return closeup_of(Shown.of(model), target) or super().closeup(model, target)

"""The duel's board: the seats along the top, and two bodies that a reckoning comes between."""

from collections.abc import Hashable

from textual.app import ComposeResult
from textual.containers import Horizontal

from rules.duel.state import View
from screens.duel.board.closeups import closeup_of
from screens.duel.board.figures import figures_of
from screens.duel.board.reckoning import Reckoning, thoughts_of
from screens.duel.board.seats import Place, Seats
from screens.duel.board.status import Status
from screens.play.looks import Closeup
from screens.table.board import Board, BoardModel
from screens.widgets.body import Body


class DuelBoard(Board[View]):
    SCOPED_CSS = False  # Its height goes by the screen's size.
    DEFAULT_CSS = """
    DuelBoard {
        max-height: 13;
        Seats { height: auto; }
        Horizontal { height: 1fr; }
        Body { width: 1fr; height: 100%; }
        Reckoning { width: 40%; min-width: 34; max-width: 56; height: 100%; }
    }
    .-tall DuelBoard { max-height: 19; }
    .-towering DuelBoard { max-height: 76%; }
    """

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._seats, self._bodies, self._reckoning = Seats(), (Body(), Body()), Reckoning()

    def compose(self) -> ComposeResult:
        yield self._seats
        yield Horizontal(self._bodies[0], self._reckoning, self._bodies[1])

    def draw(self, model: BoardModel[View]) -> None:
        status = Status(model)
        if self.seats > 2:  # Two are always in the courtyard.
            self._seats.show([Place.of(status, seat) for seat in range(self.seats)])
        for body, figure in zip(self._bodies, figures_of(status), strict=True):
            body.show(figure)
        self._reckoning.show(thoughts := thoughts_of(status))
        self._reckoning.display = thoughts is not None

    def closeup(self, model: BoardModel[View], target: Hashable) -> Closeup | None:
        return closeup_of(Status(model), target) or super().closeup(model, target)

"""The duel's board."""

from textual.app import ComposeResult

from rules.duel.state import View
from screens.duel import text
from screens.table.board import Board, BoardModel
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing


class Bodies(Drawing[BoardModel[View]]):
    def paint(self, canvas: Canvas, subject: BoardModel[View]) -> None:
        lines = "\n".join(text.table(subject.voice, subject.view))
        canvas.paragraph(0, lines, names=subject.voice.names)


class DuelBoard(Board[View]):
    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._bodies = Bodies()

    def compose(self) -> ComposeResult:
        yield self._bodies

    def draw(self, model: BoardModel[View]) -> None:
        self._bodies.show(model)

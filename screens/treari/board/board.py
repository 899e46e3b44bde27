"""Treari's board."""

from textual.app import ComposeResult

from rules.treari.state import View
from screens.table.board import Board, BoardModel
from screens.treari import text
from screens.widgets.page import Text


class TreariBoard(Board[View]):
    def compose(self) -> ComposeResult:
        yield Text()

    def draw(self, model: BoardModel[View]) -> None:
        self.query_one(Text).show("\n".join(text.table_lines(model.voice, model.view)))

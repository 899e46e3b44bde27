"""MMA's board: the arena, which makes way for a round's result."""

from textual.app import ComposeResult
from textual.geometry import Size

from rules.mma.events import RoundFought
from rules.mma.state import View
from screens.mma.arena import Arena
from screens.mma.plaques import PLAQUE_HEIGHT
from screens.mma.round_sheet import round_sheet
from screens.mma.scenes import Sight
from screens.table.board import Board, Moment
from screens.widgets.round_result import RoundResult

_LEAST_RESULT_ROWS, _RESULT_ROWS = 12, 17


class MmaBoard(Board[View]):
    DEFAULT_CSS = """
    MmaBoard > Arena { height: 1fr; }
    MmaBoard > RoundResult { height: 0; }
    """

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._arena, self._result = Arena(), RoundResult()

    def compose(self) -> ComposeResult:
        yield from (self._arena, self._result)

    def draw(self, moment: Moment[View], room: Size) -> None:
        sight = moment.scene.subject if moment.scene else None
        rows = 0
        if isinstance(sight, Sight) and isinstance(sight.event, RoundFought):
            self._result.show((round_sheet(moment.voice, sight.event), moment.frame))
            rows = min(_RESULT_ROWS, room.height - PLAQUE_HEIGHT)
            rows = rows if rows >= _LEAST_RESULT_ROWS else room.height
        else:
            self._result.show(None)
        self._result.styles.height = rows
        self._arena.display = not rows or rows < room.height
        self._arena.show(moment)

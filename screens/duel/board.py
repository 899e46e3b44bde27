"""The duel's table: everybody in a row, and under them the stage and the slate."""

from collections.abc import Hashable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Size

from rules.duel.state import View
from screens.duel.picture import Picture, picture_of
from screens.duel.slate import FLAT_HEIGHT, UPRIGHT_WIDTH, Slate
from screens.duel.stage import draw_stage
from screens.table.board import Board, Moment
from screens.widgets.body import HEAD_TO_FOOT, LARGE, SMALL, TINY, Body
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.pane import SideBySide

# The bars and a usual prompt. Their rows are left alone when the prompt is shorter, so that the
# figures keep their size and their place from one question to the next.
_ROWS_ELSEWHERE = 9
_ROOMY = 30
_SHORT_ROW, _TALL_ROW = 1 + TINY.height, 2 + SMALL.height


class Show(NamedTuple):
    moment: Moment[View]
    picture: Picture
    steady_rows: int


class Arena(Drawing[Show]):
    def paint(self, canvas: Canvas, subject: Show) -> None:
        moment, picture, rows = subject
        slate, width, height = Slate(moment, picture), canvas.width - 2, min(rows, canvas.height)
        if height > LARGE.height + FLAT_HEIGHT:
            stage = canvas.area(1, 0, width, height - FLAT_HEIGHT)
            draw_stage(stage, moment.voice, picture)
            slate.draw_flat(canvas.area(1, stage.height, width, FLAT_HEIGHT))
        else:
            stage = canvas.area(1, 0, width - UPRIGHT_WIDTH - 1, height)
            draw_stage(stage, moment.voice, picture)
            slate.draw_upright(canvas.area(stage.width + 2, 0, UPRIGHT_WIDTH, height))


class DuelBoard(Board[View]):
    DEFAULT_CSS = """
    DuelBoard {
        Body { width: 1fr; height: 100%; }
        Arena { height: 1fr; }
    }
    """

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        # Two players are both on the stage already.
        self._bodies = [Body() for _ in range(seats)] if seats > 2 else []
        self._row, self._arena = SideBySide(*self._bodies), Arena()

    def compose(self) -> ComposeResult:
        yield from (self._row, self._arena)

    def draw(self, moment: Moment[View], room: Size) -> None:
        picture, rows = picture_of(moment), self.app.size.height - _ROWS_ELSEWHERE
        row_height = (_TALL_ROW if rows >= _ROOMY else _SHORT_ROW) if self._bodies else 0
        self._row.styles.height = row_height
        for seat, body in enumerate(self._bodies):
            spots: dict[str, Hashable] = dict.fromkeys(HEAD_TO_FOOT, seat)
            body.show(picture.look(seat, moment.voice.names[seat], spots))
        self._arena.show(Show(moment, picture, rows - row_height))

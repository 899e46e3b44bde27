"""The screen that MMA is played on."""

from screens.mma.board.board import MmaBoard
from screens.table.screen import TableScreen


class MmaScreen(TableScreen):
    board_type = MmaBoard


SCREEN = MmaScreen

"""The screen that MMA is played on."""

from screens.mma.board.board import MmaBoard
from screens.table.screen import TableScreen


class MmaScreen(TableScreen):
    DEFAULT_CSS = "MmaScreen Board { max-height: 55%; } MmaScreen Hand { min-height: 6; }"
    board_type = MmaBoard


SCREEN = MmaScreen

"""The screen that MMA is played on."""

from screens.mma.board import MmaBoard
from screens.mma.host import MmaHost
from screens.table.screen import TableScreen


class Screen(TableScreen):
    host_type, board_type = MmaHost, MmaBoard

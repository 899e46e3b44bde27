"""Treari's table."""

from screens.table.screen import TableScreen
from screens.treari.board import TreariBoard
from screens.treari.host import TreariHost


class TreariScreen(TableScreen):
    host_type, board_type = TreariHost, TreariBoard

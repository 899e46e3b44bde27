"""Treari's table."""

from screens.table.screen import TableScreen
from screens.treari.board import TreariBoard
from screens.treari.host import TreariHost


class Screen(TableScreen):
    host_type, board_type = TreariHost, TreariBoard

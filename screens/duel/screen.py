"""The screen that Five Parts is played on."""

from screens.duel.board import DuelBoard
from screens.duel.host import DuelHost
from screens.table.screen import TableScreen


class Screen(TableScreen):
    host_type, board_type = DuelHost, DuelBoard

"""The screen that Five Parts is played on."""

from screens.duel.board.board import DuelBoard
from screens.table.screen import TableScreen


class DuelScreen(TableScreen):
    board_type = DuelBoard
    # There is no hand of cards, so the board takes the rows that one would need.
    CSS = """
    DuelScreen #body Tray { height: 10; }
    DuelScreen.-wide #body Tray, DuelScreen.-vast #body Tray { height: 8; }
    """


SCREEN = DuelScreen

"""The screen that Five Parts is played on."""

from screens.duel.board.board import DuelBoard
from screens.table.screen import TypedTableScreen


class DuelScreen(TypedTableScreen):
    board_type = DuelBoard


SCREEN = DuelScreen

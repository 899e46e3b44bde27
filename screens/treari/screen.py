"""The screen that Treari is played on."""

from screens.table.screen import TableScreen
from screens.treari.board.board import TreariBoard


class TreariScreen(TableScreen):
    DEFAULT_CSS = """
    TreariScreen {
        Board { max-height: 57vh; }
        &.-tall Hand { min-height: 6; }
        &.-towering Hand { min-height: 12; max-height: 12; }
    }
    """
    board_type = TreariBoard


SCREEN = TreariScreen

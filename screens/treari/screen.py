"""The screen that Treari is played on."""

from screens.table.screen import TableScreen
from screens.treari.board.board import USUAL_HEIGHT, TreariBoard


class TreariScreen(TableScreen):
    DEFAULT_CSS = f"""
    TreariScreen Board {{ max-height: {USUAL_HEIGHT}vh; }}
    TreariScreen Board.-crowded {{ max-height: 72vh; }}
    TreariScreen.-tall Hand {{ min-height: 6; }}
    TreariScreen.-towering Hand {{ min-height: 12; max-height: 12; }}
    """
    board_type = TreariBoard


SCREEN = TreariScreen

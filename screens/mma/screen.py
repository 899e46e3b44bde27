"""The screen that MMA is played on."""

from screens.mma.board.board import MmaBoard
from screens.table.screen import TableScreen
from screens.widgets.hand import HandCard


class MmaScreen(TableScreen):
    DEFAULT_CSS = """
    MmaScreen Hand { min-height: 4; max-height: 8; }
    MmaScreen.-tall Hand { min-height: 7; max-height: 12; }
    MmaScreen.-towering Hand { min-height: 11; max-height: 12; }
    MmaScreen #body Hand.-away { min-height: 0; }
    """
    board_type = MmaBoard

    def cards_in_sight(self) -> list[HandCard]:
        """Even a lone person's hand makes way for a result."""
        is_watching = bool(self._models.board.scene and not self._models.board.asked_on)
        self.hand.set_class(is_watching, "-away")
        return [] if is_watching else super().cards_in_sight()


SCREEN = MmaScreen

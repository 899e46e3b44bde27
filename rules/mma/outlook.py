"""What a fighter is warned of before a choice."""

from rules.core.values import evolve
from rules.mma.state import Table, View
from rules.mma.turn import is_doped


def draw_would_dope(view: View) -> bool:
    return is_doped(evolve(view, hand=(*view.hand, "")))


def would_win_match(table: Table, seat: int, gain: int) -> bool:
    return table.fighters[seat].prestige + gain >= table.rules.options.prestige_to_win

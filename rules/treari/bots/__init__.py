"""Treari's computer players."""

from collections.abc import Sequence

from rules.core.bots import Advice, Strategy
from rules.core.chance import Chance
from rules.core.phrase import say
from rules.treari.actions import Move
from rules.treari.state import View


class Bots(Strategy[View, Move]):
    def easy(self, view: View, legal: Sequence[Move], chance: Chance) -> Move:
        for kind in ("deploy", "equip", "declare", "send"):
            if moves := [move for move in legal if move.kind == kind]:
                return moves[0]
        return legal[0]

    def advise(self, view: View, legal: Sequence[Move], chance: Chance) -> Advice[Move]:
        return Advice(self.easy(view, legal, chance), say("treari-hint-press"))

"""The duel's computer players."""

from collections.abc import Sequence

from rules.core.bots import Advice, Strategy
from rules.core.chance import Chance
from rules.core.phrase import say
from rules.duel.actions import Attack, Move
from rules.duel.state import View


class Bots(Strategy[View, Move]):
    def easy(self, view: View, legal: Sequence[Move], chance: Chance) -> Move:
        return chance.pick(legal)

    def advise(self, view: View, legal: Sequence[Move], chance: Chance) -> Advice[Move]:
        attacks = [move for move in legal if isinstance(move, Attack)]
        return Advice(chance.pick(attacks or legal), say("duel-hint-press"))

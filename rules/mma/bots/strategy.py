"""The three levels of play."""

from collections.abc import Sequence

from rules.core.actions import Action
from rules.core.bots import Advice, Strategy
from rules.core.chance import Chance
from rules.core.phrase import say
from rules.mma.state import View

_EAGERNESS = ("draw", "trade-morale", "heal", "challenge", "end-turn", "accept", "pick", "commit")


class Bots(Strategy[View, Action]):
    def easy(self, view: View, legal: Sequence[Action], chance: Chance) -> Action:
        for kind in _EAGERNESS:
            if choices := [action for action in legal if action.kind == kind]:
                return chance.pick(choices)
        return chance.pick(legal)

    def advise(self, view: View, legal: Sequence[Action], chance: Chance) -> Advice[Action]:
        return Advice(self.easy(view, legal, chance), say("mma-hint-press-on"))

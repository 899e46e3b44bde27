"""Treari's computer players."""

from collections.abc import Callable, Sequence

from rules.core.bots import Advice, Strategy
from rules.core.chance import Chance
from rules.treari.actions import AnyAction
from rules.treari.bots import easy, hard, normal
from rules.treari.bots.habits import HABITS
from rules.treari.bots.signs import signs
from rules.treari.state import View


class Bots(Strategy[View, AnyAction]):
    habits = HABITS
    signs = staticmethod(signs)

    def easy(self, view: View, legal: Sequence[AnyAction], chance: Chance) -> AnyAction:
        return easy.choose(view, legal, chance)

    def advise(self, view: View, legal: Sequence[AnyAction], chance: Chance) -> Advice[AnyAction]:
        return normal.advise(view, legal, thrifty=True)

    def normal(self, view: View, legal: Sequence[AnyAction], chance: Chance) -> AnyAction:
        return legal[0] if len(legal) == 1 else normal.advise(view, legal, thrifty=False).action

    def hard(
        self, view: View, legal: Sequence[AnyAction], chance: Chance, stop: Callable[[], bool]
    ) -> AnyAction:
        budget = hard.BUDGET if view.rules.act_on_field else hard.OLD_BUDGET
        return hard.Lookahead(self.game, self.normal, chance, stop, budget).best(view, legal)

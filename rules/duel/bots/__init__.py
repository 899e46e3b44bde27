"""The duel's computer players."""

from collections.abc import Sequence

from rules.core.bots import Advice, Search, Stop, Strategy
from rules.core.chance import Chance
from rules.core.values import only
from rules.duel.actions import AnyAction, Attack, Defend
from rules.duel.bots import hard, normal
from rules.duel.bots.habits import HABITS
from rules.duel.previews import is_wasted
from rules.duel.state import View


class Bots(Strategy[View, AnyAction]):
    habits = HABITS

    def impulse(self, view: View, legal: Sequence[AnyAction], chance: Chance) -> AnyAction:
        """Answer on a whim, and never think of defending in the extra turn."""
        if view.phase == "answer" and chance.below(2) and isinstance(legal[0], Defend):
            return legal[0]
        attacks = only(Attack, legal)
        return chance.pick([it for it in attacks if not is_wasted(view, it)] or attacks or legal)

    def advise(self, view: View, legal: Sequence[AnyAction], chance: Chance) -> Advice[AnyAction]:
        return normal.advise(view, legal, chance)

    def hard(self, view: View, legal: Sequence[AnyAction], chance: Chance, stop: Stop) -> AnyAction:
        search = Search(self.game, self.normal, hard.SEARCH_BUDGET)
        return hard.choose(search, view, legal, chance, stop)

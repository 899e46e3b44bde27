"""The three levels of play, and the hint."""

from collections.abc import Callable, Mapping, Sequence

from rules.core.actions import Action
from rules.core.bots import Advice, Strategy
from rules.core.chance import Chance
from rules.mma.bots import easy, hard, hint, normal
from rules.mma.bots.habits import HABITS
from rules.mma.bots.signs import signs
from rules.mma.state import State, View


class Bots(Strategy[View, Action]):
    habits = HABITS

    def easy(self, view: View, legal: Sequence[Action], chance: Chance) -> Action:
        return easy.choose(view, legal, chance)

    def normal(self, view: View, legal: Sequence[Action], chance: Chance) -> Action:
        return normal.choose(view, legal, chance)

    def advise(self, view: View, legal: Sequence[Action], chance: Chance) -> Advice[Action]:
        return hint.advise(view, legal, chance)

    def hard(
        self, view: View, legal: Sequence[Action], chance: Chance, stop: Callable[[], bool]
    ) -> Action:
        return hard.choose(view, legal, chance, stop)

    def signs(self, state: State, seat: int) -> Mapping[str, float]:
        return signs(state, seat)

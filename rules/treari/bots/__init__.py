"""Treari's computer players."""

from collections.abc import Callable, Sequence

from rules.core.bots import Advice, Strategy
from rules.core.chance import Chance
from rules.treari.actions import PASS, Move
from rules.treari.bots.answering import Answer, fight_or_call_off, shield_or_pass
from rules.treari.bots.beginner import beginners_move
from rules.treari.bots.hints import because
from rules.treari.bots.lookahead import Lookahead
from rules.treari.bots.own_turn import OwnTurn
from rules.treari.state import View


class Bots(Strategy[View, Move]):
    def easy(self, view: View, legal: Sequence[Move], chance: Chance) -> Move:
        return beginners_move(view, legal, chance)

    def advise(self, view: View, legal: Sequence[Move], chance: Chance) -> Advice[Move]:
        if not view.to_ask:
            if view.phase == "call-off":
                return fight_or_call_off(view)
            return OwnTurn(view, legal).advise()
        if len(legal) == 1:
            return because(PASS, "no-answer")
        return shield_or_pass(view, legal) if view.threat else Answer(view, legal).advise()

    def normal(self, view: View, legal: Sequence[Move], chance: Chance) -> Move:
        return legal[0] if len(legal) == 1 else self.advise(view, legal, chance).action

    def hard(
        self, view: View, legal: Sequence[Move], chance: Chance, stop: Callable[[], bool]
    ) -> Move:
        return Lookahead(self.game, self.normal, chance, stop).best(view, legal)

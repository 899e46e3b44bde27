"""The three levels of play, and the hint."""

from collections.abc import Sequence

from rules.core.actions import Action
from rules.core.bots import Strategy
from rules.core.chance import Chance
from rules.core.values import only
from rules.mma import actions as a
from rules.mma.bots import hard, hint, normal
from rules.mma.bots.habits import HABITS
from rules.mma.bots.tactics import VAGUE, accusation
from rules.mma.play.doping import is_doped
from rules.mma.state import View

_EAGERNESS = ("trade-morale", "roll-bulk", "heal", "challenge", "end-turn", "accept")


class Bots(Strategy[View, Action]):
    habits = HABITS
    slips = 45
    normal = staticmethod(normal.choose)
    hard = staticmethod(hard.choose)
    advise = staticmethod(hint.advise)

    def easy(self, view: View, legal: Sequence[Action], chance: Chance) -> Action:
        """Its count of a rival's cards stays vague, however sound the rest of a move."""
        move = super().easy(view, legal, chance)
        return self.impulse(view, legal, chance) if type(move) is a.DemandTest else move

    def impulse(self, view: View, legal: Sequence[Action], chance: Chance) -> Action:
        """Eager to fight, and with no thought of fuel, specialities or which card is better."""
        if view.phase == "draw":
            return legal[0]  # Whatever it may, from the deck first.
        if view.phase in ("turn", "commit") and (test := accusation(view, VAGUE)):
            return test
        if view.phase == "commit":
            return _prepare(view, legal, chance)
        kinds = ("discard",) if view.phase == "turn" and is_doped(view) else _EAGERNESS
        for kind in kinds:
            if choices := [action for action in legal if action.kind == kind]:
                return chance.pick(choices)
        return chance.pick(legal)


def _prepare(view: View, legal: Sequence[Action], chance: Chance) -> Action:
    """Fills the triad with anything, and burns one fuel card."""
    picks = only(a.Pick, legal)
    if techniques := [pick for pick in picks if pick.card in view.rules.techniques]:
        return chance.pick(techniques)
    is_ready = a.Commit() in legal and (view.plan.fuel or not picks)
    return a.Commit() if is_ready else chance.pick(picks)

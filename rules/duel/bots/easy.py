"""The easy bot answers on a whim, and never thinks of defending in the extra turn."""

from collections.abc import Sequence

from rules.core.chance import Chance
from rules.duel.actions import Attack, Defend, DuelAction
from rules.duel.state import View


def choose(view: View, legal: Sequence[DuelAction], chance: Chance) -> DuelAction:
    if view.phase == "answer" and chance.below(2):
        return next(action for action in legal if isinstance(action, Defend))
    return chance.pick([action for action in legal if isinstance(action, Attack)] or legal)

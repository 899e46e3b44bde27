"""The easy bot answers on a whim, and never thinks of defending in the extra turn."""

from collections.abc import Sequence

from rules.core.chance import Chance
from rules.duel.actions import Attack, Defend, DuelAction
from rules.duel.previews import is_wasted
from rules.duel.state import View


def choose(view: View, legal: Sequence[DuelAction], chance: Chance) -> DuelAction:
    if view.phase == "answer" and chance.below(2) and isinstance(legal[0], Defend):
        return legal[0]
    attacks = [action for action in legal if isinstance(action, Attack)]
    return chance.pick([it for it in attacks if not is_wasted(view, it)] or attacks or legal)

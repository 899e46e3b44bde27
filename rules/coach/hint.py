"""The hint's reasons: the whole decision that it begins, and what comes of that."""

from collections.abc import Sequence

from rules.coach.chances import Weights
from rules.coach.compare import Coach
from rules.coach.expert import expert_for
from rules.core.actions import Action
from rules.core.phrase import Phrase, say
from rules.core.registry import GAMES
from rules.core.state import View


def reason_for(weights: Weights, view: View, advised: Sequence[Action]) -> Phrase | None:
    """None for a chore, or where the coach has nothing plain to add to a rule of thumb."""
    game = GAMES[view.rules.game]
    expert = expert_for(game)
    view = expert.uncounted(view)
    coach = Coach(game, weights, view)
    line = coach.decision_in(advised)
    if line is None or expert.is_slight(view, line):
        return None
    why = coach.case_for(line)
    return say("coach-hint", move=expert.describe(view, line), why=why) if why else None

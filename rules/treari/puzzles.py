"""Treari's puzzle: find the lethal attack."""

from itertools import islice

from rules.coach.compare import Coach
from rules.coach.expert import Line, expert_for
from rules.coach.puzzle import Goal, Posed, Verdict
from rules.core.phrase import Who, say
from rules.treari.actions import END_TURN, Declare, Send
from rules.treari.coach import is_lethal, saving_blocks, why_lethal, with_everyone
from rules.treari.game import GAME
from rules.treari.play.field import field_of
from rules.treari.state import View

_MOST_LINES = 120  # To choose among. In a larger battle the blocks could not all be tried.
_FEWEST_LINES, _MOST_DEFENDERS = 3, 3


class Lethal(Goal[View]):
    name = "lethal"
    tables = (2, 3, 3, 4)
    kinds = frozenset({"declare", "send", "launch"})

    def pose(self, view: View, coach: Coach) -> Posed | None:
        """Once no card is left to play, and one rival alone can be put out."""
        if view.phase != "main" or view.attacked:
            return None
        declared = [it for it in coach.legal() if it != END_TURN]
        rivals = [it.rival for it in declared if isinstance(it, Declare)]
        if len(rivals) != len(declared):
            return None
        by_rival = (islice(with_everyone(view, it), _MOST_LINES + 1) for it in rivals)
        lines = [line for each in by_rival for line in each]
        if len(lines) > _MOST_LINES:
            return None
        lethal = [line for line in lines if is_lethal(view, line)]
        if len({line[0] for line in lethal}) != 1 or 2 * len(lethal) > len(lines):
            return None
        answer, rival = lethal[0], rivals[declared.index(lethal[0][0])]
        if not 0 < len(field_of(view, rival)) <= _MOST_DEFENDERS or len(lines) < _FEWEST_LINES:
            return None
        decoys = sum(isinstance(it, Send) and it.target is not None for it in answer)
        return Posed(answer, min(2, decoys), gist=(view.lives, view.combatants))

    def judge(self, view: View, line: Line, answer: Line) -> Verdict:
        declared = line[0]
        assert isinstance(declared, Declare)
        blocks = saving_blocks(view, line)
        if blocks is None:
            return Verdict(True, (why_lethal(view, line),))
        saving = tuple(expert_for(GAME).describe(view, (block,)) for block in blocks)
        why = say(
            "treari-puzzle-survives", rival=Who(declared.rival), blocks=saving, count=len(saving)
        )
        return Verdict(False, (why,))


GOALS = (Lethal(),)

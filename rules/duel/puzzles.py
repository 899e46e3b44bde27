"""The duel's puzzles: win this bout, and, as Resolo, make it odd."""

from collections.abc import Iterator
from itertools import permutations

from rules.coach.compare import Coach
from rules.coach.expert import Line, expert_for
from rules.coach.puzzle import Goal, Posed, Verdict
from rules.core.phrase import say
from rules.duel.actions import SayPieces
from rules.duel.coach import chance_of_the_bout
from rules.duel.game import GAME
from rules.duel.play.arithmetic import calculate, result_of
from rules.duel.state import Pieces, Problem, View

_CLEAR_GAP, _WINNING = 0.15, 0.6  # In the chance of the bout.
_MOST_DIGITS = 6


class Bout(Goal[View]):
    name = "bout"
    tables = (2,)
    kinds = frozenset({"attack", "defend"})

    def pose(self, view: View, coach: Coach) -> Posed | None:
        ranked = self._ranked(view, coach.options())
        if len(ranked) < 3 or ranked[0][0] < max(_WINNING, ranked[1][0] + _CLEAR_GAP):
            return None
        answer, parts = ranked[0][1], sum(view.parts_left)
        if not expert_for(GAME).remark(view, answer, ranked[1][1]):
            return None
        level = 0 if parts <= 5 else 1 if parts <= 7 else 2
        own, other = view.living if view.actor == view.living[0] else view.living[::-1]
        return Posed(
            answer, level, (view.phase, view.bodies[own].unhit, view.bodies[other].unhit, answer)
        )

    def judge(self, view: View, line: Line, answer: Line) -> Verdict:
        best, chance = (chance_of_the_bout(view, it[0]) or 0 for it in (answer, line))
        odds = say("duel-puzzle-bout-odds", percent=round(100 * chance), best=chance >= best)
        if chance < best:
            return Verdict(False, (odds,))
        others: list[Line] = [(it,) for it in GAME.legal(GAME.imagine(view, 0)) if it != line[0]]
        remark = expert_for(GAME).remark(view, line, self._ranked(view, others)[0][1])
        return Verdict(True, (*filter(None, [remark]), odds))

    def _ranked(self, view: View, lines: list[Line]) -> list[tuple[float, Line]]:
        rated = ((chance_of_the_bout(view, line[0]), line) for line in lines)
        return sorted(((it, line) for it, line in rated if it is not None), key=lambda it: -it[0])


class Odd(Goal[View]):
    name = "odd"
    edition = "standard"  # Where Resolo alone decides.
    tables = (3,)
    kinds = frozenset({"say-pieces"})

    def pose(self, view: View, coach: Coach) -> Posed | None:
        """Where the numbers left whole would come out even."""
        if view.phase != "resolo" or not (problem := view.problem):
            return None
        operation, whole = problem.operation, tuple(map(str, problem.numbers))
        if len("".join(whole)) > _MOST_DIGITS or result_of(operation, whole) % 2:
            return None
        odd = [it for it in _in_two(problem) if result_of(operation, it) % 2]
        if not odd:
            return None
        level = {"multiply": 1, "divide": 2}.get(operation, 0)
        answer = min(odd, key=lambda it: abs(result_of(operation, it)))
        return Posed((SayPieces(pieces=answer),), level, problem)

    def judge(self, view: View, line: Line, answer: Line) -> Verdict:
        said = line[0]
        assert view.problem and isinstance(said, SayPieces)
        operation = view.problem.operation
        if calculate(operation, said.pieces).parity == "even":
            return Verdict(False, (say("duel-puzzle-odd-even"),))
        return Verdict(True, (say("duel-puzzle-odd-why", operation=operation),))


def _in_two(problem: Problem) -> Iterator[Pieces]:
    digits = "".join(map(str, problem.numbers))
    for order in map("".join, dict.fromkeys(permutations(digits))):
        for cut in range(1, len(digits)):
            pieces = order[:cut], order[cut:]
            if all(it[0] != "0" for it in pieces):
                yield pieces


GOALS = (Bout(), Odd())

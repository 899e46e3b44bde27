"""The duel's computer players."""

from collections.abc import Callable, Hashable, Sequence

from rules.core.bots import Advice, Strategy
from rules.core.chance import Chance
from rules.core.search import Search
from rules.duel import advice
from rules.duel.actions import Attack, Defend, Move, PickParity
from rules.duel.extra_turn import parts_left
from rules.duel.solver import winning_chance
from rules.duel.state import View

SEARCH_BUDGET = 3000
# With more parts than this on the table, the end is too far off for a search to see.
ENDGAME_PARTS = 10


class Bots(Strategy[View, Move]):
    def easy(self, view: View, legal: Sequence[Move], chance: Chance) -> Move:
        """Answers on a whim, and never thinks of a guard."""
        attacks = [move for move in legal if isinstance(move, Attack)]
        if view.phase == "answer" and chance.below(2):
            return next(move for move in legal if isinstance(move, Defend))
        return chance.pick(attacks or legal)

    def advise(self, view: View, legal: Sequence[Move], chance: Chance) -> Advice[Move]:
        return advice.advise(view, legal, chance)

    def hard(
        self, view: View, legal: Sequence[Move], chance: Chance, stop: Callable[[], bool]
    ) -> Move:
        usual = self.normal(view, legal, chance)
        if view.actor not in view.living:
            return usual
        fighting = [move for move in (usual, *legal) if isinstance(move, Attack | Defend)]
        if fighting and _is_solved(view):
            return max(fighting, key=lambda move: winning_chance(view, move))
        if sum(parts_left(view.bodies)) > ENDGAME_PARTS:
            return usual
        sides = [move for move in legal if isinstance(move, PickParity)]
        if not fighting and (len(sides) < 2 or view.rules.options.sealed_sides):
            return usual
        candidates = _distinct(view, [usual, *fighting, *sides])
        return Search(self.game, self.normal, SEARCH_BUDGET).best(view, candidates, chance, stop)


def _is_solved(view: View) -> bool:
    """Whether two are left, and nobody can tilt the extra turn."""
    options = view.rules.options
    impartial = view.seats == 2 or options.roles == "chance" or options.sealed_sides
    return impartial and len(view.living) == 2


def _distinct(view: View, moves: Sequence[Move]) -> list[Move]:
    """The first of each set of moves that differ only in the name of a part."""
    in_air = view.exchange.in_air if view.exchange else ()

    def gist(move: Move) -> Hashable:
        if isinstance(move, Attack):
            return "attack", move.rival, move.part in view.bodies[move.rival].guards
        if isinstance(move, Defend):
            return "defend", any((b.target, b.part) == (view.actor, move.part) for b in in_air)
        return move

    firsts: dict[Hashable, Move] = {}
    for move in moves:
        firsts.setdefault(gist(move), move)
    return list(firsts.values())

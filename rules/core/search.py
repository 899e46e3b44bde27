"""Monte Carlo search over imagined states, within a budget of simulated decisions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, log2
from typing import Any, Generic, TypeVar

from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.game import Game
from rules.core.state import State, View

V = TypeVar("V", bound=View)
A = TypeVar("A", bound=Action)


def share_of_win(state: State, seat: int) -> float:
    winners = state.outcome.winners if state.outcome else ()
    return 1 / len(winners) if seat in winners else 0.0


@dataclass(frozen=True)
class Search(Generic[V, A]):
    """Sequential halving: the candidates meet the same imagined worlds, and the worse half is
    dropped until one is left. Shared worlds cancel most of the luck out of the comparison."""

    game: Game[Any, Any, V, A]
    policy: Callable[[V, Sequence[A], Chance], A]  # How everyone plays after the candidate.
    budget: int = 1500  # Decisions in all, so that a seed repeats on any machine.
    worth: Callable[[Any, int], float] = share_of_win  # Of the state where a playout stops.
    settled: Callable[[Any], bool] = lambda state: False  # Stops a playout before the end.

    def best(self, view: V, candidates: Sequence[A], chance: Chance, stop: Callable[[], bool]) -> A:
        """The best of `candidates`; among equals, the earliest."""
        assert view.seat is not None
        totals = dict.fromkeys(range(len(candidates)), 0.0)
        halvings = ceil(log2(len(candidates)))
        for _ in range(halvings):
            allowance = self.budget // halvings
            while allowance > 0 and not stop():
                seed = chance.seed()
                world = self.game.imagine(view, seed)
                for index in totals:
                    end, decisions = self._play_out(world, candidates[index], Chance(seed))
                    totals[index] += self.worth(end, view.seat)
                    allowance -= decisions
            ranked = sorted(totals, key=lambda index: (-totals[index], index))
            totals = {index: totals[index] for index in ranked[: ceil(len(ranked) / 2)]}
        return candidates[next(iter(totals))]

    def _play_out(self, state: State, first: A, chance: Chance) -> tuple[State, int]:
        game = self.game
        state, _ = game.apply(state, first)
        decisions = 1
        while state.actor is not None and not self.settled(state):
            action = self.policy(game.view(state, state.actor), game.legal(state), chance)
            state, _ = game.apply(state, action)
            decisions += 1
        return state, decisions

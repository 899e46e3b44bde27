"""Computer players. They are handed a view and the legal actions, so they cannot cheat.

They add floats with `math.fsum`, because `sum` rounds differently from Python 3.12 on.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args

from rules.core.actions import Action
from rules.core.chance import Chance, derive
from rules.core.game import AnyGame, Game
from rules.core.phrase import Phrase
from rules.core.position import View
from rules.core.search import Search

V = TypeVar("V", bound=View)
A = TypeVar("A", bound=Action)

Level = Literal["easy", "normal", "hard", "random"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Advice(NamedTuple, Generic[A]):
    action: A
    reason: Phrase  # A short sentence for the hint key: what to do, and why.


class Strategy(ABC, Generic[V, A]):
    """How a game's bots play. They keep no memory, so any seat can change hands at any time."""

    def __init__(self, game: Game[Any, Any, V, A]) -> None:
        self.game = game

    @abstractmethod
    def easy(self, view: V, legal: Sequence[A], chance: Chance) -> A:
        """A beginner's plausible move."""

    @abstractmethod
    def advise(self, view: V, legal: Sequence[A], chance: Chance) -> Advice[A]:
        """A move by sound rules of thumb: the normal bot's, and the hint."""

    def normal(self, view: V, legal: Sequence[A], chance: Chance) -> A:
        return self.advise(view, legal, chance).action

    def hard(self, view: V, legal: Sequence[A], chance: Chance, stop: Callable[[], bool]) -> A:
        """The move that does best over imagined matches. It hurries once `stop()` is true."""
        return Search(self.game, self.normal).best(view, legal, chance, stop)


def choose(
    game: AnyGame,
    level: Level,
    view: View,
    legal: Sequence[Action],
    seed: int,
    stop: Callable[[], bool] = lambda: False,
) -> Action:
    """A bot's move. The same view and seed give the same move on any machine."""
    chance = Chance(derive("bot", seed))
    strategy = game.strategy(game)
    moves: dict[Level, Callable[[], Action]] = {
        "random": lambda: chance.pick(legal),
        "easy": lambda: strategy.easy(view, legal, chance),
        "normal": lambda: strategy.normal(view, legal, chance),
        "hard": lambda: strategy.hard(view, legal, chance, stop),
    }
    return moves[level]()

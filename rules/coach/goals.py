"""What a puzzle can ask for, and how an answer is judged."""

from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rules.coach.compare import Coach
from rules.coach.expert import Line
from rules.core.phrase import Argument, Phrase
from rules.core.registry import GAMES
from rules.core.state import View

V = TypeVar("V", bound=View)
LEVELS = ("easy", "medium", "hard")


class Posed(NamedTuple):
    answer: Line
    level: int  # A place in `LEVELS`.
    gist: object  # Two positions with the same one would be the same puzzle.


class Verdict(NamedTuple):
    is_right: bool
    why: tuple[Phrase, ...]  # For a wrong answer, it does not give the right one away.


class Goal(Generic[V]):
    """One kind of puzzle. Its answers are judged by the rules alone, whatever the bots do."""

    name: ClassVar[str]  # Its texts are `GAME-puzzle-NAME` and `GAME-puzzle-NAME-clue`.
    edition: ClassVar[str] = "house"  # Where to look for it,
    tables: ClassVar[tuple[int, ...]] = (2, 3)  # and among how many.
    kinds: ClassVar[frozenset[str]]  # Of the actions that an answer is made of.

    def pose(self, view: V, coach: Coach) -> Posed | None:
        """If this position has one clearly best answer."""
        raise NotImplementedError

    def given(self, view: V) -> dict[str, Argument]:
        """For its texts: what the solver must know, and a small table may have no room for."""
        return {}

    def judge(self, view: V, line: Line, answer: Line) -> Verdict:
        raise NotImplementedError


def goals_of(game: str) -> dict[str, Goal[Any]]:
    return {goal.name: goal for goal in GAMES.part(game, "rules", "puzzles:GOALS")}

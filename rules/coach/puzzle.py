"""A position to find a move in, what it asks for, and how an attempt at it is judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rules.coach.chances import Weights
from rules.coach.compare import SMALLEST, Coach
from rules.coach.expert import Line, expert_for
from rules.coach.review import Review
from rules.core.actions import Action
from rules.core.errors import Refusal
from rules.core.handle import Handle
from rules.core.match import Match, Occasion, Player
from rules.core.phrase import Argument, Phrase, say
from rules.core.registry import GAMES
from rules.core.ruleset import RuleSet
from rules.core.state import State, View
from rules.core.values import evolve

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


@dataclass(frozen=True)
class Puzzle:
    """It holds the moves that lead to it, so its table has a true log and needs no bot."""

    rules: RuleSet
    seats: int
    seed: int
    actions: Line
    answer: Line = ()  # With none, the coach looks for one that beats the attempt.
    played: Line = ()  # The mistake to improve on, if it has an answer but no goal.
    goal: str | None = None
    level: int | None = None

    @property
    def id(self) -> str:
        return f"{self.rules.game}-{self.goal or 'own'}-{self.seed}-{len(self.actions)}"

    def state(self, then: Line = ()) -> State:
        """After those moves too. It raises `IllegalAction` if today's rules do not lead there."""
        game = GAMES[self.rules.game]
        state: State = game.start(self.rules, self.seats, self.seed)
        for action in self.actions + then:
            state = game.apply(state, action)[0]
        return state

    def match(self, players: Sequence[Player]) -> Match:
        """For practice. Whoever is to move is a person, and all the others are bots."""
        match = Match.start(GAMES[self.rules.game], self.rules, players, self.seed)
        for action in self.actions:
            match.submit(action)
        match.occasion = Occasion(practice=True)
        match.players = tuple(
            evolve(it, bot=None, style=None, program="")
            if seat == match.state.actor
            else evolve(it, bot=it.bot or "normal", program="")
            for seat, it in enumerate(players)
        )
        return match


def puzzle_at(review: Review, move: int) -> Puzzle:
    """The first real decision from that move on, with its answer if the review has one."""
    decision = next((it for it in review.choices if it.move + len(it.line) > move), None)
    if decision is None:
        raise Refusal(say("puzzle-nothing-left"))
    match = review.match
    actions = tuple(it.action for it in match.moves[: decision.move])
    puzzle = Puzzle(match.state.rules, len(match.players), match.seed, actions)
    for mistake in review.mistakes:
        if mistake.move == decision.move:
            return evolve(puzzle, answer=mistake.comparison.better, played=decision.line)
    return puzzle


class Attempt:
    """Moves are made through `handle` until they add up to a decision, which is taken back."""

    def __init__(self, puzzle: Puzzle, players: Sequence[Player], weights: Weights) -> None:
        self.puzzle, self._players, self._match = puzzle, players, puzzle.match(players)
        game, self._start = self._match.game, self._match.state
        self.handle: Handle[Any] = Handle(self._match)
        self._view = game.view(self._start, self._start.actor)
        self._goal = goals_of(game.name)[puzzle.goal] if puzzle.goal else None
        self._expert = expert_for(game)
        self._coach = Coach(game, weights, self._view, seed=len(puzzle.actions))
        self.answer, self._played = puzzle.answer, puzzle.played

    @property
    def has_begun(self) -> bool:
        return len(self._match.moves) > len(self.puzzle.actions)

    def task(self) -> Phrase:
        if self._goal:
            return self._of_the_goal(self._goal)
        if self.puzzle.played:
            return say("puzzle-improve", played=self.describe(self.puzzle.played))
        return say("puzzle-best")

    def clue(self) -> Phrase:
        if self._goal:
            return self._of_the_goal(self._goal, "-clue")
        return say("puzzle-no-clue")

    def _of_the_goal(self, goal: Goal[Any], ending: str = "") -> Phrase:
        return say(f"{self.puzzle.rules.game}-puzzle-{goal.name}{ending}", **goal.given(self._view))

    def allows(self, action: Action) -> bool:
        return self._goal is None or action.kind in self._goal.kinds

    def take_decision(self) -> Line | None:
        """None while it is still being made."""
        state, line = self._start, list[Action]()
        for move in self._match.moves[len(self.puzzle.actions) :]:
            state = self._match.game.apply(state, move.action)[0]
            line.append(move.action)
            if not (self._expert.goes_on(move.action, state) and self.allows(move.action)):
                self.start_again()
                return tuple(line)
        return None

    def start_again(self) -> None:
        self._match.state = self._start
        del self._match.moves[len(self.puzzle.actions) :]

    def judge(self, line: Line) -> Verdict:
        if self._goal:
            return self._goal.judge(self._view, line, self.answer)
        if self.answer:
            return self._against_the_answer(line)
        if found := self._coach.improvement(line):
            self.answer, self._played = found.better, line
            return Verdict(False, (say("puzzle-not-best"),))
        return Verdict(True, (say("puzzle-nothing-better"),))

    def _against_the_answer(self, line: Line) -> Verdict:
        """Where there is no goal but to do better than what was played, as the answer does."""
        if line == self._played:
            return Verdict(False, (say("puzzle-same-move"),))
        if line != self.answer and self._coach.compare(self.answer, line).is_clear:
            return Verdict(False, (say("puzzle-not-best"),))
        found = self._coach.compare(line, self._played)
        if line != self.answer and found.lead < SMALLEST:
            return Verdict(False, (say("puzzle-no-better"),))
        return Verdict(True, found.why)

    def solution(self) -> tuple[Line, tuple[Phrase, ...]]:
        if not self.answer:
            usual = self._coach.options()[0]
            found = self._coach.improvement(usual)
            return (found.better, found.why) if found else (usual, (say("puzzle-nothing-better"),))
        return self.answer, self.judge(self.answer).why

    def describe(self, line: Line) -> Phrase:
        return self._expert.describe(self._view, line)

    def practice(self) -> Match:
        return self.puzzle.match(self._players)

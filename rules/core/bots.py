"""Computer players. They are handed a view and the legal actions, so they cannot cheat.

They add floats with `math.fsum`, because `sum` rounds differently from Python 3.12 on.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, log2
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar, cast, get_args

from rules.core.actions import Action, Level
from rules.core.chance import Chance, derive
from rules.core.errors import BotFailed, Refusal
from rules.core.events import Event
from rules.core.game import AnyGame, Game
from rules.core.phrase import Phrase, say
from rules.core.registry import GAMES
from rules.core.state import State, View

V = TypeVar("V", bound=View)
A = TypeVar("A", bound=Action)

LEVELS: tuple[Level, ...] = get_args(Level)


class Advice(NamedTuple, Generic[A]):
    action: A
    reason: Phrase  # A short sentence for the hint key: what to do, and why.


@dataclass(frozen=True)
class Style:
    """How a named rival plays: by a habit where it has a say, and otherwise by their skill."""

    rival: str
    habit: str
    skill: int  # 0 is all impulse, 100 normal and 200 hard. Between two, a move is either.


# A fixed way to play that a person can learn to read. None leaves the move to skill.
Habit: TypeAlias = Callable[[Any, Sequence[Any], Chance], Any]

# Whether a bot that is thinking must hurry.
Stop: TypeAlias = Callable[[], bool]

# A user's own bot. It takes the view, the legal moves, a seed and `stop`, as `choose` does.
Program: TypeAlias = Callable[[View, Sequence[Action], int, Stop], Action]


def by_name(*habits: Habit) -> dict[str, Habit]:
    """As the rivals' files spell them."""
    return {habit.__name__.replace("_", "-"): habit for habit in habits}


class Strategy(ABC, Generic[V, A]):
    """How a game's bots play. They keep no memory, so any seat can change hands at any time."""

    habits: ClassVar[Mapping[str, Habit]] = {}
    slips: ClassVar[int] = 100  # Of a hundred decisions, those that the easy bot makes on impulse.

    def __init__(self, game: Game[Any, Any, V, A]) -> None:
        self.game = game

    @abstractmethod
    def impulse(self, view: V, legal: Sequence[A], chance: Chance) -> A:
        """The move that looks good to somebody who has only just heard the rules."""

    @abstractmethod
    def advise(self, view: V, legal: Sequence[A], chance: Chance) -> Advice[A]:
        """A move by sound rules of thumb, with its reason. It is also the hint, so it must not do
        for a person what the rules leave to their memory."""

    def easy(self, view: V, legal: Sequence[A], chance: Chance) -> A:
        """A beginner sees the sound move only some of the time."""
        way = self.impulse if chance.below(100) < self.slips else self.normal
        return way(view, legal, chance)

    def normal(self, view: V, legal: Sequence[A], chance: Chance) -> A:
        return self.advise(view, legal, chance).action

    def hard(self, view: V, legal: Sequence[A], chance: Chance, stop: Stop) -> A:
        """The move that does best over imagined matches. It hurries once `stop()` is true."""
        return Search(self.game, self.normal).best(view, legal, chance, stop)

    def against_a_stall(self, view: V, legal: Sequence[A], chance: Chance) -> A | None:
        """What a bot of any skill does to end a match that is going nowhere."""
        return None


@cache
def strategy_for(game: AnyGame) -> Strategy[Any, Any]:
    strategy: Strategy[Any, Any] = GAMES.part(game.name, "rules", "bots:Bots")(game)
    return strategy


@dataclass(frozen=True)
class Search(Generic[V, A]):
    """Monte Carlo, by sequential halving: the candidates meet the same imagined worlds, which
    cancels most of the luck, and the worse half is dropped until one is left."""

    game: Game[Any, Any, V, A]
    policy: Callable[[V, Sequence[A], Chance], A]  # How everyone plays after the candidate.
    budget: int = 1500  # Decisions in all, so that a seed repeats on any machine.

    def best(self, view: V, candidates: Sequence[A], chance: Chance, stop: Stop) -> A:
        """The best of `candidates`; among equals, the earliest."""
        totals = dict.fromkeys(range(len(candidates)), 0.0)
        halvings = ceil(log2(len(candidates)))
        for _ in range(halvings):
            allowance = self.budget // halvings
            while allowance > 0 and not stop():
                seed = chance.seed()
                world = self.game.imagine(view, seed)
                for index in totals:
                    end, decisions = self._play_out(world, candidates[index], Chance(seed))
                    totals[index] += share_of_win(end, view.me)
                    allowance -= decisions
            ranked = sorted(totals, key=lambda index: (-totals[index], index))
            totals = {index: totals[index] for index in ranked[: ceil(len(ranked) / 2)]}
        return candidates[next(iter(totals))]

    def _play_out(self, state: State, first: A, chance: Chance) -> tuple[State, int]:
        game = self.game
        state, _ = game.apply(state, first)
        decisions = 1
        while state.actor is not None:
            action = self.policy(game.view(state, state.actor), game.legal(state), chance)
            state, _ = game.apply(state, action)
            decisions += 1
        return state, decisions


def share_of_win(state: State, seat: int) -> float:
    return 1 / len(state.winners) if seat in state.winners else 0.0


def choose(
    game: AnyGame,
    level: str,
    view: View,
    legal: Sequence[Action],
    seed: int,
    stop: Stop = lambda: False,
    style: Style | None = None,
) -> Action:
    """A bot's move. The same view and seed give the same move on any machine."""
    if level not in LEVELS:
        raise Refusal(say("name-unknown-level", given=str(level)[:20], levels=LEVELS))
    if view.actor is None:
        raise Refusal(say("table-match-over"))
    if view.seat != view.actor or not legal:
        raise Refusal(say("table-bot-needs-view", seat=view.actor))
    chance, strategy = Chance(derive("bot", seed)), strategy_for(game)
    if level != "random" and (urgent := strategy.against_a_stall(view, legal, chance)):
        return cast(Action, urgent)
    if style:
        habit = strategy.habits.get(style.habit)
        if habit and (move := habit(view, legal, chance)) is not None:
            return cast(Action, move)
        if (roll := style.skill + chance.below(100)) < 100:
            return cast(Action, strategy.impulse(view, legal, chance))
        level = "normal" if roll < 200 else "hard"
    moves: dict[str, Callable[[], Action]] = {
        "random": lambda: chance.pick(legal),
        "easy": lambda: strategy.easy(view, legal, chance),
        "normal": lambda: strategy.normal(view, legal, chance),
        "hard": lambda: strategy.hard(view, legal, chance, stop),
    }
    return moves[level]()


def playout(
    game: AnyGame,
    state: State,
    levels: Sequence[Level],
    seed: int,
    moves_made: int = 0,
    styles: Sequence[Style | None] = (),
    programs: Sequence[Program | None] = (),
    stop: Stop = lambda: False,
) -> Iterator[tuple[int, Action, State, tuple[Event, ...]]]:
    """Each move of a match among bots: its seat, its action, the new state and its events."""
    while (seat := state.actor) is not None:
        view, legal = game.view(state, seat), game.legal(state)
        # Each decision has its own, so that a resumed match goes on as it would have.
        own_seed = seed * 1_000_003 + moves_made
        if programs and (program := programs[seat]):
            try:
                action = program(view, legal, own_seed, stop)
            except BotFailed as failure:
                when = say("bot-when", move=moves_made + 1, seed=str(seed))
                raise BotFailed.at(seat, *failure.reasons, when) from None
        else:
            style = styles[seat] if styles else None
            action = choose(game, levels[seat], view, legal, own_seed, stop, style)
        state, events = game.apply(state, action)
        moves_made += 1
        yield seat, action, state, events

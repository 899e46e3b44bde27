"""The interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

from rules.core.actions import Action, CallLastLap
from rules.core.chance import Chance, derive
from rules.core.errors import IllegalAction, Refusal
from rules.core.events import Event, LastLapCalled, Step
from rules.core.figures import Figure, StoryLine
from rules.core.phrase import Phrase, say
from rules.core.position import Outcome, State, View
from rules.core.ruleset import RuleSet
from rules.core.values import evolve

if TYPE_CHECKING:
    from rules.core.bots import Strategy

R = TypeVar("R", bound=RuleSet)
S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
A = TypeVar("A", bound=Action)


class Game(ABC, Generic[R, S, V, A]):
    """A game's rules over its rule set, state, view and actions. It holds nothing that changes."""

    name: ClassVar[str]
    rule_set: type[R]
    state_type: type[S]
    action_types: ClassVar[tuple[type[Action], ...]]
    event_types: ClassVar[tuple[type[Event], ...]]
    endings: ClassVar[tuple[str, ...]]  # Every `Outcome.reason`.
    strategy: ClassVar["type[Strategy[Any, Any]]"]

    def __init__(self) -> None:
        self._own_actions = frozenset(self.action_types)

    def start(self, rules: R, seats: int, seed: int) -> S:
        check_seats(rules, seats)
        chance = Chance(derive("match", seed))
        return evolve(self.deal(rules, seats, chance), chance=chance.position)

    def actor(self, state: S) -> int | None:
        """Who decides; None when the match is over."""
        return state.actor

    def outcome(self, state: S) -> Outcome | None:
        return state.outcome

    def apply(self, state: S, action: A | CallLastLap) -> tuple[S, tuple[Event, ...]]:
        """The next state and what happened, secrets included, or `IllegalAction`."""
        if state.actor is None:
            raise IllegalAction(say("table-match-over"))
        if type(action) not in self._own_actions:
            if isinstance(action, CallLastLap):
                return evolve(state, last_lap=state.lap), (LastLapCalled(state.lap),)
            raise IllegalAction(say("table-foreign-action"))
        move: Any = action  # One of ours. `cast` would say so at the cost of a call.
        if reason := self.objection(state, move):
            raise IllegalAction(reason)
        step = Step(state.chance)
        after = self.play(state, move, step)
        if step.position != state.chance:
            after = evolve(after, chance=step.position)
        return after, tuple(step.events)

    def objection(self, state: S, action: A) -> Phrase | None:
        """`why_not` for the actor. A game may answer without building the view, for speed."""
        return self.why_not(self.view(state, state.actor), action)

    @abstractmethod
    def deal(self, rules: R, seats: int, chance: Chance) -> S:
        """The opening state; `start` fills in its `chance`."""

    @abstractmethod
    def legal(self, state: S) -> Sequence[A]:
        """The actor's choices, never empty until the end. They depend on their view alone."""

    @abstractmethod
    def why_not(self, view: V, action: A) -> Phrase | None:
        """Why the actor, whose view this is, may not do that; None if they may."""

    @abstractmethod
    def play(self, state: S, action: A, step: Step) -> S:
        """Carry out an action that is known to be allowed."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What that seat knows; seat None is the public table."""

    @abstractmethod
    def imagine(self, view: V, seed: int) -> S:
        """A whole state that fits a view, with its secrets and its chance guessed from `seed`."""

    @abstractmethod
    def standings(self, view: V) -> tuple[int, ...]:
        """Each seat's public score, where more is better."""

    @abstractmethod
    def is_in(self, view: V, seat: int) -> bool:
        """Whether that seat can still win."""

    @abstractmethod
    def flaws(self, state: S) -> Iterable[str]:
        """The invariants that a state breaks. None does in play; an edited save may."""

    @abstractmethod
    def story(self, view: V, events: Sequence[Event]) -> Iterable[StoryLine]:
        """A finished match in a few figures, from its public events."""

    def figures(self, state: S, events: Sequence[Event]) -> Iterable[Figure]:
        """What a finished match adds to the simulator's tables for this game."""
        return ()


AnyGame: TypeAlias = Game[Any, Any, Any, Any]


def check_seats(rules: RuleSet, seats: int) -> None:
    fewest, most = rules.options.min_players, rules.options.max_players
    if not fewest <= seats <= most:
        raise Refusal(say("name-count", fewest=fewest, most=most, given=seats))

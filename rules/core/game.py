"""The interface that every game implements, and the one way that an action is checked and run."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from rules.core.actions import Action, CallLastLap, ChangeSeat, Concede, TableAction
from rules.core.chance import Chance, derive
from rules.core.errors import IllegalAction, Refusal
from rules.core.events import Conceded, Event, LastLapCalled, Moment, SeatChanged, Step
from rules.core.phrase import Phrase, Who, say
from rules.core.ruleset import RuleSet
from rules.core.state import Outcome, Score, State, View
from rules.core.stats import Award, Stat
from rules.core.values import evolve

R = TypeVar("R", bound=RuleSet)
S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
A = TypeVar("A", bound=Action)

# An action with None if it is legal, or else with the reason why not. A class stands for every
# action of its kind that has no verdict of its own.
Verdict: TypeAlias = tuple[Action, Phrase | None] | tuple[type[Action], Phrase]


@dataclass(frozen=True)
class Phase:
    """A kind of decision. Its checks are given the state or the actor's view, and so may read
    only what both have under the same name."""

    verdicts: Callable[[Any], Iterable[Verdict]]  # The one statement of what is legal.
    plays: Mapping[type[Action], Callable[[Any, Any, Step], Any]]  # What carries each action out.
    private: bool = False  # The actor decides by something that only they see.


class Game(ABC, Generic[R, S, V, A]):
    """A game's rules over its rule set, state, view and actions."""

    name: ClassVar[str]
    rule_set: type[R]
    state_type: type[S]
    phases: ClassVar[Mapping[str, Phase]]
    event_types: ClassVar[tuple[type[Event], ...]]
    endings: ClassVar[tuple[str, ...]]  # Every `Outcome.reason`.

    # What `legal` last answered. An action from there need not be judged a second time.
    _listed: tuple[S | None, tuple[Action, ...]] = (None, ())

    @property
    def action_types(self) -> tuple[type[Action], ...]:
        return tuple(dict.fromkeys(kind for phase in self.phases.values() for kind in phase.plays))

    def start(self, rules: R, seats: int, seed: int) -> S:
        if rules.game != self.name:
            raise Refusal(say("file-other-game", game=rules.game, wanted=self.name))
        check_seats(rules, seats)
        chance = Chance(derive("match", seed))
        return evolve(self.deal(rules, seats, chance), chance=chance.position)

    def actor(self, state: S) -> int | None:
        """Who decides; None when the match is over."""
        return state.actor

    def outcome(self, state: S) -> Outcome | None:
        return state.outcome

    def view(self, state: S, seat: int | None) -> V:
        """What that seat knows; seat None is the public table."""
        if seat is not None and not 0 <= seat < state.seats:
            raise Refusal(_no_seat(state, seat))
        return self.make_view(state, seat)

    def legal(self, state: S) -> list[A]:
        """The actor's choices, never empty until the end. They depend on their view alone."""
        if state.actor is None:
            return []
        verdicts = self.phases[state.phase].verdicts(state)
        legal: list[Any] = [action for action, reason in verdicts if reason is None]
        self._listed = state, tuple(legal)
        return legal

    def why_not(self, known: S | V, action: Action) -> Phrase | None:
        """Why the actor may not do that, from the state or their own view; None if they may."""
        phase, kind = self.phases[known.phase], type(action)
        if kind not in phase.plays and kind not in self.action_types:
            return say("table-foreign-action")
        for subject, reason in phase.verdicts(known):
            if subject is kind or (type(subject) is kind and subject == action):
                return reason
        return self.why_absent(known, action)

    def apply(self, state: S, action: A | TableAction) -> tuple[S, tuple[Event, ...]]:
        """The next state and what happened, secrets included, or `IllegalAction`."""
        after, step = self._carry_out(state, action)
        return after, tuple(step.events)

    def moments(self, state: S, action: A | TableAction) -> tuple[Moment[V], ...]:
        """The same move as the table sees it, one thing at a time. None if it sees nothing."""
        after, step = self._carry_out(state, action)
        return step.moments(self.name, state, after, lambda shown: self.make_view(shown, None))

    def _carry_out(self, state: S, action: A | TableAction) -> tuple[S, Step]:
        listed_for, listed = self._listed
        if listed_for is state and id(action) in map(id, listed):
            play = self.phases[state.phase].plays[type(action)]
        else:
            play = self._checked_play(state, action)
        step = Step(state.chance)
        after: S = play(state, action, step)
        if step.position != state.chance:
            after = evolve(after, chance=step.position)
        return after, step

    def score(self, view: V) -> Score:
        return Score(self.standings(view))

    def places(self, states: Sequence[S]) -> tuple[int, ...]:
        """The one finishing order, from a match's states in turn: each seat's place, from 1.

        The winners come first, then those still in by their standing, then those who went out,
        the latest first. Level players share a place, as do those who went out in one move.
        """
        final = self.view(states[-1], None)
        standings = self.standings(final)

        def merit(seat: int) -> tuple[int, int]:
            if seat in final.winners:
                return 2, 0
            if self.is_in(final, seat):
                return 1, standings[seat]
            return 0, bisect_left(
                states, True, key=lambda state: not self.is_in(self.view(state, None), seat)
            )

        merits = [merit(seat) for seat in range(final.seats)]
        return tuple(1 + sum(other > own for other in merits) for own in merits)

    def _checked_play(self, state: S, action: Action) -> Callable[[S, Any, Step], Any]:
        if state.actor is None:
            raise IllegalAction(say("table-match-over"))
        if isinstance(action, TableAction):
            return self._play_for_table
        if reason := self.why_not(state, action):
            raise IllegalAction(reason)
        return self.phases[state.phase].plays[type(action)]

    def _play_for_table(self, state: S, action: TableAction, step: Step) -> S:
        match action:
            case Concede(seat=seat) | ChangeSeat(seat=seat) if seat >= state.seats:
                raise IllegalAction(_no_seat(state, seat))
            case Concede(seat=seat) if not self.is_in(self.view(state, None), seat):
                raise IllegalAction(say("table-already-out", player=Who(seat)))
            case Concede(seat=seat):
                step.tell(Conceded(seat))
                return self.concede(state, seat, step)
            case ChangeSeat(seat=seat, bot=bot):
                step.tell(SeatChanged(seat, bot))
            case CallLastLap():
                step.tell(LastLapCalled(state.lap))
                return evolve(state, last_lap=state.lap)
        return state

    @abstractmethod
    def deal(self, rules: R, seats: int, chance: Chance) -> S:
        """The opening state; `start` fills in its `chance`."""

    @abstractmethod
    def why_absent(self, known: S | V, action: Any) -> Phrase:
        """The words for refusing an action that no verdict speaks of, such as one of another
        phase or with a card that is not held."""

    @abstractmethod
    def make_view(self, state: S, seat: int | None) -> V:
        """`view`, for a seat that exists."""

    @abstractmethod
    def imagine(self, view: V, seed: int) -> S:
        """A whole state that fits a view, with its secrets and its chance guessed from `seed`."""

    @abstractmethod
    def secrets(self, state: S, seat: int) -> Counter[Hashable]:
        """Everything that the seat cannot see. A move that takes something off this list has
        revealed it, and cannot be undone."""

    @abstractmethod
    def concede(self, state: S, seat: int, step: Step) -> S:
        """That seat leaves the match, in whatever phase, and the others play on."""

    @abstractmethod
    def standings(self, view: V) -> tuple[int, ...]:
        """Each seat's public score, where more is better."""

    @abstractmethod
    def is_in(self, view: V, seat: int) -> bool:
        """Whether that seat can still win."""

    @abstractmethod
    def broken_invariants(self, state: S) -> Iterable[str]:
        """None in play; an edited save may have some."""

    @abstractmethod
    def awards(self, view: V, events: Sequence[Event]) -> Iterable[Award]:
        """From a finished match's public events, the most remarkable first."""

    @abstractmethod
    def stats(self, state: S, events: Sequence[Event]) -> Iterable[Stat]:
        """What a finished match adds to the simulator's tables for this game."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any]


def check_seats(rules: RuleSet, seats: int) -> None:
    fewest, most = rules.options.min_players, rules.options.max_players
    if not fewest <= seats <= most:
        raise Refusal(say("name-count", fewest=fewest, most=most, given=seats))


def _no_seat(state: State, seat: int) -> Phrase:
    return say("name-no-seat", given=seat, last=state.seats - 1)

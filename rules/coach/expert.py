"""What the coach needs to know about one game. The defaults serve a game of single moves."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from rules.core.actions import Action
from rules.core.events import Event
from rules.core.game import AnyGame, Game
from rules.core.phrase import Named, Phrase, Who, say
from rules.core.registry import GAMES
from rules.core.state import State, View
from rules.core.values import evolve

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)

# One decision, as the actions that make it up: a whole plan, or a whole attack.
Line: TypeAlias = tuple[Action, ...]
Cause = Literal["roll", "draw", "event"]


class Fact(NamedTuple):
    """Something that can come of a move, in the game's terms."""

    key: str  # Its text, which is given `subject` and, if it is counted, `amount`.
    weight: float  # How much it matters beside the others; below 0 if it is bad for the player.
    subject: Who | Named | None = None
    counted: bool = False  # It has an amount, and does not just happen or not.
    is_plain: bool = False  # It only says again what the move is, so it is no reason alone.


Found: TypeAlias = tuple[Fact, int]  # With its amount, or 1.
Facts: TypeAlias = Mapping[Fact, float]
WINS = Fact("coach-fact-wins", 10)
LOSES = Fact("coach-fact-loses", -10)


class Worth(NamedTuple):
    chance: float  # Of winning the match.
    facts: Facts


class Expert(Generic[S, V]):
    # A comparison looks this many turns past the one in hand, for each seat.
    laps_ahead: ClassVar[int] = 1
    # The remarks that make sense only to somebody who has been told of the other decision.
    contrasts: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, game: Game[Any, S, V, Any]) -> None:
        self.game = game

    def signs(self, state: S, seat: int) -> Mapping[str, float]:
        """What tells how well a seat stands, by name. They may read every hand, so no bot may
        use them."""
        return {"standing": self.game.standings(self.game.view(state, None))[seat]}

    def progress(self, state: S) -> float:
        """How far along the match is, from 0 to 1."""
        return state.lap / state.last_lap

    def turn(self, state: S) -> Hashable:
        """It is the same from the start of a turn to its end."""
        return state.lap, state.actor

    def goes_on(self, action: Action, after: S) -> bool:
        """Whether that action was only a part of a decision."""
        return False

    def is_midway(self, view: V) -> bool:
        """Whether a decision is under way that cannot be told from here on."""
        return False

    def is_slight(self, view: V, line: Line) -> bool:
        """Whether so little hangs on a decision that it is not worth judging."""
        return False

    def options(
        self, view: V, legal: Sequence[Any], finish: Callable[[Action], Line]
    ) -> Iterable[Line]:
        """The decisions worth trying. `finish` ends one as the normal bot would."""
        return map(finish, legal)

    def needs_counting(self, line: Line) -> bool:
        """Whether it rests on what the rules leave to a player's memory, so no hint may say it."""
        return False

    def uncounted(self, view: V) -> V:
        """Less whatever only counting would tell."""
        return view

    def imagine(self, view: V, seed: int) -> S:
        """A likely world."""
        return self.game.imagine(view, seed)

    def solved(self, view: V, line: Line) -> Worth | None:
        """What a decision is worth with best play on both sides, where that is known exactly."""
        return None

    def leads_on(self, view: V, line: Line) -> bool:
        """Whether it only prepares the rest of the turn, which is where its results come from."""
        return False

    def is_idle(self, line: Line) -> bool:
        """Whether it only lets things take their course, so that what follows is not its doing."""
        return False

    def has_told(self, before: S, after: S) -> bool:
        """Whether the decision's first result is in, though its turn goes on."""
        return False

    def facts(self, before: S, events: Sequence[Event], seat: int) -> Iterable[Found]:
        """What came of that seat's decision, from the events up to its first result."""
        return ()

    def remark(self, view: V, better: Line, other: Line) -> Phrase | None:
        """What in the rules makes one decision better than the other, if that is plain."""
        return None

    def describe(self, view: V, line: Line) -> Phrase:
        """A decision in a few words, with no capital or full stop."""
        return say("coach-move", kind=line[-1].kind)

    def luck_in(self, events: Sequence[Event]) -> Cause | None:
        """What chance had to say in one move."""
        return None

    def with_other_luck(self, state: S, seed: int) -> S:
        """The same hands, with other dice and other cards to come."""
        return evolve(state, chance=seed)


@cache
def expert_for(game: AnyGame) -> Expert[Any, Any]:
    expert: Expert[Any, Any] = GAMES.part(game.name, "rules", "coach:Expert")(game)
    return expert

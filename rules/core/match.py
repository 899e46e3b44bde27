"""A match: who plays, the moves so far, and how far they can be taken back."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from pydantic import Field, JsonValue

from rules.core.actions import Action, CallLastLap, ChangeSeat, Level, TableAction
from rules.core.bots import Style
from rules.core.errors import IllegalAction, Refusal
from rules.core.events import Event, Secret
from rules.core.game import AnyGame
from rules.core.phrase import Phrase, Who, say
from rules.core.ruleset import RuleSet
from rules.core.state import State
from rules.core.values import evolve, replaced

_STATES_KEPT = 64  # For undo. Beyond them it replays the match.


@dataclass(frozen=True)
class Appearance:
    """The look that a person chose. Each part is a place in one of the portraits' lists."""

    build: int = 0
    skin: int = 0
    hair: int = 0
    hair_colour: int = 0
    extra: int = 0
    colour: int = 0


@dataclass(frozen=True)
class Player:
    name: str
    bot: Level | None = None
    style: Style | None = None  # A named rival's.
    look: Appearance | None = None
    id: str = ""  # Who the records know them as. It outlasts a new name, or a bot standing in.
    program: str = ""  # The name of the file that plays for them. A label: it is never opened.


@dataclass(frozen=True)
class Occasion:
    """What a match is played for. It changes no rule."""

    id: str = ""  # Tells it from another with the same seed and the same moves.
    guided: bool = False
    circuit: Annotated[int, Field(ge=0, le=99)] | None = None  # Its step, from 0.
    cup: bool = False
    practice: bool = False  # Such as another try at a finished match. It counts for nothing.
    edition: str | None = None  # The preset that the rules are: empty for none, None if untold.

    @property
    def counts(self) -> bool:
        return not (self.guided or self.practice)


@dataclass(frozen=True)
class Move:
    seat: int
    action: Action
    events: tuple[Event, ...]
    follows: bool = False  # Made for the player along with the move before, and undone with it.


class Match:
    """The one thing in the rules that changes. `changed` is called after every change."""

    def __init__(
        self,
        game: AnyGame,
        players: Sequence[Player],
        seed: int,
        state: State,
        moves: Sequence[Move] = (),
    ) -> None:
        self.game = game
        self.players = tuple(players)
        self.seed = seed
        self.state = state
        self.moves = list(moves)
        self.occasion = Occasion()
        self.agreed: dict[str, JsonValue] = {}  # Among the people, beside the rules. It is saved.
        self.changed: Callable[[], None] = lambda: None
        self._earlier: deque[State] = deque(maxlen=_STATES_KEPT)  # Before each of the last moves.

    @classmethod
    def start(cls, game: AnyGame, rules: RuleSet, players: Sequence[Player], seed: int) -> "Match":
        return cls(game, players, seed, game.start(rules, len(players), seed))

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.bot)

    @property
    def seats_changed(self) -> set[int]:
        """Those that have gone to a bot, or back to a person."""
        return {move.action.seat for move in self.moves if isinstance(move.action, ChangeSeat)}

    def events(self, since: int = 0, until: int | None = None) -> Iterator[Event]:
        """Every event of the moves in that range, secrets included."""
        return (event for move in self.moves[since:until] for event in move.events)

    def submit(self, action: Action, follows: bool = False) -> Move:
        before = self.state
        self.state, events = self.game.apply(before, action)
        move = Move(before.me, action, events, follows)
        self.moves.append(move)
        self._earlier.append(before)
        if isinstance(action, ChangeSeat):
            player = evolve(self.players[action.seat], bot=action.bot, style=None, program="")
            self.players = replaced(self.players, action.seat, player)
        self.changed()
        return move

    def agree(self, key: str, value: JsonValue) -> None:
        if self.agreed.get(key) != value:
            self.agreed = self.agreed | {key: deepcopy(value)}  # The saving thread holds the old.
            self.changed()

    def undo(self, asker: int | None) -> None:
        """Take back the last decision, or raise a `Refusal` that says why it must stand."""
        if self.state.outcome:
            raise Refusal(say("table-match-over"))
        if not self.moves:
            raise Refusal(say("table-undo-nothing"))
        first = len(self.moves) - 1
        while first and self.moves[first].follows:
            first -= 1
        moves, states = self.moves[first:], [*self._earlier, self.state]
        if len(states) <= len(moves) and not (states := self.replayed() or []):
            raise Refusal(say("table-undo-other-version"))
        kept = len(states) - len(moves) - 1
        for move, (before, after) in zip(moves, pairwise(states[kept:]), strict=True):
            if reason := self.why_it_stands(move, before, after, asker):
                raise Refusal(reason)
        self.state, self._earlier = states[kept], deque(states[:kept], _STATES_KEPT)
        del self.moves[first:]
        self.changed()

    def replayed(self) -> list[State] | None:
        """The state before each move and after the last; None if the rules have since changed
        so that these actions no longer lead here."""
        states = [self.game.start(self.state.rules, len(self.players), self.seed)]
        try:
            for move in self.moves:
                states.append(self.game.apply(states[-1], move.action)[0])
        except IllegalAction:
            return None
        return states if states[-1] == self.state else None

    def why_it_stands(
        self, move: Move, before: State, after: State, asker: int | None
    ) -> Phrase | None:
        """Undo must teach nobody anything. Bots remember nothing, so only people are witnesses."""
        game, player = self.game, Who(move.seat)
        if isinstance(move.action, TableAction):
            return None if isinstance(move.action, CallLastLap) else say("table-undo-table")
        if self.players[move.seat].bot:
            return say("table-undo-bot")
        if any(isinstance(event, Secret) for event in move.events):
            return say("table-undo-draw")
        if after.chance != before.chance:
            return say("table-undo-roll")
        if any(game.secrets(before, seat) - game.secrets(after, seat) for seat in self.humans):
            return say("table-undo-reveal")
        if move.seat != asker and game.phases[before.phase].private:
            return say("table-undo-secret", player=player)
        return None

"""A match: who plays, the moves so far, and how far they can be taken back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rules.core.actions import Action, CallLastLap
from rules.core.bots import Level
from rules.core.errors import IllegalAction, Refusal
from rules.core.events import Event, seen_by
from rules.core.game import AnyGame
from rules.core.phrase import Who, say
from rules.core.position import State
from rules.core.ruleset import RuleSet
from rules.core.values import evolve, replaced


@dataclass(frozen=True)
class Player:
    name: str
    bot: Level | None = None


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
        self.changed: Callable[[], None] = lambda: None
        # The states before the latest moves, as far back as undo could reach.
        self._earlier: list[State] = []

    @classmethod
    def start(cls, game: AnyGame, rules: RuleSet, players: Sequence[Player], seed: int) -> "Match":
        return cls(game, players, seed, game.start(rules, len(players), seed))

    def events(self, since: int = 0, until: int | None = None) -> Iterator[Event]:
        """Every event of the moves in that range, secrets included."""
        return (event for move in self.moves[since:until] for event in move.events)

    def submit(self, action: Action, follows: bool = False) -> Move:
        before = self.state
        self.state, events = self.game.apply(before, action)
        assert before.actor is not None
        move = Move(before.actor, action, events, follows)
        self.moves.append(move)
        if _lesson_in(move):
            self._earlier.clear()
        else:
            self._earlier.append(before)
        self.changed()
        return move

    def reseat(self, seat: int, bot: Level | None) -> None:
        """Hand a seat to a bot, or back to a person."""
        self.players = replaced(self.players, seat, evolve(self.players[seat], bot=bot))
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
        for move in self.moves[first:]:
            self._check_undoable(move, asker)
        count = len(self.moves) - first
        if len(self._earlier) < count:  # The match was resumed since.
            if not (states := self.replayed()):
                raise Refusal(say("table-undo-other-version"))
            self._earlier = states[first:-1]
        self.state = self._earlier[-count]
        del self._earlier[-count:], self.moves[first:]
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

    def _check_undoable(self, move: Move, asker: int | None) -> None:
        if lesson := _lesson_in(move):
            raise Refusal(say(f"table-undo-{lesson}"))
        if move.seat == asker or isinstance(move.action, CallLastLap):
            return
        if self.players[move.seat].bot:
            raise Refusal(say("table-undo-bot", player=Who(move.seat)))
        if not seen_by(None, move.events) or any(e.barrier == "secret" for e in move.events):
            raise Refusal(say("table-undo-secret", player=Who(move.seat)))


def _lesson_in(move: Move) -> str | None:
    """What taking a move back would teach its own player."""
    return next((e.barrier for e in move.events if e.barrier not in (None, "secret")), None)

"""The narrow hold that a screen has on a match: views, events and moves, never the state."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, Generic, TypeVar, cast

from pydantic import JsonValue

from rules.core.actions import Action
from rules.core.bots import Advice, Program, Stop, playout, strategy_for
from rules.core.chance import Chance, derive
from rules.core.errors import BotFailed
from rules.core.events import Event, Moment, seen_by
from rules.core.match import Match, Occasion, Player
from rules.core.phrase import Phrase, say
from rules.core.state import Score, View
from rules.core.stats import Award

V = TypeVar("V", bound=View)
_LONGEST_RUN = 20
_LONGEST_FILE_NAME = 60

Thought = Callable[[Stop], Sequence[Action]]


class Handle(Generic[V]):
    def __init__(self, match: Match, programs: Mapping[str, Program] | None = None) -> None:
        """`programs` are the users' own bots that this run was given, by their players' names."""
        self._match, self._game, self.programs = match, match.game, programs or {}

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.players

    @property
    def occasion(self) -> Occasion:
        return self._match.occasion

    @property
    def agreed(self) -> Mapping[str, JsonValue]:
        """What the people have agreed beside the rules. A save may have been edited, so check
        the shape of what is read here."""
        return self._match.agreed

    def agree(self, key: str, value: JsonValue) -> None:
        self._match.agree(key, value)

    @property
    def humans(self) -> tuple[int, ...]:
        return self._match.humans

    @property
    def actor(self) -> int | None:
        return self._match.state.actor

    @property
    def moves_made(self) -> int:
        return len(self._match.moves)

    def view(self, seat: int | None = None) -> V:
        return cast(V, self._game.view(self._match.state, seat))

    def legal(self) -> Sequence[Action]:
        return self._game.legal(self._match.state)

    def why_not(self, action: Action) -> Phrase | None:
        return self._game.why_not(self.view(self.actor), action)

    def events(
        self, seat: int | None = None, since: int = 0, until: int | None = None
    ) -> tuple[Event, ...]:
        """What that seat saw happen in the moves of that range."""
        return seen_by(seat, self._match.events(since, until))

    def after_last_move_of(self, seat: int) -> int:
        """The number of the move that follows that seat's latest."""
        seats = [move.seat for move in self._match.moves]
        return len(seats) - seats[::-1].index(seat) if seat in seats else 0

    def is_in(self, seat: int) -> bool:
        return self._game.is_in(self.view(), seat)

    def standings(self) -> tuple[int, ...]:
        return self._game.standings(self.view())

    def score(self) -> Score:
        return self._game.score(self.view())

    @property
    def seats_have_changed(self) -> bool:
        return bool(self._match.seats_changed)

    def awards(self) -> list[Award]:
        return list(self._game.awards(self.view(), self.events()))

    def submit(self, action: Action, follows: bool = False) -> tuple[Moment[V], ...]:
        """Play the actor's move, and return it as the table sees it."""
        moments = self._game.moments(self._match.state, action)
        self._match.submit(action, follows)
        return moments

    def undo(self, asker: int | None) -> None:
        self._match.undo(asker)

    def supposing(self, actions: Sequence[Action]) -> "Handle[V]":
        """A handle on a copy in which those moves were made, such as other seats' passes."""
        match = self._match
        copy = Match(self._game, match.players, match.seed, match.state, match.moves)
        copy.agreed = match.agreed
        for action in actions:
            copy.submit(action)
        return Handle(copy)

    def advice(self) -> Advice[Any]:
        """What a good bot would do from the actor's own view, and why."""
        chance = Chance(derive("hint", self.moves_made))
        return strategy_for(self._game).advise(self.view(self.actor), self.legal(), chance)

    def advised_run(self) -> list[Advice[Any]]:
        """The advice, and what would follow it for as long as the actor learns nothing new."""
        seat, ahead, run = self.actor, self.supposing(()), list[Advice[Any]]()
        while ahead.actor == seat and len(run) < _LONGEST_RUN:
            run.append(ahead.advice())
            before = ahead._match.state
            move = ahead._match.submit(run[-1].action)
            if ahead._match.why_it_stands(move, before, ahead._match.state, seat):
                break
        return run

    def missing_program(self) -> BotFailed | None:
        """For the first seat whose own bot this run was not given."""
        for seat, player in enumerate(self.players):
            if self._program(seat) and player.name not in self.programs and self.actor is not None:
                return BotFailed.at(seat, self._unseated(seat))
        return None

    def next_bot_move(self) -> Thought:
        """The acting bot's thinking, to be run on any thread with a way to stop it."""
        moves = self._bot_moves()
        return lambda stop: [next(moves(stop))]

    def remaining_bot_moves(self) -> Thought:
        """Likewise for the rest of the match. Chance speaks for the people who are out."""
        moves = self._bot_moves()
        return lambda stop: list(takewhile(lambda _: not stop(), moves(stop)))

    def _bot_moves(self) -> Callable[[Stop], Iterator[Action]]:
        """From the match as it stands now, whenever they are asked for."""
        levels = [player.bot or "random" for player in self.players]
        match, styles = self._match, [player.style for player in self.players]
        programs = [self._program(seat) for seat in range(len(levels))]
        start = self._game, match.state, levels, match.seed, self.moves_made, styles, programs
        return lambda stop: (action for _, action, _, _ in playout(*start, stop))

    def _program(self, seat: int) -> Program | None:
        def give_up(*_: object) -> Action:
            raise BotFailed(self._unseated(seat))

        player = self.players[seat]
        return self.programs.get(player.name, give_up) if player.bot and player.program else None

    def _unseated(self, seat: int) -> Phrase:
        player = self.players[seat]
        return say("bot-unseated", name=player.name, file=player.program[:_LONGEST_FILE_NAME])

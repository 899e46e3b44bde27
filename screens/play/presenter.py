"""What a game tells the table: which question, which scenes, and the look of its cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError

from rules import GAMES
from rules.core.actions import Action, Level
from rules.core.events import Event, Moment
from rules.core.handle import Handle
from rules.core.state import View
from rules.core.values import evolve
from screens.art.colours import GOLD
from screens.play.asker import command_key
from screens.play.looks import Face, Paper
from screens.play.privacy import Privacy
from screens.play.question import Question, Scene, Toggle
from seeds.voice import Voice

V = TypeVar("V", bound=View)
T = TypeVar("T")
Purpose = Literal["match", "guide", "puzzle"]  # In a puzzle, no question may suggest a move.
_LETTERS = "qwetyopadfgjkzxcvbnm"  # By rows of the keyboard. H, I, L, R, S and U are the table's.


class _Kept(NamedTuple):
    moves: list[Action]
    until: Callable[[Event], bool]


class EarlyMoves:
    """Moves that are chosen before their time, so that the keyboard need not come back for them.
    They are not saved: a resumed match asks again."""

    def __init__(self) -> None:
        self._kept: dict[int, _Kept] = {}

    def keep(self, seat: int, moves: Iterable[Action], until: Callable[[Event], bool]) -> None:
        """Each is made in turn, once it is legal for that seat. An event that `until` is true of
        drops those that are left."""
        self._kept[seat] = _Kept(list(moves), until)

    def of(self, seat: int) -> tuple[Action, ...]:
        return tuple(self._kept[seat].moves) if seat in self._kept else ()

    def take_due(self, handle: Handle[Any]) -> Action | None:
        assert handle.actor is not None
        moves = self.of(handle.actor)
        if moves and not handle.why_not(moves[0]):
            return self._kept[handle.actor].moves.pop(0)
        return None

    def observe(self, events: Iterable[Event]) -> None:
        for event in events:
            self._kept = {seat: kept for seat, kept in self._kept.items() if not kept.until(event)}

    def drop(self) -> None:
        self._kept = {}


class Presenter(ABC, Generic[V]):
    """It words and arranges what the rules allow, for the screens and for text play alike. It
    holds no rule and imports no Textual. Its static methods serve a replay too."""

    colour: ClassVar[str] = GOLD  # The game's own.
    commands: ClassVar[tuple[str, ...]] = ()  # Each has its letter in the text `GAME-key-COMMAND`.
    guide_seed: ClassVar[int] = 1  # A deal that makes a good first game.
    guide_seats: ClassVar[tuple[Level | None, ...]] = (None, "easy")  # None is the learner.

    def __init__(self, handle: Handle[V], voice: Voice, privacy: Privacy) -> None:
        self.handle, self.voice, self.privacy = handle, voice, privacy
        self.purpose: Purpose = "match"
        self.early = EarlyMoves()
        self.hurrying = False  # A lone person has asked to skip to their own turn.
        self.hurried_from: int | None = None  # The first move that they skipped.

    # Questions

    @abstractmethod
    def ask(self) -> Question:
        """The question for the actor, who is a person. A public one must hold no secret."""

    def automatic(self) -> Action | None:
        """A move to make for the actor without asking. That it is made must tell no secret."""
        return None

    def scripted(self) -> Action | None:
        """The acting bot's move, where a guided game cannot leave it to the bot."""
        return None

    def waiting_hand(self) -> int | None:
        """The hand that may stay open, if it is, while a bot decides."""
        return None

    @property
    def letters(self) -> str:
        """Those that no command has, to lend to cards and targets."""
        taken = {command_key(self.voice, command) for command in self.commands}
        return "".join(it for it in _LETTERS if it not in taken)

    def hurry(self, since: int | None = None) -> None:
        self.hurrying = True
        self.hurried_from = self.handle.moves_made if since is None else since

    # Results

    @staticmethod
    def scenes(voice: Voice, moments: Sequence[Moment[V]]) -> Iterable[Scene]:
        """The steps to watch in one move."""
        return ()

    def scenes_in_play(self, moments: Sequence[Moment[V]]) -> Iterable[Scene]:
        """The same at a live table, where it may matter whose hand is open."""
        return self.scenes(self.voice, moments)

    def contest(self, view: V) -> tuple[int, int] | None:
        """Who began a fight or an attack, and against whom, while onlookers may call it."""
        return None

    def victors(self, event: Event) -> tuple[int, ...] | None:
        """Who won that fight or attack, if this event ends it."""
        return None

    # The table

    @staticmethod
    @abstractmethod
    def caption(voice: Voice, view: V) -> str:
        """Where the match stands, for the top line."""

    @abstractmethod
    def describe(self, view: V) -> Iterable[str]:
        """All of the public table, for text play. Each line says whose it is, since only those
        that have changed are told again."""

    @abstractmethod
    def chapter(self, view: V) -> str:
        """The part of the rulebook that is in play."""

    def board_notes(self, view: V) -> Hashable:
        """What the board needs beyond that view, and that its viewer may know."""
        return None

    @staticmethod
    def hand(view: V) -> Sequence[str]:
        """The viewer's secret cards, in the order to show them."""
        return ()

    @staticmethod
    def face(voice: Voice, card: str) -> Face:
        return Face((voice.card(card),))

    @classmethod
    def paper(cls, voice: Voice) -> Paper:
        assert voice.rules
        return Paper(faces={it: evolve(cls.face(voice, it), lines=()) for it in voice.rules.cards})

    # Memory

    def observe(self, events: Sequence[Event]) -> None:
        """Each move's public events, for a presenter that remembers something between questions."""

    def rewound(self) -> None:
        """A move was taken back, or the table stepped in: forget what was remembered."""

    def toggles(self) -> Iterable[Toggle]:
        return ()

    def agreed(self, key: str, kind: type[T], otherwise: T) -> T:
        """What the table agreed with `handle.agree`. An edited save may hold anything there."""
        try:
            return TypeAdapter(kind).validate_python(self.handle.agreed.get(key, otherwise))
        except ValidationError:
            return otherwise


def presenter_of(game: str) -> type[Presenter[Any]]:
    presenter: type[Presenter[Any]] = GAMES.part(game, "screens", "presenter:PRESENTER")
    return presenter

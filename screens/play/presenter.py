"""What a game tells the table: which question, which scenes, and the look of its cards."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from rules import GAMES
from rules.core.actions import Action, Level
from rules.core.events import Event
from rules.core.handle import Handle
from rules.core.state import View
from rules.core.stats import Award
from rules.core.values import evolve
from screens.art.colours import GOLD
from screens.play.looks import Face, Prop
from screens.play.privacy import Privacy
from screens.play.question import Choice, Question, Scene, Toggle
from seeds.voice import Voice

V = TypeVar("V", bound=View)


class Presenter(ABC, Generic[V]):
    """It words and arranges what the rules allow, for the screens and for text play alike. It
    holds no rule and imports no Textual. Its class methods serve a replay too."""

    colour: ClassVar[str] = GOLD  # The game's own.
    guide_seed: ClassVar[int] = 1  # A deal that makes a good first game.
    guide_seats: ClassVar[tuple[Level | None, ...]] = (None, "easy")  # None is the learner.

    def __init__(self, handle: Handle[V], voice: Voice, privacy: Privacy) -> None:
        self.handle, self.voice, self.privacy = handle, voice, privacy
        self.guided = False
        self.hurrying = False  # A lone person has asked to skip to their own turn.

    @abstractmethod
    def ask(self) -> Question:
        """The question for the actor, who is a person. A public one must hold no secret."""

    def automatic(self) -> Action | None:
        """A move to make for the actor without asking. That it is made must tell no secret."""
        return None

    @classmethod
    def scenes(cls, voice: Voice, events: Sequence[Event], before: V, after: V) -> Iterable[Scene]:
        """What there is to watch in one move's public events."""
        return ()

    def scenes_in_play(self, events: Sequence[Event], before: V, after: V) -> Iterable[Scene]:
        """The same at a live table, where it may matter whose hand is open."""
        return self.scenes(self.voice, events, before, after)

    @classmethod
    @abstractmethod
    def caption(cls, voice: Voice, view: V) -> str:
        """Where the match stands, for the top line."""

    @abstractmethod
    def describe(self, view: V) -> Iterable[str]:
        """The public table in plain lines, for text play."""

    @abstractmethod
    def chapter(self, view: V) -> str:
        """The part of the rulebook that is in play."""

    @classmethod
    def hand(cls, view: V) -> Sequence[str]:
        """The viewer's secret cards, in the order to show them."""
        return ()

    @classmethod
    def face(cls, voice: Voice, card: str) -> Face:
        return Face(voice.card(card))

    @classmethod
    def props(cls, voice: Voice) -> Sequence[Prop]:
        """What the printed kit needs beyond the deck."""
        return ()

    def observe(self, events: Sequence[Event]) -> None:
        """Each move's public events, for a presenter that remembers something between questions."""

    def rewound(self) -> None:
        """A move was taken back, or the table stepped in: forget what was remembered."""

    def board_notes(self, view: V) -> Hashable:
        """What the board needs beyond that view, and that its viewer may know."""
        return None

    def on_digit(self, seat: int) -> str:
        """A person's digit that no question or curtain wants. The words for what it did."""
        return ""

    def digit_offer(self) -> str:
        """What `on_digit` would do now, for text play to tell at a curtain."""
        return ""

    def waiting_hand(self) -> int | None:
        """The hand that may stay open, if it is, while a bot decides."""
        return None

    def toggles(self) -> Iterable[Toggle]:
        return ()

    def awards(self) -> list[Award]:
        return self.handle.awards()

    def offer(self, label: str, action: Action, **looks: Any) -> Choice:
        """A choice that is inactive, with the rules' own reason, if the actor may not make it."""
        reason = self.handle.why_not(action)
        return Choice(label, action, inactive=self.voice.say(reason) if reason else "", **looks)

    def stacks(self, cards: Iterable[str], choice_for: Callable[[str], Choice]) -> list[Choice]:
        """One choice for each different card, drawn as a stack of its copies."""
        return [
            evolve(choice_for(card), label=self.voice.card(card), card=card, copies=copies)
            for card, copies in Counter(cards).items()
        ]


def presenter_of(game: str) -> type[Presenter[Any]]:
    presenter: type[Presenter[Any]] = GAMES.part(game, "screens", "presenter:PRESENTER")
    return presenter

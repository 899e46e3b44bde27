"""What a game tells the table: its questions, its scenes and the look of its cards."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from rules.core.actions import Action
from rules.core.events import Event
from rules.core.handle import Handle
from rules.core.state import View
from rules.core.values import evolve
from screens.table.question import Choice, Question, Scene
from screens.widgets.card import Face
from seeds.voice import Voice

V = TypeVar("V", bound=View)


class Host(ABC, Generic[V]):
    """It words and arranges what the rules allow, and holds no rule itself."""

    ink: ClassVar[str] = "gold"  # The game's own colour.
    guide_seed: ClassVar[int] = 1  # A deal that makes a good first game.

    def __init__(self, handle: Handle[V], voice: Voice) -> None:
        self.handle, self.voice = handle, voice

    @abstractmethod
    def ask(self) -> Question:
        """The question for the actor, who is a person. A public one must hold no secret."""

    @classmethod
    @abstractmethod
    def caption(cls, voice: Voice, view: V) -> str:
        """Where the match stands, for the top line."""

    @abstractmethod
    def chapter(self, view: V) -> str:
        """The part of the rulebook that is in play."""

    @classmethod
    def scenes(cls, voice: Voice, events: Sequence[Event], before: V, after: V) -> Iterable[Scene]:
        """What there is to watch in one move's public events, in play or in a replay."""
        return ()

    def observe(self, events: Sequence[Event]) -> None:
        """Each move's public events, for a host that remembers something between questions."""

    def automatic(self) -> Action | None:
        """A move to make for the actor without asking. It must not depend on a secret."""
        return None

    def rewound(self) -> None:
        """A move was taken back or a seat changed hands: forget what was remembered."""

    @classmethod
    def hand(cls, view: V) -> Sequence[str]:
        """The viewer's secret cards, in the order to show them."""
        return ()

    @classmethod
    def face(cls, voice: Voice, card: str) -> Face:
        return Face(voice.card(card))

    def offer(self, label: str, action: Action, **looks: Any) -> Choice:
        """A choice that is inactive, with the rules' own reason, if the actor may not make it."""
        reason = self.handle.why_not(action)
        return Choice(label, action, inactive=self.voice.say(reason) if reason else "", **looks)

    def stacks(self, cards: Iterable[str], choice_for: Callable[[str], Choice]) -> list[Choice]:
        """One choice for each different card, drawn as a stack of its copies."""
        return [
            evolve(choice_for(card), card=card, copies=copies)
            for card, copies in Counter(cards).items()
        ]

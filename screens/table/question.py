"""What a game's host hands to the table: questions to ask and scenes to show."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from rules.core.actions import Action
from rules.core.state import View
from rules.core.values import evolve

# Actions are submitted together and undone together. A question is asked next, and Esc steps
# back from it, unless it has the current topic: then it takes the current one's place.
# A function only puts off building a question, so it must change nothing.
# None goes back to the first question.
Then: TypeAlias = "Action | tuple[Action, ...] | Question | Callable[[], Question] | None"


@dataclass(frozen=True)
class Choice:
    label: str
    then: Then
    detail: str = ""  # The consequences, shown while it has the focus.
    warning: bool = False  # The detail is a danger.
    inactive: str = ""  # Why it cannot be picked.
    card: str | None = None  # Drawn as this card, with its whole text, rather than as a button.
    copies: int = 1
    spot: Hashable = None  # What the board points at or previews; a click there picks the choice.
    key: str = ""  # A letter that picks it. H, L and U are the table's.
    adjust: "Callable[[int], Question] | None" = None  # Up and down: the question in its place.
    effect: Callable[[], None] | None = None  # Called when picked, for a host's own memory.
    foresee: "Callable[[Choice], Choice] | None" = None  # Adds consequences that are slow to tell.

    def foreseen(self) -> "Choice":
        """With all its consequences. The table waits for these until the question is asked."""
        return self.foresee(evolve(self, foresee=None)) if self.foresee else self


@dataclass(frozen=True)
class TextBox:
    """Lets the answer be typed. Both functions raise `IllegalAction` to say what is wrong."""

    read: Callable[[str], Then]
    preview: Callable[[str], str] = lambda typed: ""
    example: str = ""


@dataclass(frozen=True)
class Question:
    """`seat`, `private` and `supposing` pass on to the questions that it leads to."""

    topic: (
        str  # The guided game teaches `GAME-guide-TOPIC` the first time, if there is such a text.
    )
    text: str  # Who decides and what is asked.
    choices: Sequence[Choice]
    private: bool = False  # It comes behind the curtain, with the hand open.
    seat: int | None = None  # Who decides, if not the actor.
    supposing: tuple[Action, ...] = ()  # Submitted first, and only if something is.
    focus: int | None = None  # By default it stays put within a topic, or is the first active one.
    digits: Mapping[int, Then] = field(default_factory=dict)  # By seat: "I am that player".
    box: TextBox | None = None
    spot: Hashable = None  # For the board, when the focused choice has none.
    lessons: tuple[str, ...] = ()  # More topics for the guided game to teach here.


@dataclass(frozen=True)
class Scene:
    """Something for everyone to watch. Hands close first, and it stays until acknowledged."""

    topic: str
    subject: object  # For the board: usually the event.
    view: View  # The public table to draw it on.
    text: str  # Told once the animation is over.
    frames: int = 0  # The board draws frames 0 to `frames`, the last being the result.
    yields: bool = False  # A public question or the curtain may come beneath it, saving a key.
    seats: tuple[int, ...] = ()  # Whom it concerns. If they are all bots, it moves on by itself.
    lessons: tuple[str, ...] = ()

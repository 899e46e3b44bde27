"""What a game's presenter hands to the table: questions to ask and scenes to show."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from rules.core.actions import Action
from rules.core.phrase import Phrase
from rules.core.state import View
from rules.core.values import evolve
from screens.play.looks import Face

# Actions are submitted together and undone together. A question is asked next, and Esc steps
# back from it, unless it has the current topic: then it takes the current one's place.
# A function only puts off building a question, so it must change nothing.
# BACK goes back one question, and None to the first.
Then: TypeAlias = "Action | tuple[Action, ...] | Question | Callable[[], Question] | Back | None"


class Back:
    pass


BACK = Back()


@dataclass(frozen=True)
class Choice:
    label: str
    then: Then
    detail: str = ""  # The consequences, shown while it has the focus.
    warning: bool = False  # The detail is a danger.
    confirm: bool = False  # It is too costly for one slip, so the table asks again.
    inactive: str = ""  # Why it cannot be picked.
    hurries: bool = False  # It also skips to a lone person's own turn.
    spent: bool = False  # The cursor passes over it.
    card: str | None = None  # Drawn as this card, with its whole text, rather than as a button.
    face: Face | None = None  # The card as it is here and now, if that is not its usual face.
    copies: int = 1
    target: Hashable = None  # What the board points at or previews. A click there picks this.
    key: str = ""  # A letter that picks it, other than H, I, L and U. By default it is given one.
    adjust: "Callable[[int], Question] | None" = None  # Up and down: the question in its place.
    effect: Callable[[], None] | None = None  # Called when picked, for a presenter's own memory.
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


class Hint(NamedTuple):
    choice: int | None  # Its index; None if this question does not lead to the advised move.
    reason: Phrase


class TimeLimit(NamedTuple):
    seconds: int
    otherwise: Choice  # Picked when they run out.


@dataclass(frozen=True)
class Question:
    """`seat`, `private` and `supposing` pass on to the questions that it leads to."""

    topic: str  # The guided game teaches `GAME-guide-TOPIC` the first time, if there is one.
    text: str  # Who decides and what is asked.
    choices: Sequence[Choice]
    private: bool = False  # It comes behind the curtain, with the hand open.
    seat: int | None = None  # Who decides, if not the actor.
    supposing: tuple[Action, ...] = ()  # Submitted first, and only if something is.
    focus: int | None = None  # By default it stays put within a topic, or is the first active one.
    digits: Mapping[int, Then] = field(default_factory=dict)  # By seat: "I am that player".
    box: TextBox | None = None
    target: Hashable = None  # For the board, when the focused choice has none.
    notes: tuple[str, ...] = ()  # In words, what the board shows of it. Text play reads them.
    lessons: tuple[str, ...] = ()  # More topics for the guided game to teach here.
    hint: Callable[[], Hint] | None = None  # For when searching the choices cannot find the way.
    anew: bool = False  # It is the next decision, so a hint for the last one does not carry over.
    time_limit: TimeLimit | None = None


@dataclass(frozen=True)
class Scene:
    """Something to watch, which holds no secret. It stays until acknowledged."""

    topic: str
    subject: object  # For the board: usually the event.
    view: View  # The public table to draw it on.
    text: str  # Told once the animation is over.
    seconds: float = 0  # Of animation.
    yields: bool = False  # A public question or the curtain may come beneath it, saving a key.
    follows_table: bool = False  # Over a question, it is drawn on the table as that is by then.
    runs_on: bool = False  # Such scenes follow one another by themselves, and take one key in all.
    seats: tuple[int, ...] = ()  # Whom it concerns. If they are all bots, it moves on by itself.
    keeps_hand_of: int | None = None  # That hand may stay open. Any other closes first.
    lessons: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # In words, what the board shows and the log does not.


class Toggle(NamedTuple):
    """A standing wish that a person states in public, from the pause menu."""

    label: str
    note: str
    on: bool
    flip: Callable[[], None]

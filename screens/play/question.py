"""Questions to ask and scenes to show, as a game's presenter hands them to the table."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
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
    spent: bool = False  # The cursor passes over it.
    card: str | None = None  # Drawn in the hand as this card, rather than as a button.
    face: Face | None = None  # That card as it is here and now.
    target: Hashable = None  # What the board points at or previews. A click there picks this.
    key: str = ""  # A command's own letter, or a seat's digit. Any other is lent a letter.
    means: tuple[Action, ...] | None = None  # For the hint: its moves, if `then` hides them.
    effect: Callable[[], None] | None = None  # Called when picked, for a presenter's own memory.

    @property
    def seat(self) -> int | None:
        """The player for whom it says "that is me". Only their digit picks it."""
        return int(self.key) - 1 if self.key.isdigit() else None


class Hint(NamedTuple):
    choice: int | None  # Its index; None if this question does not lead to the advised move.
    reason: Phrase
    moves: tuple[Action, ...] = ()  # Those advised, if the coach may explain them.


@dataclass(frozen=True)
class Question:
    """`seat` and `private` pass on to the questions that it leads to."""

    topic: str  # What there is to teach here: see `teacher.py`.
    text: str  # Who decides and what is asked.
    choices: Sequence[Choice]
    private: bool = False  # It comes behind the curtain, with the hand open.
    seat: int | None = None  # Who decides, if not the actor.
    focus: int | None = None  # By default it stays put within a topic, or is the first active one.
    target: Hashable = None  # For the board, when the focused choice has none.
    notes: tuple[str, ...] = ()  # In words, what the board shows of it. Text play reads them.
    lessons: tuple[str, ...] = ()  # More topics to teach here.
    hint: Callable[[], Hint] | None = None  # For when searching the choices cannot find the way.

    @property
    def digits(self) -> dict[int, Choice]:
        """By seat. A question that has any is put to the whole table."""
        return {choice.seat: choice for choice in self.choices if choice.seat is not None}


@dataclass
class TimeLimit:
    seconds: float  # That are left.
    otherwise: Choice  # Picked when they run out.


@dataclass(frozen=True, kw_only=True)
class TypedQuestion(Question):
    """One whose answer can be typed. `read` and `preview` raise a `Refusal` to say why not."""

    read: Callable[[str], Then]
    preview: Callable[[str], str]
    example: str
    aim: Callable[[str], Hashable] | None = None  # The board's target, while something is typed.
    masked: bool = False  # Somebody at the table must not read what is typed.
    time_limit: TimeLimit | None = None


class QuestionStack:
    """The questions from the actor's first down to the one being asked, each with its focus."""

    def __init__(
        self, root: Question, actor: int, letters: str, before: "QuestionStack | None" = None
    ) -> None:
        """It lends `letters` to the choices that have no key of their own."""
        self._letters = letters
        root = self._prepared(evolve(root, seat=actor) if root.seat is None else root)
        same = before and (before.root.topic, before.root.seat) == (root.topic, root.seat)
        self._questions = [root]
        self._foci: list[int] = [_opening_focus(root, before._foci[0] if before and same else 0)]

    @property
    def root(self) -> Question:
        return self._questions[0]

    @property
    def question(self) -> Question:
        return self._questions[-1]

    @property
    def seat(self) -> int:
        assert self.question.seat is not None
        return self.question.seat

    @property
    def is_nested(self) -> bool:
        return len(self._questions) > 1

    @property
    def focus(self) -> int:
        return self._foci[-1]

    @focus.setter
    def focus(self, index: int) -> None:
        self._foci[-1] = index

    @property
    def choice(self) -> Choice | None:
        return self.question.choices[self.focus] if self.question.choices else None

    @property
    def time_limit(self) -> TimeLimit | None:
        return self.question.time_limit if isinstance(self.question, TypedQuestion) else None

    def enter(self, question: Question) -> None:
        parent = self.question
        question = evolve(
            self._prepared(question),
            private=question.private or parent.private,
            seat=parent.seat if question.seat is None else question.seat,
        )
        kept = 0
        if question.topic == parent.topic and question.private == parent.private:
            kept = self.focus
            self.leave()
        self._questions.append(question)
        self._foci.append(_opening_focus(question, kept))

    def leave(self) -> None:
        del self._questions[-1], self._foci[-1]

    def leave_all(self) -> None:
        while self.is_nested:
            self.leave()

    def move_focus(self, step: int) -> None:
        choices = self.question.choices
        ahead = ((self.focus + step * n) % len(choices) for n in range(1, len(choices)))
        self.focus = next((index for index in ahead if not choices[index].spent), self.focus)

    def _prepared(self, question: Question) -> Question:
        """With letters for as many choices as there are, cards first."""
        choices = list(question.choices)
        keyless = (index for index, choice in enumerate(choices) if not choice.key)
        cards_first = sorted(keyless, key=lambda index: choices[index].card is None)
        for index, letter in zip(cards_first, self._letters, strict=False):
            choices[index] = evolve(choices[index], key=letter)
        return evolve(question, choices=choices)


@dataclass(frozen=True)
class Scene:
    """One step of a result: one thing that happens, and a sentence that names its cause.

    A step gives way to the next once it has been read, and the last stays on show over the next
    question. `Result` plays them.
    """

    topic: str
    subject: object  # For the board: what acts, and what it acts on.
    view: View  # The public table to draw it on.
    text: str  # Told once the animation is over.
    seconds: float = 0  # Of animation.
    waits: bool = False  # It needs a key, and comes at once even if that closes a hand.
    seats: tuple[int, ...] = ()  # Whom it concerns. If they are all bots, it needs no key.
    lessons: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # In words, what the board shows and the log does not.


class LastLook(Scene):
    """No step for the table, but a last look at the open hand of its one seat."""


class Toggle(NamedTuple):
    """A standing wish that a person states in public, from the pause menu."""

    label: str
    note: str
    on: bool
    flip: Callable[[], None]


def _opening_focus(question: Question, kept: int) -> int:
    """Where it was, or else the nearest active choice after that."""
    if question.focus is not None:
        return question.focus
    choices = question.choices
    first = min(kept, len(choices) - 1)
    onward = (index % len(choices) for index in range(first, first + len(choices)))
    return next((at for at in onward if not (choices[at].inactive or choices[at].spent)), 0)

"""The questions from the actor's first down to the one being asked, each with its focus."""

from collections.abc import Iterator, Sequence

from rules.core.actions import Action
from rules.core.values import evolve
from screens.play.question import Back, Choice, Question, Then

_DEEPEST_HINT = 3
_LETTERS = "qwertyopzxcvbnmjkasdfg"  # By rows of the keyboard. H, I, L and U are the table's.
_BESIDE_A_BOX = tuple(f"f{number}" for number in (5, 6, 7, 8, 9, 10, 12))  # F11 is the window's.


class QuestionStack:
    def __init__(self, root: Question, actor: int, before: "QuestionStack | None" = None) -> None:
        root = _prepared(evolve(root, seat=actor) if root.seat is None else root)
        same = before and (before.root.topic, before.root.seat) == (root.topic, root.seat)
        self._questions = [root]
        self.seconds_spent = 0.0  # Against a question's time limit.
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

    def enter(self, question: Question) -> None:
        parent = self.question
        question = evolve(
            _prepared(question),
            private=question.private or parent.private,
            seat=parent.seat if question.seat is None else question.seat,
            supposing=question.supposing or parent.supposing,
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

    def move_sideways(self, step: int) -> None:
        choices = self.question.choices
        ahead = ((self.focus + step * n) % len(choices) for n in range(1, len(choices)))
        self.focus = next((index for index in ahead if not choices[index].spent), self.focus)

    def move_vertically(self, step: int) -> None:
        """Up and down: adjust the choice, or jump between the cards and the buttons."""
        if not (choice := self.choice):
            return
        other_row = (
            index
            for index, other in enumerate(self.question.choices)
            if (other.card is None) != (choice.card is None) and not other.inactive
        )
        if choice.adjust:
            self.enter(choice.adjust(step))
        elif (index := next(other_row, None)) is not None:
            self.focus = index
        else:
            self.move_sideways(step)

    def way_to(self, run: Sequence[Action]) -> int | None:
        """The choice that makes the most of those moves in their order, and soonest."""
        best: tuple[int, int] = (0, 0)
        way = None
        for index, choice in enumerate(self.question.choices):
            for actions, depth in _ends(choice.then, 0) if not choice.inactive else ():
                exact = list(actions) == list(run[: len(actions)])
                made = 1 + len(actions) if exact else int(run[0] in actions)
                if made and (made, -depth) > best:
                    best, way = (made, -depth), index
        return way


def _prepared(question: Question) -> Question:
    """With every choice's consequences, and a key for each."""
    choices = [choice.foreseen() for choice in question.choices]
    keys = [*_BESIDE_A_BOX, *[""] * len(choices)] if question.box else _letters_for(choices)
    return evolve(question, choices=[evolve(c, key=k) for c, k in zip(choices, keys, strict=False)])


def _letters_for(choices: Sequence[Choice]) -> list[str]:
    """Cards take theirs by place, and a button then takes a letter of its own words."""
    keys = [choice.key for choice in choices]
    for index in sorted(range(len(choices)), key=lambda index: choices[index].card is None):
        label = "" if choices[index].card else choices[index].label.lower()
        wanted = (*(word[0] for word in label.split()), *label, *_LETTERS)
        free = (letter for letter in wanted if letter in _LETTERS and letter not in keys)
        keys[index] = keys[index] or next(free, "")
    return keys


def _opening_focus(question: Question, kept: int) -> int:
    """Where it was, or else the nearest active choice after that."""
    if question.focus is not None:
        return question.focus
    count = len(question.choices)
    onward = (index % count for index in range(min(kept, count - 1), kept + count) if count)
    return next((index for index in onward if not question.choices[index].inactive), 0)


def _ends(then: Then, depth: int) -> Iterator[tuple[tuple[Action, ...], int]]:
    """Every way in which a choice ends in actions, with how many more choices that takes."""
    if isinstance(then, Action | tuple):
        yield then if isinstance(then, tuple) else (then,), depth
    elif then and not isinstance(then, Back) and depth < _DEEPEST_HINT:
        for choice in (then if isinstance(then, Question) else then()).choices:
            if not choice.inactive:
                yield from _ends(choice.then, depth + 1)

"""The questions from the actor's first down to the one being asked, each with its focus."""

from collections.abc import Sequence
from math import ceil

from rules.core.values import evolve
from screens.play.question import Choice, Question, TimeLimit, TypedQuestion


class QuestionStack:
    def __init__(
        self, root: Question, actor: int, letters: str, before: "QuestionStack | None" = None
    ) -> None:
        """It lends `letters` to the choices that have no key of their own."""
        self._letters = letters
        root = self._prepared(evolve(root, seat=actor) if root.seat is None else root)
        same = before and (before.root.topic, before.root.seat) == (root.topic, root.seat)
        self._questions = [root]
        self._foci: list[int] = [_opening_focus(root, before._foci[0] if before and same else 0)]
        self.seconds_spent = 0.0  # Against a question's time limit.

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

    @property
    def seconds_left(self) -> int | None:
        return self.time_limit and ceil(self.time_limit.seconds - self.seconds_spent)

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


def _opening_focus(question: Question, kept: int) -> int:
    """Where it was, or else the nearest active choice after that."""
    if question.focus is not None:
        return question.focus
    choices: Sequence[Choice] = question.choices
    first = min(kept, len(choices) - 1)
    onward = (index % len(choices) for index in range(first, first + len(choices)))
    return next((at for at in onward if not (choices[at].inactive or choices[at].spent)), 0)

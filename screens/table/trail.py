"""The way from the actor's first question down to the one being asked, with its focus."""

from collections.abc import Iterator

from rules.core.actions import Action
from rules.core.values import evolve
from screens.table.question import Choice, Question, Then

_DEEPEST_HINT = 3


class Trail:
    def __init__(self, root: Question, actor: int, before: "Trail | None" = None) -> None:
        root = evolve(root, seat=actor) if root.seat is None else root
        self._questions = [_foreseen(root)]
        same = before and (before.root.topic, before.root.seat) == (root.topic, root.seat)
        self._foci: list[int] = [_opening_focus(root, before._foci[0] if before and same else None)]
        self.typed = ""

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
        self._foci[-1] = index % max(1, len(self.question.choices))

    @property
    def choice(self) -> Choice | None:
        return self.question.choices[self.focus] if self.question.choices else None

    def enter(self, question: Question) -> None:
        parent = self.question
        question = evolve(
            question,
            private=question.private or parent.private,
            seat=parent.seat if question.seat is None else question.seat,
            supposing=question.supposing or parent.supposing,
        )
        kept = None
        if question.topic == parent.topic and question.private == parent.private:
            self._questions.pop()
            kept = self._foci.pop()
        self._questions.append(_foreseen(question))
        self._foci.append(_opening_focus(question, kept))
        self.typed = ""

    def leave(self) -> None:
        del self._questions[-1], self._foci[-1]
        self.typed = ""

    def leave_all(self) -> None:
        while self.is_nested:
            self.leave()

    def move_vertically(self, step: int) -> None:
        """Up and down: adjust the choice, or jump between the cards and the buttons."""
        if not (choice := self.choice):
            return
        if choice.adjust:
            self.enter(choice.adjust(step))
            return
        other_row = [
            index
            for index, other in enumerate(self.question.choices)
            if (other.card is None) != (choice.card is None)
        ]
        active = [index for index in other_row if not self.question.choices[index].inactive]
        self.focus = (active or other_row or [self.focus + step])[0]

    def point_at(self, action: Action) -> None:
        if (index := self.way_to(action)) is not None:
            self.focus = index

    def way_to(self, action: Action) -> int | None:
        """The index of the choice that leads soonest to an action, if any does."""
        for depth in range(_DEEPEST_HINT + 1):
            for index, choice in enumerate(self.question.choices):
                if not choice.inactive and action in _actions(choice.then, depth):
                    return index
        return None


def _foreseen(question: Question) -> Question:
    return evolve(question, choices=[choice.foreseen() for choice in question.choices])


def _opening_focus(question: Question, kept: int | None) -> int:
    choices = question.choices
    if question.focus is not None:
        return question.focus
    if kept is not None and kept < len(choices) and not choices[kept].inactive:
        return kept
    return next((index for index, choice in enumerate(choices) if not choice.inactive), 0)


def _actions(then: Then, depth: int) -> Iterator[Action]:
    if isinstance(then, Action):
        yield then
    elif isinstance(then, tuple):
        yield from then
    elif then and depth:
        for choice in (then if isinstance(then, Question) else then()).choices:
            if not choice.inactive:
                yield from _actions(choice.then, depth - 1)

"""A puzzle at the usual table: one decision is made, taken back and judged."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.coach.expert import Line
from rules.coach.puzzle import Attempt
from rules.core.match import Match
from rules.core.phrase import Phrase, Who, say
from rules.core.values import evolve
from screens.play.asker import ends
from screens.play.flow import Flow
from screens.play.question import Choice, Question, QuestionStack, TypedQuestion

VERDICT = "verdict"


class Exits(NamedTuple):
    """What the program around the table does when it is left."""

    leave: Callable[[], None]
    play_on: Callable[[Match, Line], None]  # A practice match, and the moves to open it with.
    solved: Callable[[], Phrase | None] = lambda: None  # Keeps it, and may have a word to say.
    following: Callable[[], None] | None = None  # The next puzzle.


class PuzzleFlow(Flow):
    purpose = "puzzle"

    def __init__(self, attempt: Attempt, language: str, title: Phrase, exits: Exits) -> None:
        self._attempt, self._title, self._exits = attempt, title, exits
        self._has_clue = self._is_settled = False
        self._verdict: Question | None = None
        super().__init__(attempt.handle, language)

    def resume(self) -> None:
        """It looks only once the table has made whatever moves need no asking."""
        super().resume()
        if line := self._attempt.take_decision():
            self._forget_moves()
            if all(map(self._attempt.allows, line)):
                self._judge(line)
            else:
                self.resume()
                self.shown.remark = self.voice("puzzle-beside-the-point")
        elif self._verdict:
            self._ask(self._verdict)
        elif self.shown.stack:
            self.shown.task = self.voice(
                "puzzle-task", title=self._title, task=self._attempt.task()
            )
            self._narrow(self.shown.stack.question)

    def ask_for_hint(self) -> None:
        """A clue, and at the second asking the answer."""
        if self._verdict or self._has_clue:
            self._show_answer()
        else:
            self._has_clue = True
            self.shown.remark = self.voice("puzzle-clue", clue=self._attempt.clue())

    def step_back(self) -> bool:
        if not super().step_back():
            if self._attempt.has_begun:
                self._try_again()
            else:
                self._exits.leave()
        return True

    def undo(self) -> None:
        self._try_again()

    def _judge(self, line: Line) -> None:
        is_right, why = self._attempt.judge(line)
        if not is_right:
            again = self._choice("again", self._try_again)
            choices = [again, self._choice("show", self._show_answer), self._play_on("mine", line)]
            self._conclude("wrong", line, why, choices)
            return
        news = None if self._is_settled else self._exits.solved()
        self._is_settled = True
        choices = [*self._following(), self._play_on("on", line)]
        self._conclude("right", line, (*why, *filter(None, [news])), choices)

    def _show_answer(self) -> None:
        self._attempt.start_again()
        self._forget_moves()
        self._is_settled, (line, why) = True, self._attempt.solution()
        again = self._choice("again", self._try_again)
        self._conclude("answer", line, why, [*self._following(), self._play_on("on", line), again])

    def _conclude(
        self, how: str, line: Line, why: tuple[Phrase, ...], choices: list[Choice]
    ) -> None:
        told = (say(f"puzzle-{how}", move=self._attempt.describe(line)), *why)
        leave = self._choice("leave", self._exits.leave)
        self._verdict = Question(VERDICT, " ".join(map(self.voice.say, told)), [*choices, leave])
        self.shown.task = ""
        self._ask(self._verdict)

    def _try_again(self) -> None:
        self._attempt.start_again()
        self._forget_moves()
        self._verdict = None
        self.resume()

    def _forget_moves(self) -> None:
        self.result.forget()
        self.course.rewound()

    def _ask(self, question: Question) -> None:
        assert self.handle.actor is not None
        self.shown.stack = QuestionStack(question, self.handle.actor, self.presenter.letters)
        self.shown.settle()

    def _narrow(self, question: Question) -> None:
        """To what the puzzle asks for. The other cards stay, since they are part of the hand."""
        wanted = list(map(self._is_to_the_point, question.choices))
        if all(wanted):
            return
        aside, text = self.voice("puzzle-beside-the-point"), question.text
        pairs = list(zip(question.choices, wanted, strict=True))
        kept = [it if ok else evolve(it, inactive=aside) for it, ok in pairs if ok or it.card]
        has_cards = any(it.card and not it.inactive for it in kept)
        if not (has_cards or isinstance(question, TypedQuestion)):  # It would offer what is gone.
            assert self.handle.actor is not None
            text = self.voice("puzzle-your-move", player=Who(self.handle.actor))
        self._ask(evolve(question, text=text, choices=kept, focus=None))

    def _is_to_the_point(self, choice: Choice) -> bool:
        """It can end in moves that the puzzle allows, or it ends in none."""
        ways = (all(map(self._attempt.allows, moves)) for moves, _ in ends(choice, 0))
        return next(ways, True) or any(ways)

    def _choice(self, name: str, effect: Callable[[], None]) -> Choice:
        return Choice(self.voice(f"puzzle-do-{name}"), None, effect=effect)

    def _play_on(self, name: str, line: Line) -> Choice:
        return self._choice(name, lambda: self._exits.play_on(self._attempt.practice(), line))

    def _following(self) -> Iterator[Choice]:
        if self._exits.following:
            yield self._choice("next", self._exits.following)

"""Answering a question: by a choice, by typed words, by a player's digit or by taking too long."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.core.actions import Action
from rules.core.errors import Refusal
from rules.core.values import evolve
from screens.play.course import Course
from screens.play.presenter import Presenter
from screens.play.question import BACK, Back, Choice, Question, Then, TypedQuestion
from screens.play.shown import Mode, Shown
from seeds.voice import Voice


class Answers:
    def __init__(
        self,
        presenter: Presenter[Any],
        shown: Shown,
        course: Course,
        submit: Callable[[Sequence[Action]], None],
    ) -> None:
        self._presenter, self._shown, self._submit = presenter, shown, submit
        self._privacy, self._result, self._calls = presenter.privacy, course.result, course.calls

    def pick(self, choice: Choice) -> None:
        if choice.inactive:
            self._shown.remark = choice.inactive
        elif choice.confirm:
            self._follow(_second_thoughts(self._presenter.voice, choice))
        else:
            if choice.effect:
                choice.effect()
            self._follow(choice.then)

    def pick_typed(self, typed: str) -> bool:
        """False, with the reason in the remark, if the words are no answer."""
        shown = self._shown
        assert shown.stack and isinstance(shown.stack.question, TypedQuestion)
        try:
            self._follow(shown.stack.question.read(typed))
        except Refusal as refusal:
            shown.remark = self._presenter.voice.say(refusal.reason)
            return False
        return True

    def let_pass(self, seconds: float) -> bool:
        """True if that used up the question's time limit, and so answered it."""
        if not (self._shown.stack and (limit := self._shown.stack.time_limit)):
            return False
        limit.seconds -= seconds
        if is_up := limit.seconds <= 0:
            self.pick(limit.otherwise)
        return is_up

    def claim(self, seat: int) -> None:
        """A digit: "I am that player"."""
        shown, stack = self._shown, self._shown.stack
        if stack and shown.mode is Mode.CURTAIN and seat == stack.seat:
            self._result.finish()
            self._privacy.lift_curtain(seat)
            shown.settle()
        elif stack and shown.mode is Mode.QUESTION and seat in stack.question.digits:
            self.pick(stack.question.digits[seat])
        elif seat in self._calls.callers and self._privacy.viewer in (None, seat):
            shown.remark = self._presenter.voice.say(self._calls.make(seat))

    def look_at_hand(self) -> bool:
        """Put the question behind its player's curtain. False if it is nobody's in particular."""
        shown, stack, voice = self._shown, self._shown.stack, self._presenter.voice
        if stack is None or shown.mode not in (Mode.QUESTION, Mode.CURTAIN):
            shown.remark = voice("table-hint-not-now")
        elif stack.question.digits and self._privacy.lone is None:
            shown.remark = voice("table-hint-digit-first")
        else:
            if not (shown.adviser.may_advise(stack.seat) or stack.question.private):
                stack.enter(evolve(stack.question, private=True))
            return True
        return False

    def _follow(self, then: Then) -> None:
        shown, stack = self._shown, self._shown.stack
        assert stack
        if self._privacy.open is None:
            self._privacy.others_away = False
        if isinstance(then, Action | tuple):
            self._submit(then if isinstance(then, tuple) else (then,))
            return
        seat, had_yielded = stack.seat, bool(shown.scene)
        if then is None:
            stack.leave_all()
        elif isinstance(then, Back):
            stack.leave()
        else:
            stack.enter(then if isinstance(then, Question) else then())
        if had_yielded and stack.question.private and not shown.is_curtained:
            self._result.finish()  # As a curtain would have put it away.
        shown.adviser.is_wanted &= stack.seat == seat
        shown.settle()


def _second_thoughts(voice: Voice, choice: Choice) -> Question:
    no = Choice(voice("table-confirm-no"), BACK)
    yes = Choice(voice("table-confirm-yes"), choice.then, effect=choice.effect)
    text = voice("table-confirm", choice=choice.label, detail=choice.detail)
    return Question("confirm", text.strip(), [no, yes], target=choice.target)

"""A match at one keyboard: moves are made or taken back, and then the next question is put."""

from collections.abc import Sequence
from typing import Any, ClassVar

from rules.core.actions import Action, ChangeSeat, Level, TableAction
from rules.core.errors import Refusal
from rules.core.handle import Handle
from rules.core.values import evolve
from screens.play.answers import Answers
from screens.play.course import Course
from screens.play.presenter import Purpose, presenter_of
from screens.play.privacy import Privacy
from screens.play.question import QuestionStack
from screens.play.shown import Mode, Shown
from screens.play.watching import Watching
from seeds.editions import edition_of
from seeds.voice import Voice


class Flow:
    """It knows no widget and no clock. The screen, or text play, draws what is `shown`, and hands
    the keys to `answers` and `watching`."""

    purpose: ClassVar[Purpose] = "match"

    def __init__(
        self, handle: Handle[Any], language: str, *, guided: bool = False, animated: bool = False
    ) -> None:
        rules, names = handle.view().rules, tuple(player.name for player in handle.players)
        self.handle, self.voice = handle, Voice(language, names, rules)
        self.has_secrets, self.edition = bool(rules.cards), edition_of(rules)
        self.privacy = Privacy(handle)
        self.presenter = presenter_of(rules.game)(handle, self.voice, self.privacy)
        self.presenter.purpose = "guide" if guided else self.purpose
        self.course = Course(self.presenter)
        self.result = self.course.result
        self.result.animated = animated
        self.shown = Shown(self.presenter, self.course)
        self.answers = Answers(self.presenter, self.shown, self.course, self.submit)
        self.watching = Watching(self.presenter, self.shown, self.result)
        self.resume()

    def submit(self, actions: Sequence[Action]) -> None:
        if self.shown.scene:  # It had yielded to the question that is now answered.
            self.result.finish()
        self.course.play(actions)
        self.resume()

    def skip_to_end(self, actions: Sequence[Action]) -> None:
        for action in actions:
            self.handle.submit(action, follows=True)
        self.result.forget()
        self.watching.skipping = False
        self.resume()

    def decide_for_table(self, *actions: TableAction) -> None:
        """The last lap, a concession or a change of seats."""
        for action in actions:
            self.course.play([action])
        self.watching.skipping = False
        self.course.rewound()
        self.resume()

    def reseat(self, bots: Sequence[Level | None]) -> None:
        changes = [seat for seat, bot in enumerate(bots) if bot != self.handle.players[seat].bot]
        if changes and self.handle.actor is not None:
            self.shown.hide_hand()
            self.privacy.seats_changed()
            self.presenter.hurrying, self.presenter.hurried_from = False, None
            self.decide_for_table(*(ChangeSeat(seat=seat, bot=bots[seat]) for seat in changes))

    def speak(self, language: str) -> None:
        self.voice = self.presenter.voice = evolve(self.voice, language=language)
        self.course.reword()
        self.resume()

    # A puzzle has its own way with the rest.

    def resume(self) -> None:
        """Put the next question, if it is for a person."""
        shown = self.shown
        before, shown.stack = shown.stack, None
        shown.adviser.forget()
        if question := self.course.next_question():
            assert self.handle.actor is not None
            shown.stack = QuestionStack(question, self.handle.actor, self.presenter.letters, before)
        shown.settle()

    def undo(self) -> None:
        asker = self.handle.actor if self.privacy.viewer is None else self.privacy.viewer
        try:
            self.handle.undo(asker)
        except Refusal as refusal:
            self.shown.remark = self.voice.say(refusal.reason)
            return
        self.result.take_back(self.handle.moves_made)
        self.course.rewound()
        self.resume()
        self.shown.remark = self.voice("table-undone")

    def step_back(self) -> bool:
        """Esc: leave a repeat or a question, or hide the hand. False if there is none."""
        shown = self.shown
        if self.result.is_repeat and shown.scene:
            self.result.finish()
        elif shown.stack and shown.stack.is_nested and shown.mode in (Mode.QUESTION, Mode.CURTAIN):
            shown.stack.leave()
        elif self.privacy.open is not None:
            shown.hide_hand()
        else:
            return False
        shown.settle()
        return True

    def ask_for_hint(self) -> None:
        self.shown.adviser.is_wanted = self.answers.look_at_hand()
        self.shown.settle()

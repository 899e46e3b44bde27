"""What is on show at one keyboard: a step, a lesson, a question or its curtain, and the log."""

from enum import Enum, auto
from typing import Any

from screens.play.course import Course
from screens.play.log import Entry
from screens.play.presenter import Presenter
from screens.play.question import Question, QuestionStack, Scene
from screens.play.teacher import RECAP, Adviser, Guide, Tips


class Mode(Enum):
    LOOK = auto()  # A result waits for those who were looking away.
    ANIMATION = auto()
    RECAP = auto()  # What a lone person skipped.
    LESSON = auto()
    SCENE = auto()
    CURTAIN = auto()
    QUESTION = auto()
    BOT = auto()
    OVER = auto()


class Shown:
    """Whatever changes the steps, the questions or the open hand calls `settle` afterwards."""

    def __init__(self, presenter: Presenter[Any], course: Course) -> None:
        self._presenter, self._course, self._result = presenter, course, course.result
        self._handle, self._privacy = presenter.handle, presenter.privacy
        self.stack: QuestionStack | None = None
        self.remark = ""  # Why the last key did nothing, until the next one.
        self.task = ""  # What a puzzle asks for.
        self.guide = Guide() if presenter.purpose == "guide" else None
        self.tips, self.adviser = Tips(), Adviser(presenter)

    @property
    def mode(self) -> Mode:
        if self._presenter.hurried_from is not None and not self._presenter.hurrying:
            return Mode.RECAP
        if self._step_is_public() and self._privacy.others_away:
            return Mode.LOOK
        if self.scene and self._result.progress < 1:
            return Mode.ANIMATION
        if self.lesson:
            return Mode.LESSON
        if self.scene and not self._scene_yields():
            return Mode.SCENE
        if self.stack is None:
            return Mode.OVER if self._handle.actor is None else Mode.BOT
        return Mode.CURTAIN if self.is_curtained else Mode.QUESTION

    @property
    def asking(self) -> QuestionStack | None:
        """The questions, if one can be answered now."""
        return self.stack if self.mode is Mode.QUESTION else None

    @property
    def is_curtained(self) -> bool:
        stack = self.stack
        return bool(stack and stack.question.private and self._privacy.viewer != stack.seat)

    @property
    def scene(self) -> Scene | None:
        step = self._result.step
        return step.scene if step and not self.steps_are_held else None

    @property
    def steps_are_held(self) -> bool:
        """While somebody goes on with their hand open, the steps wait for the others to look."""
        result, hand = self._result, self._privacy.open
        if hand is None or not result.to_come or result.is_repeat or result.last_look:
            return False
        return hand == self._hand_in_use() and not any(it.scene.waits for it in result.to_come)

    @property
    def log(self) -> tuple[Entry, ...]:
        return self._course.log.entries if self.steps_are_held else self._course.told_so_far()

    @property
    def topics(self) -> list[str]:
        """What is on show to be taught. A question behind the curtain is not."""
        scene, stack = self.scene, self.stack
        shown: list[Question | Scene] = [scene] if scene else []
        if stack and not self.is_curtained and (not scene or self._scene_yields()):
            shown.append(stack.question)
        topics = [topic for each in shown for topic in (each.topic, *each.lessons)]
        return [RECAP] if self._handle.actor is None and not topics else topics

    @property
    def lesson(self) -> str:
        return self.guide.lesson(self._presenter.voice, self.topics) if self.guide else ""

    @property
    def tip(self) -> str:
        if self.guide or self.mode not in (Mode.SCENE, Mode.QUESTION):
            return ""
        topics, viewer, moves = self.topics, self._privacy.viewer, self._handle.moves_made
        readers = list(self._handle.humans) if viewer is None else [viewer]
        return self.tips.tip(self._presenter.voice, (moves, topics), topics, readers)

    def hide_hand(self) -> None:
        if self._privacy.open is not None and self._result.last_look:
            self._result.advance()
        self._privacy.close()
        self.settle()

    def settle(self) -> None:
        """Close a hand that is not wanted, and only then work out a hint."""
        if look := self._result.last_look:
            self._privacy.keep_only(look.scene.seats[0])
        else:
            self._privacy.keep_only(None if self._step_is_public() else self._hand_in_use())
        self.adviser.follow(self.stack)

    def _hand_in_use(self) -> int | None:
        if self.stack is None:
            return self._presenter.waiting_hand()
        return self.stack.seat if self.stack.question.private else None

    def _step_is_public(self) -> bool:
        """A repeat is only for whoever asked for it."""
        return bool(self.scene) and not (self._result.last_look or self._result.is_repeat)

    def _scene_yields(self) -> bool:
        """Whether the next question, or its curtain, comes beneath the scene and saves a key."""
        is_last = self._step_is_public() and len(self._result.to_come) == 1
        return bool(is_last and self.stack and self.scene and not self.scene.waits)

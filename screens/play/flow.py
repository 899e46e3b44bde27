"""A match at one keyboard: what is on show, and what each decision sets off."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, ClassVar

from rules.core.actions import Action, ChangeSeat, Level, TableAction
from rules.core.errors import Refusal
from rules.core.handle import Handle
from rules.core.stats import Award
from rules.core.values import evolve
from screens.play.course import Course
from screens.play.log import Entry
from screens.play.presenter import Purpose, presenter_of
from screens.play.privacy import Privacy
from screens.play.question import (
    BACK,
    Back,
    Choice,
    Hint,
    Question,
    QuestionStack,
    Scene,
    Then,
    TypedQuestion,
)
from screens.play.teacher import RECAP, Adviser, Guide, Tips
from seeds.editions import edition_of
from seeds.voice import Voice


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


class Flow:
    """It knows no widget and no clock. The screen, or text play, feeds it decisions and shows
    what it holds."""

    purpose: ClassVar[Purpose] = "match"

    def __init__(
        self, handle: Handle[Any], language: str, *, guided: bool = False, animated: bool = False
    ) -> None:
        rules, names = handle.view().rules, tuple(player.name for player in handle.players)
        self.handle, self.voice = handle, Voice(language, names, rules)
        self.privacy = Privacy(handle)
        self.presenter = presenter_of(rules.game)(handle, self.voice, self.privacy)
        self.presenter.purpose = "guide" if guided else self.purpose
        self.course = Course(self.presenter)
        self.result = self.course.result
        self.result.animated = animated
        self.has_secrets, self.edition = bool(rules.cards), edition_of(rules)
        self.tips = Tips()
        self.stack: QuestionStack | None = None
        self.hint: Hint | None = None
        self.remark = ""  # Why the last key did nothing, until the next one.
        self.skipping = False  # The bots are playing on to the end, unseen.
        self._guide = Guide() if guided else None
        self._adviser, self._wants_hint = Adviser(handle), False
        self.resume()

    # What is on show

    @property
    def mode(self) -> Mode:
        if self.presenter.hurried_from is not None and not self.presenter.hurrying:
            return Mode.RECAP
        if self._step_is_public() and self.privacy.others_away:
            return Mode.LOOK
        if self.scene and self.result.progress < 1:
            return Mode.ANIMATION
        if self.lesson:
            return Mode.LESSON
        if self.scene and not self._scene_yields():
            return Mode.SCENE
        if self.stack is None:
            return Mode.OVER if self.handle.actor is None else Mode.BOT
        return Mode.CURTAIN if self.is_curtained else Mode.QUESTION

    @property
    def asking(self) -> QuestionStack | None:
        """The questions, if one can be answered now."""
        return self.stack if self.mode is Mode.QUESTION else None

    @property
    def is_curtained(self) -> bool:
        stack = self.stack
        return bool(stack and stack.question.private and self.privacy.viewer != stack.seat)

    @property
    def scene(self) -> Scene | None:
        step = self.result.step
        return step.scene if step and not self._steps_are_held() else None

    @property
    def scene_passes(self) -> bool:
        """Whether the scene needs no key, once it has been read."""
        if not (scene := self.scene) or self.result.is_repeat or self.result.last_look:
            return False
        among_bots = bool(scene.seats) and set(scene.seats).isdisjoint(self.handle.humans)
        leads_on = len(self.result.to_come) > 1 and self.result.animated
        return among_bots or (leads_on and not scene.waits)

    @property
    def lesson(self) -> str:
        return self._guide.lesson(self.voice, self._topics()) if self._guide else ""

    @property
    def task(self) -> str:
        """What a puzzle asks for."""
        return ""

    @property
    def tip(self) -> str:
        if self._guide or self.mode not in (Mode.SCENE, Mode.QUESTION):
            return ""
        topics, viewer = self._topics(), self.privacy.viewer
        readers = list(self.handle.humans) if viewer is None else [viewer]
        return self.tips.tip(self.voice, (self.handle.moves_made, topics), topics, readers)

    @property
    def log(self) -> tuple[Entry, ...]:
        return self.course.log.entries if self._steps_are_held() else self.course.told_so_far()

    @property
    def only_bots_left(self) -> bool:
        return self.handle.actor is not None and not any(map(self.handle.is_in, self.handle.humans))

    @property
    def can_hurry(self) -> bool:
        waiting = self.stack is None and self.handle.actor is not None
        return waiting and self.privacy.lone is not None and not self._guide

    def awards(self) -> list[Award]:
        return [*self.course.calls.awards(), *self.handle.awards()]

    # Answers

    def pick(self, choice: Choice) -> None:
        if choice.inactive:
            self.remark = choice.inactive
        elif choice.confirm:
            self._follow(_second_thoughts(self.voice, choice))
        else:
            if choice.effect:
                choice.effect()
            self._follow(choice.then)

    def pick_typed(self, typed: str) -> bool:
        """False, with the reason in `remark`, if the words are no answer."""
        assert self.stack and isinstance(self.stack.question, TypedQuestion)
        try:
            self._follow(self.stack.question.read(typed))
        except Refusal as refusal:
            self.remark = self.voice.say(refusal.reason)
            return False
        return True

    def let_pass(self, seconds: float) -> bool:
        """True if that used up the question's time limit, and so answered it."""
        if not (self.stack and (limit := self.stack.time_limit)):
            return False
        limit.seconds -= seconds
        if is_up := limit.seconds <= 0:
            self.pick(limit.otherwise)
        return is_up

    def claim(self, seat: int) -> None:
        """A digit: "I am that player"."""
        mode, stack = self.mode, self.stack
        if stack and mode is Mode.CURTAIN and seat == stack.seat:
            self.result.finish()
            self.privacy.lift_curtain(seat)
            self._settle()
        elif stack and mode is Mode.QUESTION and seat in stack.question.digits:
            self.pick(stack.question.digits[seat])
        elif seat in self.course.calls.callers and self.privacy.viewer in (None, seat):
            self.remark = self.voice.say(self.course.calls.make(seat))

    def step_back(self) -> bool:
        """Esc: leave a repeat or a question, or hide the hand. False if there is none."""
        if self.result.is_repeat and self.scene:
            self.result.finish()
        elif self.stack and self.stack.is_nested and self.mode in (Mode.QUESTION, Mode.CURTAIN):
            self.stack.leave()
        elif self.privacy.open is not None:
            self.hide_hand()
        else:
            return False
        self._settle()
        return True

    def hide_hand(self) -> None:
        if self.privacy.open is not None and self.result.last_look:
            self.result.advance()
        self.privacy.close()
        self._settle()

    def look_at_hand(self) -> bool:
        """Put the question behind its player's curtain. False if it is nobody's in particular."""
        if self.stack is None or self.mode not in (Mode.QUESTION, Mode.CURTAIN):
            self.remark = self.voice("table-hint-not-now")
        elif self.stack.question.digits and self.privacy.lone is None:
            self.remark = self.voice("table-hint-digit-first")
        else:
            if not (self._may_hint() or self.stack.question.private):
                self.stack.enter(evolve(self.stack.question, private=True))
            return True
        return False

    def ask_for_hint(self) -> None:
        self._wants_hint = self.look_at_hand()
        self._settle()

    def advice(self) -> Hint:
        assert self.stack
        return self._adviser.advice(self.voice, self.stack.question)

    # Watching

    def go_on(self) -> None:
        """Finish an animation, or acknowledge whatever is waiting for a key."""
        match self.mode:
            case Mode.RECAP:
                self.presenter.hurried_from = None
            case Mode.LOOK:
                self.privacy.others_away = False
            case Mode.ANIMATION:
                self.result.progress = 1
            case Mode.LESSON if self._guide:
                self._guide.move_on(self.voice, self._topics())
            case Mode.SCENE:
                self.result.advance()
                self._settle()

    def skip(self) -> None:
        """Past the rest of a result or, for a lone person among bots, on to their next decision."""
        if self.can_hurry and not (self.result.is_repeat and self.scene):
            self.presenter.hurry(self.result.step.move if self.result.step else None)
            self.result.finish()
        elif self.scene and not self.result.last_look and self.mode is not Mode.LOOK:
            self.result.finish()
        self._settle()

    def show_again(self) -> None:
        if not self.result.steps:
            self.remark = self.voice("table-nothing-to-repeat")
        elif self.mode is Mode.LOOK or self._steps_are_held() or self.result.last_look:
            self.remark = self.voice("table-not-shown-yet")
        else:
            self.result.repeat()

    # What the table decides

    def undo(self) -> None:
        asker = self.handle.actor if self.privacy.viewer is None else self.privacy.viewer
        try:
            self.handle.undo(asker)
        except Refusal as refusal:
            self.remark = self.voice.say(refusal.reason)
            return
        self.result.take_back(self.handle.moves_made)
        self.course.rewound()
        self.resume()
        self.remark = self.voice("table-undone")

    def decide_for_table(self, *actions: TableAction) -> None:
        """The last lap, a concession or a change of seats."""
        for action in actions:
            self.course.play([action])
        self.skipping = False
        self.course.rewound()
        self.resume()

    def reseat(self, bots: Sequence[Level | None]) -> None:
        changes = [seat for seat, bot in enumerate(bots) if bot != self.handle.players[seat].bot]
        if changes and self.handle.actor is not None:
            self.hide_hand()
            self.privacy.seats_changed()
            self.presenter.hurrying, self.presenter.hurried_from = False, None
            self.decide_for_table(*(ChangeSeat(seat=seat, bot=bots[seat]) for seat in changes))

    def stand_in(self, seat: int, level: Level) -> None:
        """A built-in bot takes over from a user's own."""
        self.decide_for_table(ChangeSeat(seat=seat, bot=level))

    def speak(self, language: str) -> None:
        self.voice = self.presenter.voice = evolve(self.voice, language=language)
        self.course.reword()
        self.resume()

    # The match going on

    def submit(self, actions: Sequence[Action]) -> None:
        if self.scene:  # It had yielded to the question that is now answered.
            self.result.finish()
        self.course.play(actions)
        self.resume()

    def skip_to_end(self, actions: Sequence[Action]) -> None:
        for action in actions:
            self.handle.submit(action, follows=True)
        self.result.forget()
        self.skipping = False
        self.resume()

    def resume(self) -> None:
        """Put the next question, if it is for a person."""
        before, self.stack, self._wants_hint = self.stack, None, False
        self._adviser.forget()
        if question := self.course.next_question():
            assert self.handle.actor is not None
            self.stack = QuestionStack(question, self.handle.actor, self.presenter.letters, before)
        self._settle()

    def _follow(self, then: Then) -> None:
        assert self.stack
        if self.privacy.open is None:
            self.privacy.others_away = False
        if isinstance(then, Action | tuple):
            self.submit(then if isinstance(then, tuple) else (then,))
            return
        seat, had_yielded = self.stack.seat, bool(self.scene)
        if then is None:
            self.stack.leave_all()
        elif isinstance(then, Back):
            self.stack.leave()
        else:
            self.stack.enter(then if isinstance(then, Question) else then())
        if had_yielded and self.stack.question.private and not self.is_curtained:
            self.result.finish()  # As a curtain would have put it away.
        self._wants_hint &= self.stack.seat == seat
        self._settle()

    def _settle(self) -> None:
        """After every change: close a hand that is not wanted, and only then work out a hint."""
        if look := self.result.last_look:
            self.privacy.keep_only(look.scene.seats[0])
        else:
            self.privacy.keep_only(None if self._step_is_public() else self._hand_in_use())
        self.hint = None
        if self.stack and (self._wants_hint or self._guide) and self._may_hint():
            self.hint = self.advice()
            if not self._guide:  # It keeps to the rules of thumb.
                self.hint = self._adviser.explained(self.hint)
            if self.hint.choice is not None:
                self.stack.focus = self.hint.choice

    def _hand_in_use(self) -> int | None:
        if self.stack is None:
            return self.presenter.waiting_hand()
        return self.stack.seat if self.stack.question.private else None

    def _steps_are_held(self) -> bool:
        """While somebody goes on with their hand open, the steps wait for the others to look."""
        result, hand = self.result, self.privacy.open
        if hand is None or not result.to_come or result.is_repeat or result.last_look:
            return False
        return hand == self._hand_in_use() and not any(it.scene.waits for it in result.to_come)

    def _step_is_public(self) -> bool:
        """A repeat is only for whoever asked for it."""
        return bool(self.scene) and not (self.result.last_look or self.result.is_repeat)

    def _scene_yields(self) -> bool:
        """Whether the next question, or its curtain, comes beneath the scene and saves a key."""
        is_last = self._step_is_public() and len(self.result.to_come) == 1
        return bool(is_last and self.stack and self.scene and not self.scene.waits)

    def _may_hint(self) -> bool:
        return not self.has_secrets or bool(self.stack and self.privacy.viewer == self.stack.seat)

    def _topics(self) -> list[str]:
        """What is on show to be taught. A question behind the curtain is not."""
        scene, stack = self.scene, self.stack
        shown: list[Question | Scene] = [scene] if scene else []
        if stack and not self.is_curtained and (not scene or self._scene_yields()):
            shown.append(stack.question)
        topics = [topic for each in shown for topic in (each.topic, *each.lessons)]
        return [RECAP] if self.handle.actor is None and not topics else topics


def _second_thoughts(voice: Voice, choice: Choice) -> Question:
    no = Choice(voice("table-confirm-no"), BACK)
    yes = Choice(voice("table-confirm-yes"), choice.then, effect=choice.effect)
    text = voice("table-confirm", choice=choice.label, detail=choice.detail)
    return Question("confirm", text.strip(), [no, yes], target=choice.target)

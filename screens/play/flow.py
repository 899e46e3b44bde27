"""The course of a match at one keyboard: what is on show, and what each decision sets off."""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from math import ceil
from typing import Any

from rules.core.actions import Action, ChangeSeat, Level, TableAction
from rules.core.errors import Refusal
from rules.core.handle import Handle
from rules.core.values import evolve
from screens.play.guide import RECAP, Coach
from screens.play.log import Entry, MatchLog
from screens.play.presenter import presenter_of
from screens.play.privacy import Privacy
from screens.play.question import BACK, Back, Choice, Hint, Question, Scene, Then
from screens.play.stack import QuestionStack
from screens.play.talk import TableTalk
from seeds.voice import Voice


class Mode(Enum):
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

    def __init__(
        self, handle: Handle[Any], language: str, *, guided: bool = False, animated: bool = False
    ) -> None:
        rules, names = handle.view().rules, tuple(player.name for player in handle.players)
        self.handle, self.voice = handle, Voice(language, names, rules)
        self.privacy = Privacy(handle)
        self.presenter = presenter_of(rules.game)(handle, self.voice, self.privacy)
        self.presenter.guided = guided
        self.has_secrets = bool(rules.cards)
        self.animated = animated
        self.talk = TableTalk()
        self.match_log = MatchLog(handle, self.voice, self.talk)
        self.stack: QuestionStack | None = None
        self.hint: Hint | None = None
        self.remark = ""  # Why the last key did nothing, until the next one.
        self.progress = 1.0  # Of the scene's animation.
        self.scenes_begun = 0
        self.skipping = False  # The bots are playing on to the end, unseen.
        self.hurried_from: int | None = None  # The first move that a lone person skipped.
        self._coach = Coach() if guided else None
        self._wants_hint = False
        self._scenes: deque[tuple[int, Scene]] = deque()  # Each with the number of its move.
        self.resume()

    # What is on show

    @property
    def scene(self) -> Scene | None:
        return self._scenes[0][1] if self._scenes else None

    @property
    def mode(self) -> Mode:
        if self.hurried_from is not None and not self.presenter.hurrying:
            return Mode.RECAP
        if self.scene and self.progress < 1:
            return Mode.ANIMATION
        if self.lesson:
            return Mode.LESSON
        if self.scene and not self._scene_yields():
            return Mode.SCENE
        if self.stack is None:
            return Mode.OVER if self.handle.actor is None else Mode.BOT
        return Mode.CURTAIN if self._is_curtained() else Mode.QUESTION

    @property
    def lesson(self) -> str:
        return self._coach.lesson(self.voice, self._topics()) if self._coach else ""

    @property
    def log(self) -> tuple[Entry, ...]:
        """The entries so far, short of those that would spoil a scene."""
        unseen = list(self._scenes)[self.progress >= 1 :]
        return self.match_log.before(unseen[0][0]) if unseen else self.match_log.entries

    @property
    def aside(self) -> str:
        """What a rival says of the scene on show."""
        line = self.talk.said.get(self._scenes[0][0]) if self._scenes else None
        return self.voice.say(line) if line else ""

    @property
    def scene_passes(self) -> bool:
        """Whether the scene moves on by itself."""
        seats = self.scene.seats if self.scene else ()
        return self._runs_on() or (bool(seats) and set(seats).isdisjoint(self.handle.humans))

    @property
    def only_bots_left(self) -> bool:
        return self.handle.actor is not None and not any(map(self.handle.is_in, self.handle.humans))

    @property
    def can_hurry(self) -> bool:
        waiting = self.stack is None and self.handle.actor is not None
        return waiting and self.privacy.lone is not None and not self._coach

    @property
    def seconds_left(self) -> int | None:
        """For the question on show, if it has a time limit."""
        if self.stack and (limit := self.stack.question.time_limit) and self.mode is Mode.QUESTION:
            return ceil(limit.seconds - self.stack.seconds_spent)
        return None

    # Decisions

    def let_pass(self, seconds: float) -> bool:
        """True if that used up the time limit, and so answered the question."""
        if not (self.stack and (limit := self.stack.question.time_limit)):
            return False
        self.stack.seconds_spent += seconds
        if is_up := self.stack.seconds_spent >= limit.seconds:
            self.pick(limit.otherwise)
        return is_up

    def pick(self, choice: Choice) -> None:
        if choice.inactive:
            self.remark = choice.inactive
        elif choice.confirm:
            self._follow(self._second_thoughts(choice))
        else:
            if choice.effect:
                choice.effect()
            if choice.hurries:
                self.hurry()
            self._follow(choice.then)

    def pick_typed(self, typed: str) -> bool:
        """False, with the reason in `remark`, if the words are no answer."""
        assert self.stack and self.stack.question.box
        try:
            self._follow(self.stack.question.box.read(typed))
        except Refusal as refusal:
            self.remark = self.voice.say(refusal.reason)
            return False
        return True

    def claim(self, seat: int) -> None:
        """A digit: "I am that player"."""
        mode, stack = self.mode, self.stack
        if stack and mode is Mode.CURTAIN and seat == stack.seat:
            self._scenes.clear()
            self.privacy.lift_curtain(seat)
            self._settle()
        elif stack and mode is Mode.QUESTION and seat in stack.question.digits:
            self._follow(stack.question.digits[seat])
        elif seat in self.handle.humans and self.privacy.viewer in (None, seat):
            self.remark = self.presenter.on_digit(seat)

    def go_on(self) -> None:
        """Finish an animation, or acknowledge a recap, a lesson or a run of scenes."""
        match self.mode:
            case Mode.RECAP:
                self.hurried_from = None
            case Mode.ANIMATION:
                self.progress = 1
            case Mode.LESSON if self._coach:
                self._coach.move_on(self.voice, self._topics())
            case Mode.SCENE:
                while self._runs_on():
                    self._scenes.popleft()
                self.next_scene()

    def next_scene(self) -> None:
        self._scenes.popleft()
        self._start_scene()
        self._settle()

    def step_back(self) -> bool:
        """Esc: leave a question or hide the hand. False if there is neither."""
        if self.stack and self.stack.is_nested and self.mode in (Mode.QUESTION, Mode.CURTAIN):
            self.stack.leave()
        elif self.privacy.viewer not in (None, self.privacy.lone):
            self.privacy.close()
        else:
            return False
        self._settle()
        return True

    def hide_hand(self) -> None:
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

    def undo(self) -> None:
        asker = self.handle.actor if self.privacy.viewer is None else self.privacy.viewer
        try:
            self.handle.undo(asker)
        except Refusal as refusal:
            self.remark = self.voice.say(refusal.reason)
            return
        self._scenes.clear()
        self.match_log.catch_up()
        self.presenter.rewound()
        self.resume()
        self.remark = self.voice("table-undone")

    def hurry(self) -> None:
        """A lone person skips to their next decision."""
        self.hurried_from = self._scenes[0][0] if self._scenes else self.handle.moves_made
        self.presenter.hurrying = True
        self._scenes.clear()

    def decide_for_table(self, action: TableAction) -> None:
        """The last lap, a concession or a change of seats."""
        self._play(action, follows=False)
        self.skipping = False
        self.presenter.rewound()
        self.resume()

    def reseat(self, bots: Sequence[Level | None]) -> None:
        changes = [seat for seat, bot in enumerate(bots) if bot != self.handle.players[seat].bot]
        if changes and self.handle.actor is not None:
            self.privacy.seats_changed()
            self.presenter.hurrying, self.hurried_from = False, None
            *first, last = (ChangeSeat(seat=seat, bot=bots[seat]) for seat in changes)
            for change in first:
                self._play(change, follows=False)
            self.decide_for_table(last)

    def speak(self, language: str) -> None:
        self.voice = self.presenter.voice = evolve(self.voice, language=language)
        self.match_log = MatchLog(self.handle, self.voice, self.talk)
        self.resume()

    # The match going on

    def submit(self, actions: Sequence[Action]) -> None:
        self._scenes.clear()  # Any that is left had yielded to the question that is now answered.
        for index, action in enumerate(actions):
            self._play(action, follows=index > 0)
        self.resume()

    def skip_to_end(self, actions: Sequence[Action]) -> None:
        for action in actions:
            self.handle.submit(action, follows=True)
        self._scenes.clear()
        self.skipping = False
        self.resume()

    def resume(self) -> None:
        """Make the moves that need no asking, then put the next question."""
        before, self.stack, self._wants_hint = self.stack, None, False
        while (actor := self.handle.actor) is not None and actor in self.handle.humans:
            if (action := self.presenter.automatic()) is None:
                question = self.presenter.ask()
                if (action := self._only_option(question)) is None:
                    self.stack = QuestionStack(question, actor, before)
                    break
            self._play(action, follows=True)
        if self.stack or self.handle.actor is None:
            self.presenter.hurrying = False
        self.match_log.catch_up()
        self._settle()

    def _follow(self, then: Then) -> None:
        assert self.stack
        if isinstance(then, Action | tuple):
            actions = then if isinstance(then, tuple) else (then,)
            self.submit((*self.stack.question.supposing, *actions))
            return
        seat = self.stack.seat
        if then is None:
            self.stack.leave_all()
        elif isinstance(then, Back):
            self.stack.leave()
        else:
            self.stack.enter(then if isinstance(then, Question) else then())
        if self.stack.question.private and not self._is_curtained():
            self._scenes.clear()  # As a curtain would have put it away.
        self._wants_hint &= self.stack.seat == seat and not self.stack.question.anew
        self._settle()

    def _play(self, action: Action, follows: bool) -> None:
        before, move = self.handle.view(), self.handle.moves_made
        standings, moments = self.handle.standings(), self.handle.submit(action, follows)
        events = tuple(event for moment in moments for event in moment.events)
        after = self.handle.view()
        self.talk.follow(
            move, self.handle.players, standings, self.handle.standings(), after.outcome
        )
        self.presenter.observe(events)
        if not self.presenter.hurrying:
            waiting, scenes = self.scene, self.presenter.scenes_in_play
            self._scenes += ((move, scene) for scene in scenes(events, before, after))
            if not waiting:
                self._start_scene()

    def _start_scene(self) -> None:
        self.scenes_begun += 1
        self.progress = 0 if self.animated and self.scene and self.scene.seconds else 1

    def _settle(self) -> None:
        """After every change: close a hand that is not wanted, and only then work out a hint."""
        if self.scene:
            self.privacy.keep_only(self.scene.keeps_hand_of)
        elif self.stack and self.stack.question.private:
            self.privacy.keep_only(self.stack.seat)
        elif self.stack:
            self.privacy.close()
        else:
            self.privacy.keep_only(self.presenter.waiting_hand())
        self.hint = None
        if self.stack and (self._wants_hint or self._coach) and self._may_hint():
            self.hint = self.advice()
            if self.hint.choice is not None:
                self.stack.focus = self.hint.choice

    def advice(self) -> Hint:
        """It draws on the hand of whoever decides."""
        assert self.stack
        question = self.stack.question
        if question.hint:
            return question.hint()
        run = self.handle.supposing(question.supposing).advised_run()
        return Hint(self.stack.way_to([each.action for each in run]), run[0].reason)

    def _may_hint(self) -> bool:
        return not self.has_secrets or bool(self.stack and self.privacy.viewer == self.stack.seat)

    def _is_curtained(self) -> bool:
        stack = self.stack
        return bool(stack and stack.question.private and self.privacy.viewer != stack.seat)

    def _scene_yields(self) -> bool:
        if not (self.scene and self.scene.yields and len(self._scenes) == 1 and self.stack):
            return False
        over_the_hand = self.stack.root.private and not self._is_curtained()
        return not over_the_hand or self.scene.keeps_hand_of == self.stack.seat

    def _runs_on(self) -> bool:
        return len(self._scenes) > 1 and self._scenes[0][1].runs_on and self._scenes[1][1].runs_on

    def _only_option(self, question: Question) -> Action | None:
        secret = question.private and self.privacy.lone is None
        if secret or question.digits or question.box or len(question.choices) != 1:
            return None
        then = question.choices[0].then
        return then if isinstance(then, Action) else None

    def _second_thoughts(self, choice: Choice) -> Question:
        no = Choice(self.voice("table-confirm-no"), BACK)
        yes = evolve(
            choice, label=self.voice("table-confirm-yes"), confirm=False, card=None, key=""
        )
        text = self.voice("table-confirm", choice=choice.label, detail=choice.detail)
        return Question("confirm", text.strip(), [no, evolve(yes, detail="", warning=False)])

    def _topics(self) -> list[str]:
        """What is on show for the coach to speak of. A question behind the curtain is not."""
        scene, stack = self.scene, self.stack
        shown: list[Question | Scene] = [scene] if scene else []
        if stack and not self._is_curtained() and (not scene or self._scene_yields()):
            shown.append(stack.question)
        topics = [topic for each in shown for topic in (each.topic, *each.lessons)]
        return topics or [RECAP] * (self.handle.actor is None)

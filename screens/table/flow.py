"""The course of a match at one keyboard: what is on show, and what each decision sets off."""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from rules.core.actions import Action, CallLastLap, Level
from rules.core.bots import Advice
from rules.core.errors import Refusal
from rules.core.values import evolve
from screens.table.coach import Coach
from screens.table.host import Host
from screens.table.journal import Journal
from screens.table.privacy import Privacy
from screens.table.question import Choice, Question, Scene, Then
from screens.table.trail import Trail


class Mode(Enum):
    ANIMATION = auto()
    LESSON = auto()
    SCENE = auto()
    CURTAIN = auto()
    QUESTION = auto()
    BOT = auto()
    OVER = auto()


class Flow:
    """It knows no widget and no clock: the screen feeds it decisions and draws what it holds."""

    def __init__(self, host: Host[Any], *, guided: bool = False, animated: bool = True) -> None:
        self.host, self.handle, self.voice = host, host.handle, host.voice
        self.animated = animated
        self.coach = Coach(host) if guided else None
        self.privacy = Privacy(host)
        self.journal = Journal(self.handle, self.voice)
        self.trail: Trail | None = None
        self.advice: Advice[Any] | None = None
        self.remark = ""  # Why the last key did nothing, until the next one.
        self.frame = 0
        self.skipping = False  # The bots are playing on to the end, unseen.
        self._scenes: deque[tuple[int, Scene]] = deque()  # Each with the number of its move.
        self.resume()

    @property
    def scene(self) -> Scene | None:
        return self._scenes[0][1] if self._scenes else None

    @property
    def mode(self) -> Mode:
        if self.scene and self.frame < self.scene.frames:
            return Mode.ANIMATION
        if self.lesson:
            return Mode.LESSON
        if self.scene and not self._scene_yields():
            return Mode.SCENE
        if self.trail is None:
            return Mode.OVER if self.handle.actor is None else Mode.BOT
        return Mode.CURTAIN if self._is_curtained(self.trail) else Mode.QUESTION

    @property
    def lesson(self) -> str:
        lessons = (self.coach.lesson(now) for now in self._occasions()) if self.coach else ()
        return next(filter(None, lessons), "")

    @property
    def log(self) -> tuple[str, ...]:
        """The sentences so far, short of those that would spoil a scene."""
        unseen = list(self._scenes)[self.mode is not Mode.ANIMATION :]
        return self.journal.before(unseen[0][0]) if unseen else self.journal.sentences

    @property
    def only_bots_left(self) -> bool:
        return self.handle.actor is not None and not any(map(self.handle.is_in, self.handle.humans))

    def resume(self) -> None:
        """Make the moves that need no asking, then put the next question."""
        before, self.trail, self.advice = self.trail, None, None
        while (actor := self.handle.actor) in self.handle.humans:
            assert actor is not None
            if (action := self.host.automatic()) is None:
                question = self.host.ask()
                if (action := self._only_option(question)) is None:
                    self.trail = Trail(question, actor, before)
                    break
            self._play(action, follows=True)
        self.journal.catch_up()
        self._settle()

    def submit(self, actions: Sequence[Action]) -> None:
        if self._scenes:  # It had yielded to the question that is now answered.
            self._next_scene()
        for index, action in enumerate(actions):
            self._play(action, follows=index > 0)
        self.resume()

    def start_skipping(self) -> None:
        self.skipping = True

    def skip_to_end(self, actions: Sequence[Action]) -> None:
        for action in actions:
            self.handle.submit(action, follows=True)
        self._scenes.clear()
        self.skipping = False
        self.resume()

    def reseat(self, bots: Sequence[Level | None]) -> None:
        for seat, bot in enumerate(bots):
            if bot != self.handle.players[seat].bot:
                self.handle.reseat(seat, bot)
        self.skipping = False
        self.host.rewound()
        self.resume()

    def speak(self, language: str) -> None:
        self.voice = self.host.voice = evolve(self.voice, language=language)
        self.journal = Journal(self.handle, self.voice)
        self.resume()

    def call_last_lap(self) -> None:
        self.handle.submit(CallLastLap())
        self.resume()

    def pick(self, choice: Choice) -> None:
        if choice.inactive:
            self.remark = choice.inactive
            return
        if choice.effect:
            choice.effect()
        self._follow(choice.then)

    def pick_typed(self) -> None:
        assert self.trail and self.trail.question.box
        try:
            self._follow(self.trail.question.box.read(self.trail.typed))
        except Refusal as refusal:
            self.remark = self.voice.say(refusal.reason)

    def claim(self, seat: int) -> None:
        """A digit: "I am that player"."""
        if self.trail is None:
            return
        if self.mode is Mode.CURTAIN and seat == self.trail.seat:
            if self._scenes:
                self._next_scene()
            self.privacy.open(seat)
        elif self.mode is Mode.QUESTION and seat in self.trail.question.digits:
            self._follow(self.trail.question.digits[seat])

    def concerns_people(self, scene: Scene) -> bool:
        return not scene.seats or not set(scene.seats).isdisjoint(self.handle.humans)

    def next_frame(self) -> None:
        self.frame += 1

    def go_on(self) -> None:
        """Finish an animation, or acknowledge a lesson or a scene."""
        if self.mode is Mode.ANIMATION and self.scene:
            self.frame = self.scene.frames
        elif self.mode is Mode.LESSON and self.coach:
            self.coach.move_on(next(filter(self.coach.lesson, self._occasions())))
        elif self.mode is Mode.SCENE:
            self._next_scene()
            self._settle()

    def step_back(self) -> bool:
        """Esc: clear the box, leave a question or hide the hand. False if there is none."""
        if self.trail is None or self.mode not in (Mode.QUESTION, Mode.CURTAIN):
            return False
        if self.trail.typed:
            self.trail.typed = ""
        elif self.trail.is_nested:
            self.trail.leave()
            self._settle()
        elif self.privacy.lone is None and self.privacy.viewer is not None:
            self.privacy.close()
        else:
            return False
        return True

    def undo(self) -> None:
        asker = self.handle.actor if self.privacy.viewer is None else self.privacy.viewer
        try:
            self.handle.undo(asker)
        except Refusal as refusal:
            self.remark = self.voice.say(refusal.reason)
            return
        self._scenes.clear()
        self.journal.catch_up()
        self.host.rewound()
        self.resume()
        self.remark = self.voice("table-undone")

    def hint(self) -> None:
        if self.trail is None or self.mode not in (Mode.QUESTION, Mode.CURTAIN):
            self.remark = self.voice("table-hint-not-now")
            return
        question = self.trail.question
        if question.digits and self.privacy.lone is None:
            self.remark = self.voice("table-hint-digit-first")
            return
        if self.handle.view().rules.cards and not question.private and self.privacy.lone is None:
            # Advice draws on the hand, so it is given behind the curtain.
            self.trail.enter(evolve(question, private=True))
        handle = self.handle.supposing(question.supposing) if question.supposing else self.handle
        self.advice = handle.advice()
        self.trail.point_at(self.advice.action)

    def _follow(self, then: Then) -> None:
        assert self.trail
        if isinstance(then, Action | tuple):
            actions = then if isinstance(then, tuple) else (then,)
            self.submit((*self.trail.question.supposing, *actions))
            return
        seat = self.trail.seat
        if then is None:
            self.trail.leave_all()
        else:
            self.trail.enter(then if isinstance(then, Question) else then())
        if self._scenes and self.trail.question.private and self.privacy.lone is not None:
            self._next_scene()  # As a curtain would have put it away.
        if self.trail.seat != seat:
            self.advice = None
        self._settle()

    def _play(self, action: Action, follows: bool) -> None:
        before, move = self.handle.view(), self.handle.moves_made
        events = self.handle.submit(action, follows)
        self.host.observe(events)
        for scene in self.host.scenes(self.voice, events, before, self.handle.view()):
            self._scenes.append((move, scene))
            if len(self._scenes) == 1:
                self.frame = 0 if self.animated else scene.frames

    def _settle(self) -> None:
        """Keep a hand open only while its own player is being asked in private."""
        trail = self.trail
        private = trail is not None and trail.question.private
        if not (trail and private and self.privacy.viewer == trail.seat) or self._scenes:
            self.privacy.close()
        elif self.privacy.lone is not None:
            self.privacy.open(trail.seat)
        if trail and not private and self.privacy.lone is None and self.handle.view().rules.cards:
            self.advice = None
        if trail and self.coach and self.advice is None and self.privacy.lone is not None:
            self.advice = self.handle.supposing(trail.question.supposing).advice()
        if trail and self.advice:
            trail.point_at(self.advice.action)

    def _only_option(self, question: Question) -> Action | None:
        secret = question.private and self.privacy.lone is None
        if secret or question.digits or question.box or len(question.choices) != 1:
            return None
        then = question.choices[0].then
        return then if isinstance(then, Action) else None

    def _scene_yields(self) -> bool:
        if not (self.scene and self.scene.yields and len(self._scenes) == 1 and self.trail):
            return False
        return self.privacy.lone is None or not self.trail.root.private

    def _is_curtained(self, trail: Trail) -> bool:
        return trail.question.private and self.privacy.viewer != trail.seat

    def _occasions(self) -> list[Question | Scene]:
        """What is on show for the coach to speak of. A question behind the curtain is not."""
        scene, trail = self.scene, self.trail
        occasions: list[Question | Scene] = [scene] if scene else []
        if trail and not self._is_curtained(trail) and (not scene or self._scene_yields()):
            occasions.append(trail.question)
        return occasions

    def _next_scene(self) -> None:
        self._scenes.popleft()
        self.frame = 0 if self.animated or not self.scene else self.scene.frames

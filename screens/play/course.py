"""The match going on: moves are made, and each is told in the log and queued as steps."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rules.core.actions import Action
from rules.core.handle import Handle
from rules.core.state import View
from rules.core.stats import Award
from screens.play.calls import Calls
from screens.play.log import Entry, MatchLog, TableTalk
from screens.play.presenter import Presenter
from screens.play.question import LastLook, Question, Scene, TypedQuestion


class Step(NamedTuple):
    scene: Scene
    move: int  # The number of the move that it shows.
    before: View  # The public table as that move found it.


class Result:
    """The steps of the latest result, and how far they have been shown. Steps that come while
    others still wait join them."""

    def __init__(self) -> None:
        self.animated = False
        self.progress = 1.0  # Of the animation of the step on show.
        self.is_repeat = False
        self.changes = 0  # How often another step has come on show.
        self.steps: list[Step] = []
        self.place = 0  # Of the step on show, or past the last.
        self.last_look: Step | None = None  # At an open hand, before it closes for the steps.

    @property
    def step(self) -> Step | None:
        return self.last_look or next(iter(self.to_come), None)

    @property
    def to_come(self) -> list[Step]:
        """From the step on show."""
        return self.steps[self.place :]

    def add(self, scenes: Iterable[Scene], move: int, before: View) -> None:
        shown = self.step
        for scene in scenes:
            if isinstance(scene, LastLook):
                self.last_look = Step(scene, move, before)
                continue
            if not self.to_come:
                self.steps, self.place, self.is_repeat = [], 0, False
            self.steps.append(Step(scene, move, before))
        if self.step is not shown:
            self._begin()

    def advance(self) -> None:
        if self.last_look:
            self.last_look = None
        else:
            self.place += 1
        self._begin()

    def finish(self) -> None:
        self.last_look, self.place = None, len(self.steps)
        self._begin()

    def repeat(self) -> None:
        self.last_look, self.place, self.is_repeat = None, 0, True
        self._begin()

    def take_back(self, move: int) -> None:
        """Forget the steps of that move and of any later one."""
        self.steps = [step for step in self.steps if step.move < move]
        self.last_look, self.place = None, min(self.place, len(self.steps))
        self._begin()

    def forget(self) -> None:
        self.take_back(0)

    def _begin(self) -> None:
        self.changes += 1
        self.progress = 0 if self.animated and self.step and self.step.scene.seconds else 1


class Course:
    def __init__(self, presenter: Presenter[Any]) -> None:
        self._presenter = presenter
        self._handle: Handle[Any] = presenter.handle
        self.result, self.talk, self.calls = Result(), TableTalk(), Calls(presenter)
        self.log = self._new_log()

    def play(self, actions: Sequence[Action]) -> None:
        """Moves that are made together."""
        for index, action in enumerate(actions):
            self._play(action, follows=index > 0)

    def next_question(self) -> Question | None:
        """Make the moves that need no asking. None if a bot decides next, or nobody does."""
        presenter, question = self._presenter, None
        while self._handle.actor is not None and question is None:
            if self._handle.actor not in self._handle.humans:
                if (action := presenter.scripted()) is None:
                    break
                self._play(action, follows=True)
                continue
            action = presenter.early.take_due(self._handle) or presenter.automatic()
            if action is None and (action := self._only_option(asked := presenter.ask())) is None:
                question = asked
            else:
                self._play(action, follows=True)
        if question or self._handle.actor is None:
            presenter.hurrying = False
        self.log.catch_up()
        return question

    def rewound(self) -> None:
        """A move was taken back, or the table stepped in."""
        self._presenter.early.drop()
        self._presenter.rewound()
        self.calls.rewound()
        self.log.catch_up()

    def reword(self) -> None:
        """The language has changed."""
        self.result.forget()
        self.log = self._new_log()

    def told_so_far(self) -> tuple[Entry, ...]:
        """The log up to the result on show, and then its earlier steps, so nothing is spoilt."""
        result = self.result
        if result.is_repeat or not result.to_come:
            return self.log.entries
        earlier = (Entry(step.scene.text, step.move) for step in result.steps[: result.place])
        return (*self.log.before(result.steps[0].move), *earlier)

    def asides(self, move: int) -> list[str]:
        """What goes with a move without being part of it: how calls came out, a rival's quip."""
        phrases = (self.calls.verdict(move), self.talk.said.get(move))
        return [self._presenter.voice.say(phrase) for phrase in phrases if phrase]

    def awards(self) -> list[Award]:
        return [*self.calls.awards(), *self._handle.awards()]

    def _play(self, action: Action, follows: bool) -> None:
        handle, presenter = self._handle, self._presenter
        before, standings, move = handle.view(), handle.standings(), handle.moves_made
        moments = handle.submit(action, follows)
        events = [event for moment in moments for event in moment.events]
        self.talk.follow(move, handle.players, standings, handle.standings(), handle.view().outcome)
        presenter.early.observe(events)
        presenter.observe(events)
        if not presenter.hurrying:
            self.result.add(presenter.scenes_in_play(moments), move, before)

    def _only_option(self, question: Question) -> Action | None:
        secret = question.private and self._presenter.privacy.lone is None
        if secret or isinstance(question, TypedQuestion) or len(question.choices) != 1:
            return None
        then = question.choices[0].then
        return then if isinstance(then, Action) else None

    def _new_log(self) -> MatchLog:
        return MatchLog(self._handle, self._presenter.voice, self.asides)

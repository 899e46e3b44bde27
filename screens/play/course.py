"""The match going on: moves are made, and each is told in the log and queued as steps."""

from collections.abc import Sequence
from typing import Any

from rules.core.actions import Action
from rules.core.handle import Handle
from screens.play.calls import Calls
from screens.play.log import Entry, MatchLog, TableTalk
from screens.play.presenter import Presenter
from screens.play.question import Question
from screens.play.result import Result


class Course:
    def __init__(self, presenter: Presenter[Any]) -> None:
        self._presenter = presenter
        self._handle: Handle[Any] = presenter.handle
        self.result, self.talk, self.calls = Result(), TableTalk(), Calls(presenter)
        self.log = self._new_log()

    def play(self, actions: Sequence[Action], *, follows: bool = False) -> None:
        """Moves that are made together. With `follows`, they go with the move before them."""
        for index, action in enumerate(actions):
            self._play(action, follows or index > 0)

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
        if secret or self._presenter.typed or len(question.choices) != 1:
            return None
        then = question.choices[0].then
        return then if isinstance(then, Action) else None

    def _new_log(self) -> MatchLog:
        return MatchLog(self._handle, self._presenter.voice, self.asides)

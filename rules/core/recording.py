"""A saved match to look back over. Only a finished one gives up its secrets."""

from functools import cached_property

from rules.core.errors import Refusal
from rules.core.events import Event, Moment, seen_by
from rules.core.match import Match
from rules.core.phrase import say
from rules.core.state import Outcome, Score, State, View


class Recording:
    """Step 0 is the opening, and step `n` the table after `n` moves."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.players, self.rules = match.players, match.state.rules
        self.outcome: Outcome | None = match.state.outcome
        self.length = len(match.moves)

    @property
    def is_faithful(self) -> bool:
        """False if today's rules do not lead to the saved end: then only that end can be drawn."""
        return self._states is not None

    def view(self, step: int, seat: int | None = None) -> View:
        state = self._states[step] if self._states else self._match.state
        view: View = self._match.game.view(state, seat if self.outcome else None)
        return view

    def scores(self) -> list[Score]:
        """At each step, or only at the end if the steps cannot be had."""
        steps = range(self.length + 1) if self.is_faithful else [self.length]
        return [self._match.game.score(self.view(step)) for step in steps]

    def finished(self) -> Match:
        """The match itself, secrets and all, or a `Refusal` if it is not over."""
        if not self.outcome:
            raise Refusal(say("review-unfinished"))
        return self._match

    def places(self) -> tuple[int, ...]:
        """By seat, from 1. Without the steps, all who went out are level."""
        return self._match.game.places(self._states or [self._match.state])

    def events(self, step: int) -> tuple[Event, ...]:
        """What led to that step."""
        events = self._match.moves[step - 1].events if step else ()
        return events if self.outcome else seen_by(None, events)

    def moments(self, step: int) -> tuple[Moment[View], ...]:
        """The same as the table saw it; all at once, if only the saved end can be drawn."""
        if step and self._states:
            action = self._match.moves[step - 1].action
            return self._match.game.moments(self._states[step - 1], action)
        events, table = seen_by(None, self.events(step)), self.view(step)
        return (Moment(events, table, table),) if events else ()

    @cached_property
    def _states(self) -> list[State] | None:
        return self._match.replayed()

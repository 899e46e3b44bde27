"""A saved match to look back over. Only a finished one gives up its secrets."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property

from rules.core.errors import Refusal
from rules.core.events import Event, Moment, seen_by
from rules.core.match import Match
from rules.core.phrase import say
from rules.core.review import Review, Reviewer
from rules.core.state import Outcome, State, View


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

    def standings(self) -> list[tuple[int, ...]]:
        """At each step, or only at the end if the steps cannot be had."""
        steps = range(self.length + 1) if self.is_faithful else [self.length]
        return [self._match.game.standings(self.view(step)) for step in steps]

    def finishing_order(self) -> list[int]:
        """The winners, then those still in by their standing, then the last to go out."""
        game, final = self._match.game, self.view(self.length)
        scores, winners = game.standings(final), self.outcome.winners if self.outcome else ()

        def lasted(seat: int) -> int:
            steps = range(self.length + 1)
            return bisect_left(steps, True, key=lambda step: not game.is_in(self.view(step), seat))

        seats = range(len(self.players))
        return sorted(seats, key=lambda seat: (seat not in winners, -lasted(seat), -scores[seat]))

    def review(self, weights: Mapping[str, float]) -> Review:
        """It raises a `Refusal` for an unfinished match, whose chances would tell secrets."""
        if not self.outcome:
            raise Refusal(say("review-unfinished"))
        if not self._states:
            raise Refusal(say("review-other-version"))
        return Reviewer(self._match, self._states, weights).review()

    def places(self) -> tuple[int, ...]:
        """By seat, from 1. Winners share the first."""
        order, winners = self.finishing_order(), self.outcome.winners if self.outcome else ()
        return tuple(1 if seat in winners else order.index(seat) + 1 for seat in range(len(order)))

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

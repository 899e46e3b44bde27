"""A saved match to look back over. Only a finished one gives up its secrets."""

from functools import cached_property

from rules.core.events import Event, seen_by
from rules.core.match import Match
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

    def events(self, step: int) -> tuple[Event, ...]:
        """What led to that step."""
        events = self._match.moves[step - 1].events if step else ()
        return events if self.outcome else seen_by(None, events)

    @cached_property
    def _states(self) -> list[State] | None:
        return self._match.replayed()

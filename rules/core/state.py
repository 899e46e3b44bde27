"""What the states and views of all games have in common."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rules.core.model import Seat
from rules.core.printing import as_data, as_text
from rules.core.ruleset import RuleSet

LAP_LIMIT, LAST_STANDING = "lap-limit", "last-standing"
STANDING = "standing"


@dataclass(frozen=True)
class Outcome:
    """How a match ended."""

    winners: tuple[Seat, ...]  # Several in a draw.
    reason: str  # Such as `lap-limit`: one of the game's endings.


@dataclass(frozen=True)
class Score:
    """How a match stands, as people would say it."""

    points: tuple[int, ...]  # By seat.
    measure: str = STANDING  # What they count, which is the text `GAME-about-MEASURE`.


@dataclass(frozen=True, kw_only=True)
class Table:
    """What everyone at the table knows. Rules that need no secret take this, so they serve a
    view's previews and a state's results alike."""

    rules: RuleSet  # Its `options`, and its `cards` by their id.
    seats: int  # How many play.
    actor: Seat | None  # Who decides; None exactly when there is an outcome.
    lap: int  # Times around the table, from 1.
    last_lap: int  # `max_laps`, until the table calls an earlier one.
    outcome: Outcome | None  # Once the match is over.
    phase: str  # The kind of decision that is due.

    @property
    def me(self) -> int:
        """The actor, for rules that only run while there is one."""
        assert self.actor is not None
        return self.actor

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody until the match is over."""
        return self.outcome.winners if self.outcome else ()

    def __str__(self) -> str:
        return as_text(self)


@dataclass(frozen=True, kw_only=True)
class State(Table):
    """The whole truth, which no screen or bot is ever handed."""

    chance: int


@dataclass(frozen=True, kw_only=True)
class View(Table):
    """What one seat knows; seat None is the public table."""

    seat: int | None  # Whose view it is; None for the public table.

    def to_json(self) -> str:
        """Every field but `rules`, and the game's name."""
        return json.dumps({"game": self.rules.game, **as_data(self)})


def opening(rules: RuleSet, seats: int) -> dict[str, Any]:
    """The fields that every game's first state has alike."""
    return {
        "rules": rules,
        "seats": seats,
        "actor": 0,
        "lap": 1,
        "last_lap": rules.options.max_laps,
        "outcome": None,
        "chance": 0,
    }


def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat, starting at `first`."""
    first %= seats
    return (*range(first, seats), *range(first))


def at_lap_limit(standings: Sequence[int], contenders: Iterable[int]) -> Outcome:
    """The best standing wins, and a tie is a draw."""
    scores = {seat: standings[seat] for seat in contenders}
    best = max(scores.values())
    return Outcome(tuple(seat for seat in sorted(scores) if scores[seat] == best), LAP_LIMIT)

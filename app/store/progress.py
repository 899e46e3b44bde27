"""What is kept of a person's puzzles: those solved, a streak's days, and their own mistakes."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import count, takewhile
from typing import Any

from app.store.people import People
from app.store.save_format import stored_rules
from rules import GAMES
from rules.coach.puzzle import Puzzle, puzzle_at
from rules.coach.review import Review
from rules.core.errors import Refusal
from seeds.puzzles import dump_puzzle, read_puzzle

_SOLVED, _DAY, _OWN = "puzzle-solved-", "puzzle-day-", "puzzle-own-"
_MOST_A_MATCH, _MOST_OWN = 3, 30


class Progress:
    """Each fact is a note of its own, so that nothing is lost when two people are merged."""

    def __init__(self, people: People, person: str) -> None:
        self._people, self._person = people, person

    def solved(self) -> set[str]:
        return set(self._tails(_SOLVED))

    def solve(self, puzzle: Puzzle, day: date | None = None) -> None:
        """With the day whose puzzle it is, if it is one's."""
        self._people.note(self._person, _SOLVED + puzzle.id, True)
        self._people.note(self._person, _OWN + puzzle.id, None)
        if day:
            self._people.note(self._person, _DAY + day.isoformat(), True)

    def days(self) -> set[date]:
        return set(map(date.fromisoformat, self._tails(_DAY)))

    def mistakes(self) -> list[Puzzle]:
        """The latest first. One that today's rules no longer lead to is passed over."""
        found = []
        for stored in reversed(list(self._people.notes(self._person, _OWN).values())):
            with suppress(ValueError, LookupError, TypeError):
                found.append(_own(stored))
        return found

    def keep_mistakes(self, review: Review, seat: int) -> None:
        """The worst few. They hold no name, so that forgetting somebody leaves none behind."""
        own = (it for it in review.mistakes if it.seat == seat)
        worst, solved = sorted(own, key=lambda it: it.comparison.lead), self.solved()
        for puzzle in (puzzle_at(review, it.move) for it in worst[-_MOST_A_MATCH:]):
            if puzzle.id not in solved:
                stored = dump_puzzle(puzzle) | {"rules": puzzle.rules.model_dump(mode="json")}
                self._people.note(self._person, _OWN + puzzle.id, stored)
        for old in list(self._tails(_OWN))[:-_MOST_OWN]:
            self._people.note(self._person, _OWN + old, None)

    def _tails(self, prefix: str) -> Iterator[str]:
        return (key.removeprefix(prefix) for key in self._people.notes(self._person, prefix))


def keep_mistakes(people: People, review: Review) -> None:
    """Of those whom the records know. A review is worth reading even if they cannot be reached."""
    if review.match.occasion.practice or not review.mistakes:
        return
    with suppress(Refusal):
        known = people.by_id()
        for seat in review.people:
            player = review.match.players[seat]
            person = known.get(player.id) or people.called(player.name)
            if person and person.name and not person.is_bot:
                Progress(people, person.id).keep_mistakes(review, seat)


def streak(days: set[date], today: date) -> int:
    """It is not broken until a whole day has gone by."""
    return _run_to(days, today) or _run_to(days, today - timedelta(1))


def longest_streak(days: set[date]) -> int:
    return max((_run_to(days, day) for day in days if day + timedelta(1) not in days), default=0)


def _own(stored: Any) -> Puzzle:
    puzzle = read_puzzle(stored_rules(GAMES[stored["rules"]["game"]], stored["rules"]), stored)
    puzzle.state(puzzle.answer)
    return puzzle


def _run_to(days: set[date], last: date) -> int:
    return len(list(takewhile(days.__contains__, (last - timedelta(back) for back in count()))))

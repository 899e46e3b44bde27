"""Onlookers' calls: whom they expect to win a fight or an attack. They are saved with the match."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.core.handle import Handle
from rules.core.phrase import Phrase, Who, say
from rules.core.stats import Award, award_for_most
from screens.play.presenter import Presenter, presenter_of
from screens.play.privacy import Privacy
from seeds.voice import Voice

_AGREED = "calls"


class Call(NamedTuple):
    move: int  # The number of moves that had been made.
    seat: int
    backed: int


class Calls:
    """Only the calls are kept. How they came out is read from the match, so undo cannot fool it."""

    def __init__(self, presenter: Presenter[Any]) -> None:
        self._presenter, self._handle = presenter, presenter.handle
        seats = range(len(self._handle.players))
        stored = presenter.agreed(_AGREED, list[Call], [])
        self._calls = [call for call in stored if call.seat in seats and call.backed in seats]
        self._settled: dict[int, tuple[int, ...]] = {}  # The winners, by the move that made them.
        self._moves_seen = 0

    @property
    def callers(self) -> tuple[int, ...]:
        """The people who may make a call now."""
        sides = self._presenter.contest(self._handle.view())
        return tuple(seat for seat in self._handle.humans if seat not in sides) if sides else ()

    def backing(self, move: int) -> dict[int, int]:
        """By onlooker, the calls that are waiting on that move."""
        self._catch_up()
        since = max((settled for settled in self._settled if settled < move), default=-1)
        return {call.seat: call.backed for call in self._calls if since < call.move <= move}

    def make(self, seat: int) -> Phrase:
        """Back whoever began it or, on a second thought, the other side."""
        sides, now = self._presenter.contest(self._handle.view()), self._handle.moves_made
        assert sides
        backed = sides[1] if self.backing(now).get(seat) == sides[0] else sides[0]
        self._store([*self._calls, Call(now, seat, backed)])
        return say("table-called", player=Who(seat), backed=Who(backed), digit=seat + 1)

    def verdict(self, move: int) -> Phrase | None:
        """Who was right, if that move settled any call."""
        right, wrong = (tuple(map(Who, seats)) for seats in self._sorted_by(move))
        if not (right or wrong):
            return None
        return say(
            "table-calls-settled", right=right, wrong=wrong, hits=len(right), misses=len(wrong)
        )

    def right(self) -> Counter[int]:
        """How many calls of each seat's came true."""
        self._catch_up()
        return Counter(seat for move in self._settled for seat in self._sorted_by(move)[0])

    def awards(self) -> Iterator[Award]:
        return award_for_most("table-award-calls", self.right().elements())

    def rewound(self) -> None:
        made = self._handle.moves_made
        self._settled, self._moves_seen = {}, 0
        if any(call.move > made for call in self._calls):
            self._store([call for call in self._calls if call.move <= made])

    def _sorted_by(self, move: int) -> tuple[list[int], list[int]]:
        """The onlookers whom that move proved right, and wrong."""
        self._catch_up()
        if (winners := self._settled.get(move)) is None:
            return [], []
        backing = self.backing(move)
        right = [seat for seat, backed in backing.items() if backed in winners]
        return right, [seat for seat in backing if seat not in right]

    def _catch_up(self) -> None:
        for move in range(self._moves_seen, self._handle.moves_made):
            for event in self._handle.events(since=move, until=move + 1):
                if (winners := self._presenter.victors(event)) is not None:
                    self._settled[move] = winners
        self._moves_seen = self._handle.moves_made

    def _store(self, calls: list[Call]) -> None:
        self._calls = calls
        self._handle.agree(_AGREED, [list(call) for call in calls])


def right_calls(handle: Handle[Any]) -> Counter[int]:
    """By seat, for a match that is on no table."""
    presenter = presenter_of(handle.view().rules.game)(handle, Voice("en"), Privacy(handle))
    return Calls(presenter).right()

"""What each counted match was worth to each of its seats, and the ratings that follow."""

import json
from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from statistics import fmean
from typing import NamedTuple

from app.store.database import Database
from rules.core.actions import CallLastLap, Concede
from rules.core.match import Match
from rules.core.recording import Recording
from rules.core.state import STANDING
from seeds.folders import EDITIONS
from seeds.rivals import stars_of

NEWCOMER = 1000
_RESULTS = (
    "SELECT match, game, laps, circuit, person, place, won, rated, score, stars,"
    # OpenSkill's cautious estimate, scaled.
    f" CAST(round({NEWCOMER} + 25 * (mu - 3 * sigma)) AS INT)"
    " FROM results JOIN matches ON match = number"
)


class Seat(NamedTuple):
    place: int  # From 1. Level players share one.
    won: bool  # Alone.
    rated: bool  # It moves a rating, and can be a best.
    score: int | None  # None where it would say nothing as a best, such as two bouts.
    stars: int = 0  # Of a step of the circuit, as bits.


class Finished(NamedTuple):
    key: str
    game: str
    laps: int | None  # None if it was cut short, and so is nobody's quickest win.
    circuit: int | None
    seats: list[Seat]


def finished(match: Match) -> Finished:
    game, state, occasion = match.game, match.state, match.occasion
    assert state.outcome
    score, kinds = game.score(game.view(state, None)), {type(it.action) for it in match.moves}
    # A step is won only against the rivals as they are, and to the end.
    is_step = occasion.circuit is not None and not (match.seats_changed or CallLastLap in kinds)
    by_the_book = occasion.edition in EDITIONS if occasion.circuit is None else is_step
    recording, seats = Recording(match), []
    for seat, place in enumerate(recording.places()):
        won = state.outcome.winners == (seat,)
        seats.append(
            Seat(
                place,
                won,
                rated=by_the_book and seat not in match.seats_changed,
                score=score.points[seat] if score.measure == STANDING else None,
                stars=stars_of(recording) if is_step and won and seat in match.humans else 0,
            )
        )
    laps = None if kinds & {CallLastLap, Concede} else state.lap
    return Finished(key_of(match), game.name, laps, occasion.circuit if is_step else None, seats)


def key_of(match: Match) -> str:
    """The same for every copy of a save, and different for any other match."""
    identity = match.occasion.id or [match.game.name, match.seed, format_1_rows(match)]
    return sha256(json.dumps([identity, [it.seat for it in match.moves]]).encode()).hexdigest()


def format_1_rows(match: Match) -> list[tuple[str, int, bool, int, bool]]:
    """Each seat's name, place, win, score and whether it is a bot, as format 1 had them."""
    game, outcome = match.game, match.state.outcome
    assert outcome
    standings = game.standings(game.view(match.state, None))
    marks = [(seat in outcome.winners, score) for seat, score in enumerate(standings)]
    return [
        (
            player.name,
            1 + sum(other > marks[seat] for other in marks),
            outcome.winners == (seat,),
            standings[seat],
            bool(player.bot),
        )
        for seat, player in enumerate(match.players)
    ]


class Result(NamedTuple):
    """One seat of one match. `Finished` and its `Seat` say what the fields are."""

    match: int  # They rise in the order of counting.
    game: str
    laps: int | None
    circuit: int | None
    person: str
    place: int
    won: bool
    rated: bool
    score: int | None
    stars: int
    rating: int | None  # Theirs at that game afterwards, if the match moved it.


class Results:
    def __init__(self, database: Database) -> None:
        self._transaction, self._run = database.transaction, database.run

    def number_of(self, key: str) -> int | None:
        """None if that match has not been counted."""
        found = self._run("SELECT number FROM matches WHERE key = ?", key)
        return int(found[0][0]) if found else None

    def all(self) -> list[Result]:
        """By match, and within one from the first place."""
        return self._selected("ORDER BY match, place")

    def in_match(self, number: int) -> list[Result]:
        return self._selected("WHERE match = ? ORDER BY seat", number)

    def of(self, person: str, game: str) -> list[Result]:
        return self._selected("WHERE person = ? AND game = ? ORDER BY match", person, game)

    def add(self, match: Finished, people: Sequence[str]) -> None:
        """`people` are the ids of those who held its seats."""
        with self._transaction() as db:
            about = match.key, match.game, match.laps, match.circuit
            number = db.execute("INSERT INTO matches VALUES (NULL, ?, ?, ?, ?)", about).lastrowid
            assert number is not None
            for seat, (person, result) in enumerate(zip(people, match.seats, strict=True)):
                row = number, seat, person, *result
                db.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)", row)
            self._rate(number, match.game)

    def rate_again(self) -> None:
        """From the first match on, as after a merge."""
        with self._transaction() as db:
            db.execute("UPDATE results SET mu = NULL, sigma = NULL")
            for match in db.execute("SELECT number, game FROM matches ORDER BY number").fetchall():
                self._rate(*match)

    def _selected(self, clauses: str, *values: object) -> list[Result]:
        return list(map(Result._make, self._run(f"{_RESULTS} {clauses}", *values)))

    def _rate(self, match: int, game: str) -> None:
        from openskill.models import PlackettLuce

        with self._transaction() as db:
            query = "SELECT person, place FROM results WHERE match = ? AND rated ORDER BY seat"
            seats = db.execute(query, (match,)).fetchall()
            if len({person for person, _ in seats}) < 2:
                return
            latest = (
                "SELECT mu, sigma FROM results JOIN matches ON match = number"
                " WHERE person = ? AND game = ? AND mu NOT NULL ORDER BY match DESC LIMIT 1"
            )
            model = PlackettLuce()
            before = (db.execute(latest, (person, game)).fetchone() or () for person, _ in seats)
            teams = [[model.rating(*rating)] for rating in before]
            rated = model.rate(teams, ranks=[place for _, place in seats])
            # A bot level may hold several seats of one match. It gets their average.
            after = defaultdict(list)
            for (person, _), (rating,) in zip(seats, rated, strict=True):
                after[person].append(rating)
            for person, ratings in after.items():
                mu, sigma = fmean(it.mu for it in ratings), fmean(it.sigma for it in ratings)
                db.execute(
                    "UPDATE results SET mu = ?, sigma = ? WHERE match = ? AND person = ? AND rated",
                    (mu, sigma, match, person),
                )

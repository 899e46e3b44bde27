"""Each seat's result in each counted match, and the ratings that follow from them."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from app.store.database import Database
from app.store.finished import Finished

NEWCOMER = 1000
_RESULTS = (
    "SELECT match, game, laps, circuit, person, place, won, rated, score, stars,"
    # OpenSkill's cautious estimate, scaled.
    f" CAST(round({NEWCOMER} + 25 * (mu - 3 * sigma)) AS INT)"
    " FROM results JOIN matches ON match = number"
)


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
        self._transaction = database.transaction

    def number_of(self, key: str) -> int | None:
        """None if that match has not been counted."""
        with self._transaction() as db:
            found = db.execute("SELECT number FROM matches WHERE key = ?", (key,)).fetchone()
        return int(found[0]) if found else None

    def all(self) -> list[Result]:
        """By match, and within one from the first place."""
        with self._transaction() as db:
            return list(map(Result._make, db.execute(f"{_RESULTS} ORDER BY match, place")))

    def in_match(self, number: int) -> list[Result]:
        with self._transaction() as db:
            query = f"{_RESULTS} WHERE match = ? ORDER BY seat"
            return list(map(Result._make, db.execute(query, (number,))))

    def of(self, person: str, game: str) -> list[Result]:
        with self._transaction() as db:
            query = f"{_RESULTS} WHERE person = ? AND game = ? ORDER BY match"
            return list(map(Result._make, db.execute(query, (person, game))))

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

"""Counts each finished match once, and answers for every name."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path
from sqlite3 import Connection

from app.store.database import Database
from app.store.files import records_path, saves_folder
from app.store.finished import Finished, finished_match
from app.store.records import Record, Result, summed_up
from app.store.save_index import MEGABYTES, dated_saves
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.text import checked_name
from seeds.reading.files import read_bytes

_FILES_A_TRANSACTION = 200  # So that another program never waits long.
_RESULTS = (
    "SELECT match, game, laps, name, place, won, score, is_bot"
    " FROM results JOIN matches ON match = number ORDER BY match"
)


class Records:
    def __init__(self) -> None:
        self._database = Database(records_path())

    @property
    def notice(self) -> Phrase | None:
        return self._database.notice

    def count(self, save: bytes) -> None:
        """It does nothing if the match has been counted, or does not count."""
        if match := finished_match(save):
            self._database.run(partial(count_match, match))

    def count_file(self, path: Path) -> None:
        if match := _match_in(path):
            self._database.run(partial(count_match, match))

    def players(self) -> list[Record]:
        self._catch_up()
        results, ratings = self._database.run(
            lambda db: (
                db.execute(_RESULTS).fetchall(),
                db.execute("SELECT name, game, mu, sigma FROM ratings").fetchall(),
            )
        )
        points = {(name, game): _points(mu, sigma) for name, game, mu, sigma in ratings}
        return summed_up(map(Result._make, results), points)

    def circuit_step(self, name: str, game: str) -> int:
        self._catch_up()
        query = (
            "SELECT coalesce(max(circuit) + 1, 0) FROM results JOIN matches ON match = number"
            " WHERE name = ? AND game = ? AND won"
        )
        found = self._database.run(
            lambda db: db.execute(query, (_known(db, name), game)).fetchone()
        )
        return int(found[0])

    def rename(self, name: str, new_name: str) -> None:
        self._catch_up()
        self._database.run(partial(_rename, name, checked_name(new_name, longest=16)))

    def forget(self, name: str) -> None:
        """Their matches stay known, so that no save brings the name back."""
        self._catch_up()
        self._database.run(lambda db: _forget(db, _required(db, name)))

    def _catch_up(self) -> None:
        """Count the saves that nobody has: release 1's, or one that a kill left uncounted."""
        read = dict(
            self._database.run(lambda db: db.execute("SELECT * FROM files_read").fetchall())
        )
        new = sorted(
            it for it in dated_saves(saves_folder()) if read.get(ascii(it[1].name)) != it[0]
        )
        for first in range(0, len(new), _FILES_A_TRANSACTION):
            files = new[first : first + _FILES_A_TRANSACTION]
            found = [(ascii(path.name), date, _match_in(path)) for date, path in files]
            self._database.run(partial(_count_files, found))


def _match_in(path: Path) -> Finished | None:
    with suppress(Refusal):
        return finished_match(read_bytes(path, MEGABYTES)) if path.is_file() else None
    return None


def _count_files(found: Sequence[tuple[str, float, Finished | None]], db: Connection) -> None:
    for file, date, match in found:
        db.execute("REPLACE INTO files_read VALUES (?, ?)", (file, date))
        if match:
            count_match(match, db)


def count_match(match: Finished, db: Connection) -> None:
    added = db.execute("INSERT OR IGNORE INTO matches VALUES (NULL, ?, ?, ?, ?)", match[:4])
    if not added.rowcount:
        return
    places = {}
    for name, *result in match.seats:
        db.execute("INSERT OR IGNORE INTO names VALUES (?, ?)", (str(name).casefold(), name))
        known = _required(db, str(name))
        row = (added.lastrowid, known, *result)
        db.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?)", row)
        places[known] = int(result[0])
    _rate(db, match.game, places)


def _rate(db: Connection, game: str, places: dict[str, int]) -> None:
    from openskill.models import PlackettLuce

    model, query = PlackettLuce(), "SELECT mu, sigma FROM ratings WHERE name = ? AND game = ?"
    teams = [[model.rating(*db.execute(query, (name, game)).fetchone() or ())] for name in places]
    rated = model.rate(teams, ranks=list(places.values())) if len(teams) > 1 else teams
    rows = ((name, game, it.mu, it.sigma) for name, (it,) in zip(places, rated, strict=True))
    db.executemany("REPLACE INTO ratings VALUES (?, ?, ?, ?)", rows)


def _points(mu: float, sigma: float) -> int:
    """OpenSkill's cautious estimate, scaled so that a newcomer has 1,000."""
    return round(1000 + 25 * (mu - 3 * sigma))


def _known(db: Connection, name: str) -> str | None:
    query = "SELECT name FROM names WHERE folded = ?"
    found = db.execute(query, (name.strip().casefold(),)).fetchone()
    return str(found[0]) if found else None


def _required(db: Connection, name: str) -> str:
    if (known := _known(db, checked_name(name, longest=40))) is None:
        raise Refusal(say("records-no-name", name=name))
    return known


def _rename(name: str, new_name: str, db: Connection) -> None:
    name = _required(db, name)
    merged_with = None if (taken := _known(db, new_name)) == name else taken
    new_name = merged_with or new_name
    if new_name == name:
        return
    # Where both played in one match, the name that stays keeps its own result.
    for table in ("results", "ratings"):
        db.execute(f"UPDATE OR IGNORE {table} SET name = ? WHERE name = ?", (new_name, name))
    _forget(db, name)
    db.execute("REPLACE INTO names VALUES (?, ?)", (new_name.casefold(), new_name))
    if merged_with:
        db.execute("DELETE FROM ratings")
        results = map(Result._make, db.execute(_RESULTS).fetchall())
        for (_, game), table_of in groupby(results, lambda it: (it.match, it.game)):
            _rate(db, game, {result.name: result.place for result in table_of})


def _forget(db: Connection, name: str) -> None:
    for table in ("results", "ratings", "names"):
        db.execute(f"DELETE FROM {table} WHERE name = ?", (name,))

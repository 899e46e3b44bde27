"""The records: people, results and cups, in one database. Each finished match counts once.

Whatever is asked of them raises a `Refusal` if the database cannot be reached.
"""

from pathlib import Path
from sqlite3 import Connection

from app.store.cups import Cups
from app.store.database import Database
from app.store.files import records_path, saves_folder
from app.store.finished import finished, key_of
from app.store.format_1 import Upgrade
from app.store.people import People, Person
from app.store.results import Results
from app.store.save_format import finished_match_in
from app.store.save_index import dated_saves
from app.store.totals import GameRecord, Record, summed_up
from rules.core.match import Match
from rules.core.phrase import Phrase

_FILES_A_TRANSACTION = 50  # So that another program never waits long.


class Records:
    def __init__(self) -> None:
        self._database = Database(records_path(), self._upgrade)
        self.people = People(self._database)
        self.results = Results(self._database)
        self.cups = Cups(self._database, self.people)

    @property
    def notice(self) -> Phrase | None:
        """That something was found damaged, and what became of it."""
        return self._database.notice

    def count(self, match: Match) -> None:
        """Its result, its cup points and its circuit step are written together, or not at all."""
        if not (match.state.outcome and match.occasion.counts):
            return
        with self._database.transaction():
            if self.results.number_of(key_of(match)) is None:
                result = finished(match)
                self.results.add(result, [person.id for person in self.people.holders(match)])
                self.cups.count(match, [seat.place for seat in result.seats])

    def catch_up(self) -> None:
        """Count the saves that nobody has, such as the lab's, or one that a kill left uncounted."""
        with self._database.transaction() as db:
            read = dict(db.execute("SELECT file, modified FROM files_read").fetchall())
        saves = dated_saves(saves_folder())
        new = sorted((date, path) for date, path in saves if read.get(_file(path)) != date)
        for first in range(0, len(new), _FILES_A_TRANSACTION):
            files = new[first : first + _FILES_A_TRANSACTION]
            matches = [finished_match_in(path) for _, path in files]
            with self._database.transaction() as db:
                for (date, path), match in zip(files, matches, strict=True):
                    db.execute("REPLACE INTO files_read VALUES (?, ?)", (_file(path), date))
                    if match:
                        self.count(match)

    def players(self) -> list[Record]:
        self.catch_up()
        with self._database.transaction():
            return summed_up(self.results.all(), self.people.by_id())

    def at_game(self, person: str, game: str, before: int | None = None) -> GameRecord:
        """That id's record today, or as it was before the match of that number."""
        record = GameRecord()
        for result in self.results.of(person, game):
            if before is None or result.match < before:
                record.add(result)
        return record

    def last_climber(self) -> Person | None:
        people = self.people.by_id()
        climbs = (it for it in reversed(self.results.all()) if it.circuit is not None)
        climbers = (people[it.person] for it in climbs)
        return next((it for it in climbers if it.name and not it.is_bot), None)

    def rename(self, person: Person, name: str) -> Person:
        with self._database.transaction():
            renamed = self.people.rename(person, name)
            if renamed.id != person.id:
                self.results.rate_again()
        return renamed

    def _upgrade(self, db: Connection) -> None:
        trouble = Upgrade(db, self.people, self.results, self.cups).run()
        self._database.notice = self._database.notice or trouble


def _file(path: Path) -> str:
    return ascii(path.name)  # SQLite takes no name that is not Unicode.

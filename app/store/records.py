"""The records: people, results and cups, in one database. Each finished match counts once.

Whatever is asked of them raises a `Refusal` if the database cannot be reached.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection

from app.store.cups import Cups
from app.store.database import Database
from app.store.files import records_path, saves_folder
from app.store.format_1 import Upgrade
from app.store.people import People, Person
from app.store.results import Results, finished, key_of
from app.store.save_format import finished_match_in
from app.store.save_index import dated_saves
from app.store.totals import GameRecord, Record, summed_up
from rules.core.match import Match
from rules.core.phrase import Phrase
from seeds.editions import edition_of, nearest_edition

_FILES_A_TRANSACTION = 50  # So that another program never waits long.

_MET, _TIPS = "editions-", "tips"  # The keys of people's notes.


@dataclass
class Gains:
    """What a finished match was worth. Its tables are by seat."""

    ratings: dict[int, tuple[int, int]] = field(default_factory=dict)  # Before and after.
    stars: int = 0
    cup: int | None = None  # Its number.
    cup_points: dict[int, int] = field(default_factory=dict)


class Records:
    def __init__(self) -> None:
        self._database = Database(records_path(), self._upgrade)
        self.transaction = self._database.transaction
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
        with self.transaction():
            if self.results.number_of(key_of(match)) is None:
                result = finished(match)
                self.results.add(result, [person.id for person in self.people.holders(match)])
                self.cups.count(match, [seat.place for seat in result.seats])

    def gains(self, match: Match) -> Gains:
        gains = Gains()
        with self.transaction():
            self.count(match)
            if not match.occasion.counts or not (number := self.results.number_of(key_of(match))):
                return gains
            for seat, result in enumerate(self.results.in_match(number)):
                gains.stars |= result.stars
                if result.rating is not None:
                    before = self.at_game(result.person, result.game, before=number)
                    gains.ratings[seat] = before.rating, result.rating
            gains.cup = self.cups.dealt_for(match)
            for leg in self.cups.all()[gains.cup].played if gains.cup else ():
                seats = enumerate(leg.deals.get(match.occasion.id, ()))
                gains.cup_points |= {
                    seat: leg.points[key] for seat, key in seats if key in leg.points
                }
        return gains

    def catch_up(self) -> None:
        """Count the saves that nobody has, such as the lab's, or one that a kill left uncounted."""
        read = dict(self._database.run("SELECT file, modified FROM files_read"))
        saves = dated_saves(saves_folder())
        new = sorted((date, path) for date, path in saves if read.get(_file(path)) != date)
        for first in range(0, len(new), _FILES_A_TRANSACTION):
            files = new[first : first + _FILES_A_TRANSACTION]
            matches = [finished_match_in(path) for _, path in files]
            with self.transaction() as db:
                for (date, path), match in zip(files, matches, strict=True):
                    db.execute("REPLACE INTO files_read VALUES (?, ?)", (_file(path), date))
                    if match:
                        self.count(match)

    def players(self) -> list[Record]:
        self.catch_up()
        with self.transaction():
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
        with self.transaction():
            renamed = self.people.rename(person, name)
            if renamed.id != person.id:
                self.results.rate_again()
        return renamed

    # What each person has been taught

    def editions_met(self, person: str, game: str) -> set[str]:
        """For results from before these were noted, it has an empty name."""
        met = self._noted(person, _MET + game)
        return met or ({""} if self.results.of(person, game) else set())

    def meet_edition(self, match: Match) -> None:
        rules = match.state.rules
        edition = "" if match.occasion.guided else edition_of(rules)
        with self.transaction():
            for player in (it for it in match.players if it.id and not it.bot):
                self._note(player.id, _MET + rules.game, [edition or nearest_edition(rules)])

    def tips_given(self, person: str) -> set[str]:
        return self._noted(person, _TIPS)

    def give_tips(self, person: str, tips: Iterable[str]) -> None:
        self._note(person, _TIPS, tips)

    def _noted(self, person: str, key: str) -> set[str]:
        noted = self.people.notes(person).get(key)
        return set(map(str, noted)) if isinstance(noted, list) else set()

    def _note(self, person: str, key: str, words: Iterable[str]) -> None:
        with self.transaction():
            if (now := (before := self._noted(person, key)).union(words)) != before:
                self.people.note(person, key, [*sorted(now)])

    def _upgrade(self, db: Connection) -> None:
        trouble = Upgrade(db, self.people, self.results, self.cups).run()
        self._database.notice = self._database.notice or trouble


def _file(path: Path) -> str:
    return ascii(path.name)  # SQLite takes no name that is not Unicode.

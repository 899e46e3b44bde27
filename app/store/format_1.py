"""Brings in format 1: records that were kept by name, and the cup of `cup.json`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from app.players import BOT_PREFIX, name_key, parse_players
from app.store.cups import Cup, Cups, Entrant, Leg
from app.store.files import cup_path, document, saves_folder
from app.store.people import People, Person
from app.store.results import Finished, Results, Seat, finished, format_1_rows, key_of
from app.store.save_format import finished_match_in, load
from app.store.save_index import dated_saves
from rules import GAMES
from rules.core.bots import LEVELS
from rules.core.errors import Refusal
from rules.core.match import Match, Player
from rules.core.phrase import Phrase, say
from rules.core.recording import Recording
from seeds.reading.files import read_bytes
from seeds.rivals import CLEARED, rival_called
from seeds.voice import Voice

_PARTS = 5  # A duel's score above this was not parts left, but parts and bouts mixed.


class _Row(NamedTuple):
    name: str
    place: int
    won: bool
    score: int
    is_bot: bool


class _Save(NamedTuple):
    """The little that is needed of one, so that thousands fit in memory."""

    result: Finished
    rows: list[_Row]  # By seat, with the names that it was played under.
    bots: list[Player | None]  # Where one held the seat throughout.


class _OldCup(BaseModel):
    id: str = Field(pattern=r"^[0-9a-f]{1,16}$")
    players: list[str] = Field(min_length=2)
    games: list[str] = Field(min_length=1)
    edition: Literal["house", "standard"]
    places: list[list[int]] = []


class Upgrade:
    """It reads the tables that are now called `old_...`, if there were any."""

    def __init__(self, db: Connection, people: People, results: Results, cups: Cups) -> None:
        self._db, self._people, self._results, self._cups = db, people, results, cups

    def run(self) -> Phrase | None:
        """What to tell if the cup cannot be read. Its file is never touched."""
        if self._db.execute("SELECT 1 FROM sqlite_master WHERE name = 'old_results'").fetchone():
            self._records()
        try:
            if cup_path().exists():
                self._cups.begin(self._cup())
        except Refusal as refusal:
            return say("cup-damaged", problem=refusal.reason)
        return None

    def _records(self) -> None:
        rows: dict[int, list[_Row]] = defaultdict(list)
        for match, *row in self._db.execute(
            "SELECT match, name, place, won = 1, coalesce(score, 0), is_bot = 1 FROM old_results"
            " WHERE place BETWEEN 1 AND 8 AND won NOT NULL"
        ):
            rows[match].append(_Row(*row))
        matches = self._db.execute(
            "SELECT number, key, game, laps, CASE WHEN circuit BETWEEN 0 AND 99 THEN circuit END"
            " FROM old_matches WHERE key NOT NULL AND game NOT NULL ORDER BY number"
        ).fetchall()
        saves = dict(_finished_saves())
        for row in (row for table in rows.values() for row in table if not row.is_bot):
            self._people.meet(row.name)
        # A save has the names of its day. The row with the same result has today's.
        likely = Counter(
            (name_key(seat.name), row.name)
            for number, key, *_ in matches
            if key in saves
            for seat in saves[key].rows
            for row in rows[number]
            if seat[1:] == row[1:]
        )
        for number, key, game, laps, step in matches:
            if save := saves.get(key):
                self._add_saved(save, _rows_by_seat(save.rows, rows[number], likely), step)
            else:
                seats = [_seat(row, game, step) for row in rows[number]]
                people = [self._person(row, game).id for row in rows[number]]
                self._results.add(Finished(key, game, laps, step, seats), people)

    def _add_saved(self, save: _Save, rows: dict[int, _Row], step: int | None) -> None:
        """With its places put right. A step that was won stays won, however it was."""
        people, seats = [], []
        for number, (seat, bot) in enumerate(zip(save.result.seats, save.bots, strict=True)):
            if (row := rows.get(number)) is None:
                person = self._people.add(None)
            else:
                person = self._people.bot(bot) if bot else self._person(row, save.result.game)
            if person.name and not person.is_bot:
                self._people.add_former_name(person, save.rows[number].name)
            if step is not None and seat.won and not person.is_bot:
                seat = seat._replace(stars=seat.stars | CLEARED)
            people.append(person.id)
            seats.append(seat)
        self._results.add(save.result._replace(circuit=step, seats=seats), people)

    def _person(self, row: _Row, game: str) -> Person:
        if person := self._people.called(row.name):
            return person
        if game in GAMES and (rival := rival_called(row.name, game)):
            return self._people.bot(rival)
        for level in LEVELS:
            if re.fullmatch(rf"{level} \d", row.name):  # The lab's.
                return self._people.bot(Player(row.name, level))
        return self._people.add(row.name, BOT_PREFIX + row.name)  # Its level was never kept.

    def _cup(self) -> Cup:
        foreign = say("cup-foreign")
        try:
            old = _OldCup.model_validate(document(read_bytes(cup_path(), 1), 1, foreign))
        except ValidationError as error:
            raise Refusal(foreign) from error
        is_whole = all(len(places) == len(old.players) for places in old.places)
        if not (is_whole and set(old.games) <= set(GAMES) and len(old.places) <= len(old.games)):
            raise Refusal(foreign)
        entrants = list(map(self._entrant, parse_players(old.players, Voice("en"))))
        seats = [entrant.key for entrant in entrants]
        cup = Cup(cup_path().stat().st_mtime, old.edition, entrants, list(map(Leg, old.games)))
        for number, leg in enumerate(cup.legs):
            places = old.places[number] if number < len(old.places) else None
            match = _match_at(f"cup-{old.id}-{number + 1}.json")
            if match and len(match.players) == len(seats):
                leg.deals[match.occasion.id] = seats
                if match.state.outcome:
                    places = list(Recording(match).places())
            if places is None:
                break
            cup.score(leg, seats, places, [0] * len(seats))
        return cup

    def _entrant(self, player: Player) -> Entrant:
        person = player if player.bot else self._people.once_called(player.name).player
        return self._cups.entrant(person)


def _finished_saves() -> Iterator[tuple[str, _Save]]:
    for _, path in dated_saves(saves_folder()):
        if match := finished_match_in(path):
            bots = [
                player if player.bot and seat not in match.seats_changed else None
                for seat, player in enumerate(match.players)
            ]
            rows = list(map(_Row._make, format_1_rows(match)))
            yield key_of(match), _Save(finished(match), rows, bots)


def _match_at(name: str) -> Match | None:
    with suppress(Refusal):
        return load(saves_folder() / name)[0]
    return None


def _rows_by_seat(
    seats: list[_Row], rows: list[_Row], likely: Counter[tuple[str, str]]
) -> dict[int, _Row]:
    """A seat is left with no row if its player was forgotten."""

    def fit(pair: tuple[int, _Row]) -> tuple[bool, int]:
        then, now = name_key(seats[pair[0]].name), pair[1].name
        return then == name_key(now), likely[then, now]

    pairs = [(seat, row) for seat, it in enumerate(seats) for row in rows if it[1:] == row[1:]]
    found: dict[int, _Row] = {}
    for seat, row in sorted(pairs, key=fit, reverse=True):
        if seat not in found and row not in found.values():
            found[seat] = row
    return found


def _seat(row: _Row, game: str, step: int | None) -> Seat:
    """With its save gone, a result stands as it was kept."""
    score = None if game == "duel" and row.score > _PARTS else row.score
    stars = CLEARED if step is not None and row.won else 0
    return Seat(row.place, row.won, True, score, stars)

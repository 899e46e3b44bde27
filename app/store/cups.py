"""Every cup that was begun. The latest is the one in play, and the others are the roll."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from pydantic import TypeAdapter, ValidationError

from app.players import BOT_PREFIX, as_word, parse_players
from app.store.cup import Cup, Entrant
from app.store.database import Database
from app.store.people import People, Person
from rules import GAMES
from rules.core.handle import Handle
from rules.core.match import Match, Player
from screens.play.calls import right_calls
from seeds.voice import Voice

_CUP = TypeAdapter(Cup)


class Cups:
    def __init__(self, database: Database, people: People) -> None:
        self._transaction, self._people = database.transaction, people

    def all(self) -> dict[int, Cup]:
        """By number, from the latest back, with people's names of today."""
        with self._transaction() as db:
            rows = db.execute("SELECT number, cup FROM cups ORDER BY number DESC").fetchall()
            people = self._people.by_id()
        cups = {}
        for number, stored in rows:
            with suppress(ValidationError):
                cup = _CUP.validate_json(stored)
                if cup.entrants and all(leg.game in GAMES for leg in cup.legs):
                    cups[number] = _up_to_date(cup, people)
        return cups

    def begin(self, cup: Cup) -> int:
        with self._transaction() as db:
            number = db.execute("INSERT INTO cups VALUES (NULL, ?)", (_stored(cup),)).lastrowid
        assert number is not None
        return number

    @contextmanager
    def changing(self, number: int) -> Iterator[Cup]:
        with self._transaction() as db:
            yield (cup := self.all()[number])
            db.execute("UPDATE cups SET cup = ? WHERE number = ?", (_stored(cup), number))

    def entrant(self, player: Player) -> Entrant:
        if player.bot:
            return Entrant(as_word(player, always_named=True), player.name)
        return Entrant(player.id or self._people.meet(player.name).id, player.name)

    def players(self, entrants: Sequence[Entrant], game: str) -> list[Player]:
        people = self._people.by_id()
        return [
            parse_players([it.key], Voice("en"), game)[0]
            if it.key.startswith(BOT_PREFIX)
            else people.get(it.key, Person(it.key, it.name)).player
            for it in entrants
        ]

    def dealt_for(self, match: Match) -> int | None:
        """The number of the cup that the match was begun for."""
        cups = self.all().items() if match.occasion.cup else ()
        deal = match.occasion.id
        return next((n for n, cup in cups if any(deal in leg.deals for leg in cup.legs)), None)

    def count(self, match: Match, places: Sequence[int]) -> None:
        """It does nothing for a match that no cup is waiting for."""
        if (number := self.dealt_for(match)) is None:
            return
        with self.changing(number) as cup:
            leg = cup.next_leg
            seats = leg.deals.get(match.occasion.id, []) if leg else []
            if leg and leg.game == match.game.name and len(seats) == len(places):
                leg.deals = {match.occasion.id: seats}
                calls = right_calls(Handle(match))
                cup.score(leg, seats, list(places), [calls[seat] for seat in range(len(seats))])


def _stored(cup: Cup) -> str:
    """Without people's names, which are kept in one place alone."""
    stored = _CUP.validate_python(_CUP.dump_python(cup))
    for entrant in stored.entrants:
        if not entrant.key.startswith(BOT_PREFIX):
            entrant.name = ""
    return _CUP.dump_json(stored).decode()


def _up_to_date(cup: Cup, people: Mapping[str, Person]) -> Cup:
    """Two who were merged become one, with the better result where both played."""

    def today(key: str) -> str:
        return key if key.startswith(BOT_PREFIX) or key not in people else people[key].id

    entrants: dict[str, Entrant] = {}
    for entrant in cup.entrants:
        kept = entrants.setdefault(today(entrant.key), entrant)
        kept.key, kept.present = today(entrant.key), kept.present or entrant.present
        if not kept.key.startswith(BOT_PREFIX):
            kept.name = people[kept.key].name if kept.key in people else ""
            kept.present = kept.present and bool(kept.name)  # The forgotten have left.
    cup.entrants = list(entrants.values())
    for leg in cup.legs:
        leg.deals = {deal: list(map(today, seats)) for deal, seats in leg.deals.items()}
        best_last = sorted(leg.places, key=leg.places.__getitem__, reverse=True)
        leg.places, leg.points, leg.calls = (
            {today(key): table.get(key, 0) for key in best_last}
            for table in (leg.places, leg.points, leg.calls)
        )
    return cup

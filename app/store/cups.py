"""The evening's cup, a series of matches with points for places, and every cup that was begun."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import TypeAdapter, ValidationError

from app.players import BOT_PREFIX, as_word, parse_players
from app.store.database import Database
from app.store.people import People, Person
from rules import GAMES
from rules.core.handle import Handle
from rules.core.match import Match, Player
from screens.play.calls import right_calls
from seeds.voice import Voice

MOST_MATCHES = 9


@dataclass
class Entrant:
    key: str  # A person's id, or a bot as `--players` writes it.
    name: str
    present: bool = True


@dataclass
class Leg:
    """One of the cup's matches. Its tables are by entrant's key."""

    game: str
    places: dict[str, int] = field(default_factory=dict)  # Empty until it is played.
    points: dict[str, int] = field(default_factory=dict)
    calls: dict[str, int] = field(default_factory=dict)  # Those that came true.
    is_double: bool = False
    # Who sat where, by the id of each match that was begun for it. The first to end counts.
    deals: dict[str, list[str]] = field(default_factory=dict)


class Merit(NamedTuple):
    """In the order in which they decide."""

    points: int
    wins: int
    calls: int


class Need(NamedTuple):
    """What somebody must do to take the cup."""

    kind: Literal["won", "out", "leads", "level", "behind", "place", "win-and", "win-and-luck"]
    number: int = 0  # Points, or the worst place that will do, or the best that `rival` may take.
    rival: str = ""


@dataclass
class Cup:
    started: float
    edition: Literal["house", "standard"]
    entrants: list[Entrant]  # In their order around the table.
    legs: list[Leg]
    double_final: bool = False

    @property
    def played(self) -> list[Leg]:
        return [leg for leg in self.legs if leg.places]

    @property
    def next_leg(self) -> Leg | None:
        return next((leg for leg in self.legs if not leg.places), None)

    @property
    def present(self) -> list[Entrant]:
        return [it for it in self.entrants if it.present]

    def counts_double(self, leg: Leg) -> bool:
        return leg.is_double if leg.places else self.double_final and leg is self.legs[-1]

    def score(self, leg: Leg, seats: list[str], places: list[int], calls: list[int]) -> None:
        """A point for each player who finished behind, and one more for a win."""
        leg.is_double = self.counts_double(leg)
        for key, place, right in zip(seats, places, calls, strict=True):
            points = sum(other > place for other in places) + (1 if place == 1 else 0)
            leg.places[key], leg.calls[key] = place, right
            leg.points[key] = 2 * points if leg.is_double else points

    def merit(self, entrant: Entrant, after: int | None = None) -> Merit:
        """So far, or after that many matches."""
        legs = self.played[:after]
        return Merit(
            sum(leg.points.get(entrant.key, 0) for leg in legs),
            sum(leg.places.get(entrant.key) == 1 for leg in legs),
            sum(leg.calls.get(entrant.key, 0) for leg in legs),
        )

    def standings(self, after: int | None = None) -> list[Entrant]:
        """From the first."""
        return sorted(self.entrants, key=lambda it: self.merit(it, after), reverse=True)

    def place(self, entrant: Entrant, after: int | None = None) -> int:
        own = self.merit(entrant, after)
        return 1 + sum(self.merit(other, after) > own for other in self.entrants)

    def leaders(self, after: int | None = None) -> list[Entrant]:
        return [it for it in self.entrants if self.place(it, after) == 1]

    def seating(self) -> list[Entrant]:
        """Whoever is last starts, and nobody has to change chairs."""
        present = self.present
        first = min(range(len(present)), key=lambda seat: self.merit(present[seat]))
        return present[first:] + present[:first]

    def need(self, entrant: Entrant) -> Need:
        """If those present stay to the end. A place is one that nobody shares."""
        left = [leg for leg in self.legs if not leg.places]
        weight = sum(2 if self.counts_double(leg) else 1 for leg in left)
        seats, others = len(self.present), [it for it in self.entrants if it is not entrant]

        def ending(who: Entrant, place: int) -> tuple[int, int]:
            """Their points and wins if they took that place in every match that is left."""
            points, wins, _ = self.merit(who)
            if not who.present:
                return points, wins
            if place == 1:
                return points + weight * seats, wins + len(left)
            return points + weight * (seats - place), wins

        def threats(place: int) -> list[Entrant]:
            theirs = 2 if place == 1 else 1
            return [it for it in others if ending(it, theirs) >= ending(entrant, place)]

        if not threats(seats):
            return Need("won")
        if any(ending(it, seats) > ending(entrant, 1) for it in others):
            return Need("out")
        if len(left) > 1 or not entrant.present:
            lead = self.merit(entrant).points - max(self.merit(it).points for it in others)
            return Need("leads" if lead > 0 else "behind" if lead else "level", abs(lead))
        if enough := [place for place in range(1, seats) if not threats(place)]:
            return Need("place", max(enough))
        rival, *more = threats(1)
        low = [it for it in range(2, seats + 1) if ending(rival, it) < ending(entrant, 1)]
        return Need("win-and", low[0], rival.name) if low and not more else Need("win-and-luck")


_CUP = TypeAdapter(Cup)


class Cups:
    """The latest is the one in play, and the others are the roll."""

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

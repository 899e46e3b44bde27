"""The evening's cup: a series of matches, with points for places, that people come and go in."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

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

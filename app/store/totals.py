"""What the records say of each player, added up from their results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from app.store.people import Person
from app.store.results import NEWCOMER, Result


@dataclass
class GameRecord:
    matches: int = 0
    wins: int = 0
    ratings: list[int] = field(default_factory=list)  # After each match that moved it.
    best_score: int = 0
    quickest_win: int | None = None  # In laps.
    stars: Counter[int] = field(default_factory=Counter)  # By step of the circuit, as bits.

    @property
    def rating(self) -> int:
        return self.ratings[-1] if self.ratings else NEWCOMER

    @property
    def steps_cleared(self) -> int:
        return max(self.stars, default=-1) + 1

    @property
    def star_count(self) -> int:
        return sum(stars.bit_count() for stars in self.stars.values())

    def add(self, result: Result) -> None:
        self.matches += 1
        if result.won:
            self.wins += 1
        if result.rating is not None:
            self.ratings.append(result.rating)
        if result.rated:
            self.best_score = max(self.best_score, result.score or 0)
        if result.rated and result.won and result.laps:
            self.quickest_win = min(result.laps, self.quickest_win or result.laps)
        if result.stars and result.circuit is not None:
            self.stars[result.circuit] |= result.stars


@dataclass
class Record:
    person: Person
    matches: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    games: dict[str, GameRecord] = field(default_factory=lambda: defaultdict(GameRecord))
    ahead_of: Counter[Person] = field(default_factory=Counter)
    behind: Counter[Person] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        self.games[result.game].add(result)
        self.matches += 1
        if result.won:
            self.wins += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        else:
            self.streak = 0

    def opponents(self) -> list[Person]:
        """The most met first."""
        return [person for person, _ in (self.ahead_of + self.behind).most_common()]


def summed_up(results: Iterable[Result], people: Mapping[str, Person]) -> list[Record]:
    """Whoever has played, people first, by their wins. `results` are as `Results.all` has them."""
    records = {id: Record(person) for id, person in people.items() if person.name}
    for _, seats in groupby(results, lambda result: result.match):
        table: dict[str, Result] = {}
        for result in seats:  # Whoever held several seats counts by the best.
            if result.person in records:
                table.setdefault(result.person, result)
        for id, result in table.items():
            record = records[id]
            record.add(result)
            for other in table.values():
                if result.place < other.place:
                    record.ahead_of[people[other.person]] += 1
                elif result.place > other.place:
                    record.behind[people[other.person]] += 1
    return sorted(
        (record for record in records.values() if record.matches),
        key=lambda it: (it.person.is_bot, -it.wins, -it.matches, it.person.name),
    )

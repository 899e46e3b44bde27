"""What the records say of each name, worked out from its results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, Protocol

from rules import GAMES
from rules.core.phrase import Phrase
from seeds.voice import Voice


class Result(NamedTuple):
    """One name's part in one match."""

    match: int  # They rise in the order of play.
    game: str
    laps: int
    name: str
    place: int  # From 1. Those who are level share one.
    won: bool  # Alone.
    score: int
    is_bot: bool


@dataclass
class GameRecord:
    matches: int = 0
    wins: int = 0
    rating: int = 0
    best_score: int = 0
    quickest_win: int | None = None  # In laps.


@dataclass
class Record:
    name: str
    is_bot: bool = True
    matches: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    games: dict[str, GameRecord] = field(default_factory=lambda: defaultdict(GameRecord))
    ahead_of: Counter[str] = field(default_factory=Counter)  # Times, by the other's name.
    behind: Counter[str] = field(default_factory=Counter)

    def add(self, result: Result) -> None:
        game = self.games[result.game]
        self.is_bot = self.is_bot and bool(result.is_bot)
        self.matches, game.matches = self.matches + 1, game.matches + 1
        game.best_score = max(game.best_score, result.score)
        self.streak = self.streak + 1 if result.won else 0
        if result.won:
            self.wins, game.wins = self.wins + 1, game.wins + 1
            self.best_streak = max(self.best_streak, self.streak)
            game.quickest_win = min(result.laps, game.quickest_win or result.laps)

    def opponents(self) -> list[str]:
        """The most met first."""
        return [name for name, _ in (self.ahead_of + self.behind).most_common()]


class RecordBook(Protocol):
    """Each of these raises a `Refusal` if the records cannot be reached."""

    @property
    def notice(self) -> Phrase | None: ...

    def players(self) -> list[Record]: ...

    def circuit_step(self, name: str, game: str) -> int:
        """How many steps of that circuit they have won."""

    def rename(self, name: str, new_name: str) -> None:
        """To a name that has records already, it merges the two."""

    def forget(self, name: str) -> None: ...


def game_lines(voice: Voice, record: Record) -> Iterator[tuple[str, str]]:
    """For each game that they have played, a title with their rating, and their bests."""
    for game in filter(record.games.__contains__, GAMES):
        it, name = record.games[game], voice(f"{game}-about-name")
        measure, laps = voice(f"{game}-about-standing").lower(), it.quickest_win or 0
        yield (
            voice("records-game", game=name, rating=it.rating, wins=it.wins, matches=it.matches),
            voice("records-bests", score=it.best_score, measure=measure, laps=laps),
        )


def summed_up(results: Iterable[Result], ratings: Mapping[tuple[str, str], int]) -> list[Record]:
    """People first, by their wins. `results` come in the order of play."""
    records: dict[str, Record] = {}
    for _, seats in groupby(results, lambda result: result.match):
        table = list(seats)
        for result in table:
            if (record := records.get(result.name)) is None:
                record = records[result.name] = Record(result.name)
            record.add(result)
            for other in table:
                if result.place < other.place:
                    record.ahead_of[other.name] += 1
                elif result.place > other.place:
                    record.behind[other.name] += 1
    for (name, game), rating in ratings.items():
        if name in records:
            records[name].games[game].rating = rating
    return sorted(records.values(), key=lambda it: (it.is_bot, -it.wins, -it.matches, it.name))

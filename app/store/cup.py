"""The evening's cup: a series of matches at one table, with points for places."""

from typing import Literal, Self

from pydantic import Field, model_validator

from app.players import parse_players
from rules import GAMES
from rules.core.match import Player
from rules.core.model import Model
from rules.core.ruleset import MOST_SEATS
from seeds.voice import Voice

MOST_MATCHES = 9


class Cup(Model):
    format: Literal[1] = 1
    id: str = Field(pattern=r"^[0-9a-f]{1,16}$")
    players: tuple[str, ...] = Field(min_length=2, max_length=MOST_SEATS)  # As `--players`.
    games: tuple[str, ...] = Field(min_length=1, max_length=MOST_MATCHES)
    edition: Literal["house", "standard"]
    places: tuple[tuple[int, ...], ...] = ()  # In each finished match, by seat, from 1.

    @property
    def next_game(self) -> str | None:
        return next(iter(self.games[len(self.places) :]), None)

    def seated(self, voice: Voice) -> list[Player]:
        return parse_players(self.players, voice, self.next_game or self.games[-1])

    def points(self, seat: int) -> list[int]:
        """In each match: one for every player who finished behind, and one more for a win."""
        return [
            sum(other > places[seat] for other in places) + (places[seat] == 1)
            for places in self.places
        ]

    def standings(self) -> list[int]:
        """The seats, from the first."""
        return sorted(range(len(self.players)), key=self._merit, reverse=True)

    def leaders(self) -> tuple[int, ...]:
        best = self._merit(self.standings()[0])
        return tuple(seat for seat in range(len(self.players)) if self._merit(seat) == best)

    def after(self, places: tuple[int, ...]) -> "Cup":
        return Cup.model_validate(dict(self) | {"places": (*self.places, places)})

    def _merit(self, seat: int) -> tuple[int, int]:
        """Wins break a tie."""
        return sum(self.points(seat)), sum(places[seat] == 1 for places in self.places)

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        whole = all(len(places) == len(self.players) for places in self.places)
        if not (whole and set(self.games) <= set(GAMES) and len(self.places) <= len(self.games)):
            raise ValueError("places")
        self.seated(Voice("en"))
        return self

"""What the records keep of a save, read from its JSON without loading the game."""

import json
from hashlib import sha256
from typing import Any, NamedTuple

from app.store.save_index import opened
from rules.core.errors import Refusal
from rules.core.text import checked_name

# Release 1 did not mark its guided games, but each had a seed and an option of its own.
_RELEASE_1_GUIDES = {
    "mma": (117, "prestige_to_win", 7),
    "treari": (27, "dice", 1),
    "duel": (147, "chance_digits", 2),
}


class Seat(NamedTuple):
    name: str
    place: int
    won: bool
    score: int
    is_bot: bool


class Finished(NamedTuple):
    key: str  # The same for every copy of a save, and different for any other match.
    game: str
    laps: int
    circuit: int | None
    seats: list[Seat]


def finished_match(data: bytes) -> Finished | None:
    """None for whatever does not count: an unfinished match, a guided one, or no save at all."""
    try:
        save = opened(data)
        return None if save["state"]["outcome"] is None or _is_guided(save) else _finished(save)
    except (Refusal, LookupError, TypeError, ValueError, AttributeError, OverflowError):
        return None


def _finished(save: dict[str, Any]) -> Finished:
    occasion, winners = save.get("occasion", {}), save["state"]["outcome"]["winners"]
    marks = [(seat in winners, _small(score)) for seat, score in enumerate(save["standings"])]
    seats = [
        Seat(
            checked_name(player["name"], longest=16),
            1 + sum(other > mark for other in marks),
            winners == [seat],
            mark[1],
            bool(player.get("bot")),
        )
        for seat, (player, mark) in enumerate(zip(save["players"], marks, strict=True))
    ]
    movers = [move["seat"] for move in save["moves"]]
    identity = occasion.get("id") or [save["game"], save["seed"], seats]
    step = occasion.get("circuit")
    return Finished(
        sha256(json.dumps([identity, movers]).encode()).hexdigest(),
        save["game"],
        _small(save["state"]["lap"]),
        None if step is None else _small(step),
        seats,
    )


def _is_guided(save: dict[str, Any]) -> bool:
    if "occasion" in save or save["game"] not in _RELEASE_1_GUIDES:
        return bool(save.get("occasion", {}).get("guided"))
    seed, option, value = _RELEASE_1_GUIDES[save["game"]]
    return bool(save["seed"] == seed and save["rules"]["options"].get(option) == value)


def _small(number: Any) -> int:
    """One that SQLite can hold."""
    if abs(int(number)) > 2**31:
        raise OverflowError
    return int(number)

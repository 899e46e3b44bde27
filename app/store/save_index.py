"""The index of saves, read lightly: listing loads no game and no pydantic."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from app.store.files import document, saves_folder
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.text import checked_name
from seeds.reading.files import read_bytes

FORMAT = 1
MEGABYTES = 20
RESCUE_PREFIX = "sobremesa-"  # Of the temporary folder for a match that cannot be saved.


@dataclass(frozen=True)
class Saved:
    """A save as the menus list it."""

    path: Path
    modified: float
    game: str = ""
    standings: tuple[tuple[str, int], ...] = ()  # Each player's name and score.
    measure: str = ""  # What the scores count, unless it is the game's standing.
    lap: int = 0
    over: bool = False
    occasion: Mapping[str, Any] = field(default_factory=dict)  # As stored, and unchecked.
    problem: Phrase | None = None  # Why it cannot be opened; then only its path and date are known.


def first_unfinished(saves: Iterable[Saved]) -> Saved | None:
    return next((saved for saved in saves if not (saved.problem or saved.over)), None)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def fresh_id() -> str:
    return os.urandom(8).hex()


def new_path(game: str) -> Path:
    return saves_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.json"


def saved_matches() -> Iterator[Saved]:
    """From the latest back, each read only when asked for."""
    for modified, path in sorted(dated_saves(saves_folder()), reverse=True):
        try:
            yield summed_up(read_save(path), path, modified)
        except Refusal as refusal:
            yield Saved(path, modified, problem=refusal.reason)


def dated_saves(folder: Path) -> Iterator[tuple[float, Path]]:
    with suppress(OSError):
        for path in folder.glob("*.json"):
            with suppress(OSError):
                yield path.stat().st_mtime, path


def read_save(path: Path) -> dict[str, Any]:
    if not path.is_file():  # Opening a pipe would wait for ever.
        raise Refusal(say("saves-foreign"))
    return opened(read_bytes(path, MEGABYTES))


def opened(data: bytes) -> dict[str, Any]:
    """A save's JSON, once it is known to be one of ours and of a format that we read."""
    save = document(data, FORMAT, say("saves-foreign"))
    if "state" not in save:
        raise Refusal(say("saves-foreign"))
    if not (isinstance(game := save.get("game"), str) and game in GAMES):
        raise Refusal(say("saves-unknown-game", game=str(game)[:30]))
    return save


def summed_up(save: Mapping[str, Any], path: Path, modified: float) -> Saved:
    try:
        names = [checked_name(player["name"], longest=16) for player in save["players"]]
        standings = tuple(zip(names, map(int, save["standings"]), strict=True))
        lap, over = int(save["state"]["lap"]), save["state"]["outcome"] is not None
        measure, occasion = str(save.get("measure", "")), dict(save.get("occasion", {}))
    except Refusal:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise Refusal(say("saves-incomplete")) from error
    return Saved(path, modified, save["game"], standings, measure, lap, over, occasion)

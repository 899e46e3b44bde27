"""The cup on disk. Its matches are ordinary saves, from which it catches up after any quitting."""

import os
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from app.store.cup import Cup
from app.store.files import cup_path, document, saves_folder, write_for_user
from app.store.keeper import Keeper
from rules.core.errors import Refusal
from rules.core.match import Match
from rules.core.phrase import say
from rules.core.recording import Recording
from seeds.reading.files import read_bytes

FORMAT = 1


def load_cup(keeper: Keeper) -> Cup | None:
    if not os.path.exists(cup_path()):  # noqa: PTH110 (Path.exists raises in a forbidden folder)
        return None
    cup = _read()
    while (found := match_in_play(cup, keeper)) and found[0].state.outcome:
        store_cup(cup := cup.after(Recording(found[0]).places()))
    return cup


def store_cup(cup: Cup) -> None:
    """A file that cannot be read is set aside first, never written over."""
    path = cup_path()
    try:
        _read()
    except Refusal:
        if path.is_file():
            spares = (path.with_stem(f"cup.damaged-{number}") for number in count(1))
            write_for_user(next(it for it in spares if not it.exists()), path.read_bytes())
    write_for_user(path, cup.model_dump_json(indent=2).encode())


def next_save(cup: Cup) -> Path:
    return saves_folder() / f"cup-{cup.id}-{len(cup.places) + 1}.json"


def match_in_play(cup: Cup, keeper: Keeper) -> tuple[Match, bytes | None] | None:
    """None if it has not begun, or its save is gone: then it is played anew."""
    try:
        found = keeper.open(next_save(cup)) if cup.next_game else None
    except Refusal:
        return None
    return found if found and len(found[0].players) == len(cup.players) else None


def _read() -> Cup:
    try:
        return Cup.model_validate(document(read_bytes(cup_path(), 1), FORMAT, say("cup-foreign")))
    except ValidationError as error:
        raise Refusal(say("cup-damaged", problem=say("cup-foreign"))) from error
    except Refusal as refusal:
        raise Refusal(say("cup-damaged", problem=refusal.reason)) from refusal

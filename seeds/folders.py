"""Where each game's seeds are."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from rules import GAMES

STANDARD = "standard"
HOUSE = "house"  # Our own edition.
GUIDE = "guide"  # The short rules of the guided game, which the set-up screen does not offer.

COMMON = Path(__file__).parent / "common"


@cache
def folder_of(game: str) -> Path:
    package = find_spec(GAMES.package(game, "seeds"))
    assert package and package.submodule_search_locations
    return Path(next(iter(package.submodule_search_locations)))


def preset_path(game: str, preset: str) -> Path:
    return folder_of(game) / "presets" / f"{preset}.toml"


def presets(game: str) -> list[str]:
    """A game's presets by name, the standard one first and the house edition next."""
    names = {path.stem for path in preset_path(game, STANDARD).parent.glob("*.toml")}
    return [STANDARD, *sorted(names - {STANDARD, GUIDE}, key=lambda it: (it != HOUSE, it))]

"""Where each game's seeds are, and the data in their TOML files."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from rules import GAMES

STANDARD = "standard"
HOUSE = "house"  # Our own edition.
EDITIONS = (STANDARD, HOUSE)  # The presets whose matches are rated.
GUIDE = "guide"  # The short rules of the guided game, which the set-up screen does not offer.

COMMON = Path(__file__).parent / "common"


@cache
def folder_of(game: str) -> Path:
    package = find_spec(GAMES.package(game, "seeds"))
    assert package and package.submodule_search_locations
    return Path(next(iter(package.submodule_search_locations)))


@cache
def seed_file(game: str | None, name: str) -> Mapping[str, Any]:
    """`NAME.toml` of that game, or the common one. A file that a game does without is empty."""
    path = (folder_of(game) if game else COMMON) / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def standard_data(game: str) -> Mapping[str, Any]:
    """The standard preset as it is written, which every other rule set is laid over."""
    return seed_file(game, f"presets/{STANDARD}")


def art_file(game: str | None, name: str) -> Mapping[str, Any]:
    """Poses or sprites, which `screens/art/` draws."""
    return seed_file(game, f"art/{name}")


def preset_path(game: str, preset: str) -> Path:
    return folder_of(game) / "presets" / f"{preset}.toml"


def presets(game: str) -> list[str]:
    """A game's presets by name, the standard one first and the house edition next."""
    names = {path.stem for path in preset_path(game, STANDARD).parent.glob("*.toml")}
    return [STANDARD, *sorted(names - {STANDARD, GUIDE}, key=lambda it: (it != HOUSE, it))]

"""Poses and sprites, as data. `screens/art/` draws them."""

import tomllib
from functools import cache
from typing import Any

from seeds.folders import COMMON, folder_of


@cache
def art_file(game: str | None, name: str) -> dict[str, Any]:
    """`art/NAME.toml` of that game, or the common one."""
    folder = folder_of(game) if game else COMMON
    return tomllib.loads((folder / "art" / f"{name}.toml").read_text(encoding="utf-8"))

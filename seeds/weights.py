"""The fitted numbers behind the review's chances of winning."""

import tomllib
from collections.abc import Mapping
from functools import cache

from seeds.folders import folder_of


@cache
def chance_weights(game: str) -> Mapping[str, float]:
    return tomllib.loads((folder_of(game) / "chances.toml").read_text(encoding="utf-8"))

"""The simulator, as the other benchmarks call it."""

import json
import subprocess
import sys
from typing import Any

FIRST_SEED = 1_000_000  # Nothing was tuned on seeds this high.


def command(game: str, players: list[str], games: int, *flags: str) -> list[str]:
    words = ["simulate", game, "--players", ",".join(players), "--games", str(games), *flags]
    return [sys.executable, "-m", "app", *words, "--seed", str(FIRST_SEED), "--json"]


def simulate(game: str, players: list[str], games: int, *flags: str) -> Any:
    return json.loads(subprocess.check_output(command(game, players, games, *flags)))

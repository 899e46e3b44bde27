"""The keys and curtains that a match takes on the real screens.

With `estimates` it counts more tables, without drawing them, and writes each game's `pace.toml`
for the set-up screen.
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import Any

import tomlkit

import seeds
from benchmarks.trials import FIRST_SEED
from rules import GAMES
from seeds.folders import HOUSE, STANDARD, folder_of
from tests.screens.pace import count_match, count_without_widgets

MATCHES, MATCHES_ALONE, MATCHES_FOR_AN_ESTIMATE = 200, 6, 60
PEOPLE = ("Ana", "Luis", "Eva", "Pau", "Marta", "Noa", "Iker", "Sol")
ALONE = ",".join(["Ana", *["bot:normal"] * 7])


Counter = Callable[[str, str, str, int], Any]  # Given a game, a preset, the players and a seed.


def on_screen(game: str, preset: str, players: str, seed: int) -> Any:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOBREMESA_HOME"] = home
        return asyncio.run(count_match(game, players, seed, seeds.load(game, preset)))


def undrawn(game: str, preset: str, players: str, seed: int) -> Any:
    return count_without_widgets(game, players, seed, seeds.load(game, preset))


def counts(count: Counter, game: str, preset: str, players: str, matches: int) -> list[Any]:
    with ProcessPoolExecutor() as pool:
        used = range(FIRST_SEED, FIRST_SEED + matches)
        return list(pool.map(partial(count, game, preset, players), used))


def medians(count: Counter, game: str, preset: str, people: int, matches: int) -> dict[str, int]:
    found = counts(count, game, preset, ",".join(PEOPLE[:people]), matches)
    return {it: round(median(getattr(each, it) for each in found)) for it in ("keys", "curtains")}


def report() -> None:
    for game, people in (("mma", 3), ("treari", 4), ("duel", 3)):
        for preset in (STANDARD, HOUSE):
            found = medians(undrawn, game, preset, people, MATCHES)
            print(f"{game}, {preset}, {people} people:", found, flush=True)
    alone = counts(on_screen, "treari", STANDARD, ALONE, MATCHES_ALONE)
    waits = [wait for each in alone for wait in each.waits]
    print(
        f"treari, alone among seven bots: {median(waits)} keys between turns ({len(waits)} waits)"
    )


def write_estimates() -> None:
    for game in GAMES:
        path = folder_of(game) / "pace.toml"
        pace = tomlkit.parse(path.read_text(encoding="utf-8"))
        for preset in (STANDARD, HOUSE):
            pace[preset] = tomlkit.table()
            for people in (2, 3, 4, 6):
                row = tomlkit.inline_table()
                row.update(medians(undrawn, game, preset, people, MATCHES_FOR_AN_ESTIMATE))
                pace[preset][str(people)] = row
        path.write_text(tomlkit.dumps(pace), encoding="utf-8")


if __name__ == "__main__":
    write_estimates() if sys.argv[1:] == ["estimates"] else report()

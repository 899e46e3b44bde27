"""How the simulator's time falls with a second job, and its memory stays flat.

A number after the command multiplies the matches of each timed run.
"""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from statistics import harmonic_mean, median

import psutil

from benchmarks.lab import command, simulate

PAIR = ["normal", "normal"]
MATCHES = {"mma": 120, "treari": 200, "duel": 2400}  # About two seconds' work for one job.
# A shared machine's speed drifts within seconds, so many short rounds say more than a few long.
ROUNDS = 31
OUTSIDE = 9  # With this many rounds left out at each end, the rest hold the median 95% of the time.


def gains(game: str, games: int, random: Random) -> tuple[float, float]:
    """Over one job: of two jobs, and of two separate programs, the most that the machine gives."""

    def seconds(jobs: str) -> float:
        return float(simulate(game, PAIR, games, "--jobs", jobs)["seconds"])

    def apart() -> float:
        with ThreadPoolExecutor() as threads:
            return harmonic_mean(threads.map(seconds, "11")) / 2

    ways = {"one": lambda: seconds("1"), "two": lambda: seconds("2"), "apart": apart}
    taken = {way: ways[way]() for way in random.sample(list(ways), len(ways))}
    return taken["one"] / taken["two"], taken["one"] / taken["apart"]


def estimate(ratios: tuple[float, ...]) -> str:
    ranked = sorted(ratios)
    return f"{median(ranked):.2f} ({ranked[OUTSIDE]:.2f} to {ranked[-OUTSIDE - 1]:.2f})"


def peak_mebibytes(games: int) -> float:
    """Of the simulator and its two jobs together."""
    words = command("duel", PAIR, games, "--jobs", "2")
    process, most = psutil.Popen(words, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = (process, *process.children(recursive=True))
            most = max(most, sum(member.memory_info().rss for member in family))
        time.sleep(0.1)
    return most / 2**20


def main(scale: int = 1) -> None:
    random = Random(1)
    rounds = [
        {game: gains(game, scale * games, random) for game, games in MATCHES.items()}
        for _ in range(ROUNDS)
    ]
    for game in MATCHES:
        jobs, apart = map(estimate, zip(*(each[game] for each in rounds), strict=True))
        print(f"{game}: two jobs are {jobs} times as fast as one; two programs, {apart}")
    for games in (10_000, 100_000):
        print(f"duel, {games:,} matches: {peak_mebibytes(games):.0f} MiB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

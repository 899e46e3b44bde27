"""The rules' speed beside RLCard's UNO, and how the simulator scales.

A decision is listing the legal actions, picking one at random and applying it.
"""

import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from random import Random
from statistics import mean, median

import psutil
import rlcard

import seeds
from benchmarks.lab import command, simulate
from rules import GAMES

Playout = Callable[[], int]  # Plays a match, and says how many decisions it took.

ROUNDS, SECONDS = 80, 0.05
PAIR = ["normal", "normal"]
UNO_ENV, UNO_RAW = "RLCard UNO, environment", "RLCard UNO, raw game"


def ours(name: str, seats: int) -> Playout:
    game, rules, random, seed = GAMES[name], seeds.load(name), Random(1), count()

    def play() -> int:
        state, decisions = game.start(rules, seats, next(seed)), 0
        while game.actor(state) is not None:
            state, _ = game.apply(state, random.choice(game.legal(state)))
            decisions += 1
        return decisions

    return play


def uno(*, raw: bool) -> Playout:
    environment, random = rlcard.make("uno", config={"seed": 1}), Random(1)
    table = environment.game if raw else environment
    deal = table.init_game if raw else table.reset

    def play() -> int:
        (seen, _), decisions = deal(), 0
        while not table.is_over():
            actions = seen["legal_actions"]
            seen, _ = table.step(random.choice(actions if raw else list(actions)))
            decisions += 1
        return decisions

    return play


def rate(play: Playout) -> float:
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        decisions += play()
    return decisions / spent


def compare_playouts() -> None:
    playouts = {UNO_ENV: uno(raw=False), UNO_RAW: uno(raw=True)}
    playouts |= {f"{name}, {n} players": ours(name, n) for name in GAMES for n in (2, 4)}
    # They take turns, so that a busy moment on the machine hits them alike.
    rounds = [{label: rate(play) for label, play in playouts.items()} for _ in range(ROUNDS)]
    print(f"{'Random playouts':<26}{'decisions/s':>12}{'× environment':>15}{'× raw':>8}")
    for label in playouts:
        own = median(each[label] for each in rounds)
        env, raw = (median(r[label] / r[peer] for r in rounds) for peer in (UNO_ENV, UNO_RAW))
        print(f"{label:<26}{own:>12,.0f}{env:>15.2f}{raw:>8.2f}")


def gains(game: str, games: int) -> tuple[float, float]:
    """Over one job: of two jobs, and of two separate programs, the most that the machine gives."""

    def seconds(jobs: str) -> float:
        return float(simulate(game, PAIR, games, "--jobs", jobs)["seconds"])

    one, two = seconds("1"), seconds("2")
    with ThreadPoolExecutor() as threads:
        apart = mean(threads.map(seconds, "11"))
    return one / two, 2 * one / apart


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


def compare_simulations() -> None:
    for game, games in (("mma", 320), ("treari", 480), ("duel", 6000)):
        jobs, apart = map(median, zip(*(gains(game, games) for _ in range(5)), strict=True))
        print(f"{game}: two jobs are {jobs:.2f} times as fast as one; two programs, {apart:.2f}")
    for games in (10_000, 100_000):
        print(f"duel, {games:,} matches: {peak_mebibytes(games):.0f} MiB")


if __name__ == "__main__":
    compare_playouts()
    compare_simulations()

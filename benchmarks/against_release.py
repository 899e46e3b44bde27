"""Playout speed beside release 1's: each side's best of many short rounds, taken in turn."""

import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

RELEASE_1 = "3dd2611"
ROUNDS = 60
CHECKOUT = Path(__file__).parent.parent
# It uses public names only, so it runs on either side. For each line it plays the same decisions.
PLAYER = """
import random, sys, time, seeds, rules
for line in sys.stdin:
    name, seats = line.split()
    game, rule_set, pick = rules.GAMES[name], seeds.load(name), random.Random(1).choice
    seed, start = 0, time.process_time()
    state = game.start(rule_set, int(seats), seed)
    for _ in range(3000):
        if game.actor(state) is None:
            state = game.start(rule_set, int(seats), seed := seed + 1)
        state, _ = game.apply(state, pick(game.legal(state)))
    print(3000 / (time.process_time() - start), flush=True)
"""


def rate(side: subprocess.Popen[str], game: str, seats: int) -> float:
    assert side.stdin
    assert side.stdout
    print(game, seats, file=side.stdin, flush=True)
    return float(side.stdout.readline())


def player_in(folder: str | Path) -> subprocess.Popen[str]:
    pipe, command = subprocess.PIPE, [sys.executable, "-c", PLAYER]
    return subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True)


def compare(games: list[str]) -> None:
    archive = subprocess.check_output(["git", "archive", RELEASE_1], cwd=CHECKOUT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        with player_in(folder) as then, player_in(CHECKOUT) as now:
            for game in games:
                for seats in (2, 4):
                    rounds = [[rate(it, game, seats) for it in (then, now)] for _ in range(ROUNDS)]
                    old, new = map(max, zip(*rounds, strict=True))
                    print(f"{game}, {seats}: {new:,.0f} decisions/s, {new / old:.2f} × release 1")


if __name__ == "__main__":
    compare(sys.argv[1:] or ["mma", "treari", "duel"])

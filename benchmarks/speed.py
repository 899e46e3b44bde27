"""The rules' speed beside RLCard's UNO.

A decision is listing the legal actions, picking one at random and applying it.
"""

import time
from collections.abc import Callable
from itertools import count
from random import Random
from statistics import median

import rlcard

import seeds
from rules import GAMES

Playout = Callable[[], int]  # Plays a match, and says how many decisions it took.

ROUNDS, SECONDS = 80, 0.05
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


if __name__ == "__main__":
    compare_playouts()

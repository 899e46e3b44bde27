"""The rules' speed beside RLCard's UNO, and the environment's beside PettingZoo's hold'em.

A decision is listing the legal actions, picking one at random and applying it. A step is
PettingZoo's usual loop: `last`, a random action from the mask, and `step`.
"""

import time
from collections.abc import Callable, Mapping
from itertools import count
from random import Random
from statistics import median
from typing import Any

import numpy as np
import pettingzoo
import rlcard

import seeds
from app.environment import env
from rules import GAMES

Playout = Callable[[], int]  # Plays a match, and says how many decisions it took.

ROUNDS, SECONDS = 40, 0.05


def ours(name: str, seats: int) -> Playout:
    game, rules, random, seed = GAMES[name], seeds.load(name), Random(1), count()

    def play() -> int:
        state, decisions = game.start(rules, seats, next(seed)), 0
        while game.actor(state) is not None:
            state, _ = game.apply(state, random.choice(game.legal(state)))
            decisions += 1
        return decisions

    return play


def uno() -> Playout:
    table, random = rlcard.make("uno", config={"seed": 1}), Random(1)

    def play() -> int:
        (seen, _), decisions = table.reset(), 0
        while not table.is_over():
            seen, _ = table.step(random.choice(list(seen["legal_actions"])))
            decisions += 1
        return decisions

    return play


def stepping(table: Any) -> Playout:
    random = Random(1)
    table.reset(seed=1)

    def play() -> int:
        steps = 0
        for _ in table.agent_iter():
            seen, _, ended, cut, _ = table.last()
            table.step(None if ended or cut else random.choice(np.flatnonzero(seen["action_mask"])))
            steps += 1
        table.reset()
        return steps

    return play


def rate(play: Playout) -> float:
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        decisions += play()
    return decisions / spent


def compare(unit: str, peers: Mapping[str, Playout], own: Mapping[str, Playout]) -> None:
    playouts = {**peers, **own}
    # They take turns, so that a busy moment on the machine hits them alike.
    rounds = [{label: rate(play) for label, play in playouts.items()} for _ in range(ROUNDS)]
    for label in playouts:
        ratios = (f"{median(r[label] / r[peer] for r in rounds):.2f} × {peer}" for peer in peers)
        speed = median(each[label] for each in rounds)
        print(f"{label:<14}{speed:>8,.0f} {unit}/s", *ratios, sep="   ")


if __name__ == "__main__":
    tables = {f"{name}, {seats}": (name, seats) for name in GAMES for seats in (2, 4)}
    compare("decisions", {"UNO": uno()}, {label: ours(*it) for label, it in tables.items()})
    holdems = ("leduc_holdem", "texas_holdem")
    compare(
        "steps",
        {name: stepping(pettingzoo.make("aec", f"classic/{name}-v4")) for name in holdems},
        {label: stepping(env(*it)) for label, it in tables.items()},
    )

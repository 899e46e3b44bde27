"""The review's chances of winning: `fit GAME` weighs the signs, and `check GAME` tests them.

Both play normal bots at two to four seats, by the standard rules and the house ones in turn.
They use different seeds, so the check is on matches that the fit never saw.
"""

import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

import seeds
from rules import GAMES
from rules.core.bots import playout
from rules.core.chances import chances, signs_by_seat
from rules.core.state import State
from seeds.folders import chance_weights, folder_of

_FITTED, _CHECKED = range(1500), range(1_000_000, 1_000_500)
_POSITIONS_A_MATCH = 40
_NEAR = 0.05


def positions(name: str, seeds_used: range) -> Iterator[tuple[State, tuple[int, ...]]]:
    """Evenly spaced positions of each match, with its winners."""
    game = GAMES[name]
    editions = [seeds.load(name, it) for it in ("standard", "house") if it in seeds.presets(name)]
    for seed in seeds_used:
        seats = 2 + seed % 3
        start = game.start(editions[seed // 3 % len(editions)], seats, seed)
        *states, end = start, *(it[2] for it in playout(game, start, ["normal"] * seats, seed))
        for state in states[:: max(1, len(states) // _POSITIONS_A_MATCH)]:
            yield state, end.outcome.winners if end.outcome else ()


def fit(name: str) -> None:
    """Newton's method on the likelihood of the winners."""
    found = [(signs_by_seat(GAMES[name], s), won) for s, won in positions(name, _FITTED)]
    names = sorted({key for signs, _ in found for each in signs.values() for key in each})
    signs, won = np.zeros((len(found), 4, len(names))), np.zeros((len(found), 4))
    absent = np.full((len(found), 4), -1e9)
    for row, (by_seat, winners) in enumerate(found):
        for seat, each in by_seat.items():
            signs[row, seat], absent[row, seat] = [each.get(key, 0) for key in names], 0
            won[row, seat] = (seat in winners) / len(winners)
    weights: Any = np.zeros(len(names))
    for _ in range(30):
        scores = signs @ weights + absent
        odds = np.exp(scores - scores.max(1, keepdims=True))
        odds /= odds.sum(1, keepdims=True)
        centred = signs - (odds[..., None] * signs).sum(1, keepdims=True)
        slope = np.einsum("rs,rsk->k", won - odds, centred) - weights
        curve = np.einsum("rs,rsk,rsl->kl", odds, centred, centred) + np.eye(len(names))
        weights += 0.7 * np.linalg.solve(curve, slope)
    lines = [f"{key} = {weight:.4f}\n" for key, weight in zip(names, weights, strict=True)]
    title = "# The weight of each sign in a seat's chance of winning. `make weights` fits them.\n"
    (folder_of(name) / "chances.toml").write_text(title + "".join(lines), encoding="utf-8")


def check(name: str) -> None:
    rated: dict[float, list[float]] = {0.2: [], 0.5: [], 0.8: []}
    for state, winners in positions(name, _CHECKED):
        for seat, chance in enumerate(chances(GAMES[name], state, chance_weights(name))):
            for mark, results in rated.items():
                if abs(chance - mark) <= _NEAR:
                    results.append((seat in winners) / len(winners))
    for mark, results in rated.items():
        won = sum(results) / max(1, len(results))
        print(f"{name}: rated near {mark:.0%}, won {won:.1%} of {len(results)} positions")


if __name__ == "__main__":
    for each_game in sys.argv[2:] or GAMES:
        {"fit": fit, "check": check}[sys.argv[1]](each_game)

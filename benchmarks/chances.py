"""The coach's chances of winning: `fit GAME` weighs the signs, and `check GAME` tests them.

Both play normal bots at two to six seats, in each edition. They use different seeds, so the check
is on matches that the fit never saw.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import Any

import numpy as np

import seeds
from rules import GAMES
from rules.coach.chances import chances, lateness, signs_by_seat
from rules.core.bots import playout, share_of_win
from rules.core.state import State
from seeds.editions import chance_weights
from seeds.folders import EDITIONS, folder_of

FITTED = {"standard": range(1200), "house": range(2400)}
CHECKED = range(1_000_000, 1_000_500)
TABLES = (2, 3, 2, 4, 3, 2, 3, 2, 4, 2, 3, 6)
POSITIONS_A_MATCH = 30
SHRINK = 3  # Toward 0, for signs that are seldom seen.
TRUST = 0.15  # In the next position's chances, against all that came after it.
_TITLE = """\
# What each sign adds to a seat's chance of winning, as a match starts and as it ends.
# `make weights` fits them.
"""


def matches(name: str, edition: str, used: range) -> Iterator[tuple[list[State], list[float]]]:
    """Evenly spaced positions of each match, with each seat's share of the win."""
    game, rules = GAMES[name], seeds.load(name, edition)
    for seed in used:
        seats = TABLES[seed % len(TABLES)]
        start = game.start(rules, seats, seed)
        *states, end = start, *(it[2] for it in playout(game, start, ["normal"] * seats, seed))
        shares = [share_of_win(end, seat) for seat in range(seats)]
        yield states[:: max(1, len(states) // POSITIONS_A_MATCH)], shares


class Sample:
    """A row for each seat that can still win in each position."""

    def __init__(self, name: str, edition: str) -> None:
        game, rows, late = GAMES[name], [], list[float]()
        self.results: list[list[float] | None] = []  # By position, at the last of each match.
        for states, shares in matches(name, edition, FITTED[edition]):
            for state in states:
                rows += [(len(late), *each) for each in signs_by_seat(game, state).items()]
                late.append(lateness(game, state) - 0.5)
                self.results.append(shares if state is states[-1] else None)
        self.names = sorted({key for _, _, signs in rows for key in signs})
        self.position, self.seat = np.array([row[:2] for row in rows]).T
        amounts = np.array([[signs.get(key, 0) for key in self.names] for _, _, signs in rows])
        self.signs = np.hstack([amounts, amounts * np.array(late)[self.position, None]])
        self._firsts = np.flatnonzero(np.diff(self.position, prepend=-1))

    def summed(self, by_row: Any) -> Any:
        """Over the rows of each row's position."""
        return np.add.reduceat(by_row, self._firsts)[self.position]

    def chances(self, weights: Any) -> Any:
        odds = np.exp(self.signs @ weights)
        return odds / self.summed(odds)

    def aims(self, chances: Any, trust: float) -> Any:
        """What each chance should have been: the result, blended with the chances that followed,
        which are far less noisy."""
        later, aims = np.zeros((2, len(self.results), max(TABLES)))
        later[self.position, self.seat] = chances
        for at, result in reversed(list(enumerate(self.results))):
            if result:
                aims[at, : len(result)] = result
            else:
                aims[at] = trust * later[at + 1] + (1 - trust) * aims[at + 1]
        return aims[self.position, self.seat]


def fitted(sample: Sample) -> dict[str, tuple[float, float]]:
    """By Newton's method: each sign's weight halfway through a match, and how much it changes."""
    weights: Any = np.zeros(sample.signs.shape[1])
    for trust in [0] * 6 + [TRUST] * 8:
        odds = sample.chances(weights)
        centred = sample.signs - sample.summed(odds[:, None] * sample.signs)
        slope = (sample.aims(odds, trust) - odds) @ centred - SHRINK * weights
        curve = (centred.T * odds) @ centred + SHRINK * np.eye(len(weights))
        weights += np.linalg.solve(curve, slope)
    return {
        key: (middle - change / 2, middle + change / 2)
        for key, middle, change in zip(sample.names, *np.split(weights, 2), strict=True)
    }


def fit(name: str) -> None:
    text = _TITLE
    for edition in EDITIONS:
        text += f"\n[{edition}]\n"
        for key, (first, last) in fitted(Sample(name, edition)).items():
            text += f"{key} = [{first:.3f}, {last:.3f}]\n" if first or last else ""
    (folder_of(name) / "chances.toml").write_text(text, encoding="utf-8")


def check(name: str) -> None:
    """How often the favourite went on to win, by how sure the chances were and how early."""
    for edition in EDITIONS:
        weights, rated = chance_weights(seeds.load(name, edition)), defaultdict(list)
        for states, shares in matches(name, edition, CHECKED):
            for state in states:
                found = chances(GAMES[name], state, weights)
                best = max(found)
                when = "laps 1-2" if state.lap <= 2 else "later"
                band = "under 50%" if best < 0.5 else "50-70%" if best < 0.7 else "over 70%"
                rated[when, band].append((best, shares[found.index(best)]))
        for (when, band), results in sorted(rated.items()):
            said, won = map(fmean, zip(*results, strict=True))
            print(f"{name} {edition}, {when}, {band}: {said:.0%} won {won:.0%} of {len(results)}")


if __name__ == "__main__":
    for each_game in sys.argv[2:] or GAMES:
        {"fit": fit, "check": check}[sys.argv[1]](each_game)

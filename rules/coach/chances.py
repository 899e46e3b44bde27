"""Each seat's chance of winning, from the signs that a game's expert reads in a state."""

from collections.abc import Mapping
from math import exp, fsum
from typing import NamedTuple

from rules.coach.expert import expert_for
from rules.core.game import AnyGame
from rules.core.state import State


class Weights(NamedTuple):
    signs: Mapping[str, tuple[float, float]]  # What each counts at the start, and at the end.
    fitted: bool  # To these very rules. Otherwise the chances are only a rough guess.


def signs_by_seat(game: AnyGame, state: State) -> dict[int, Mapping[str, float]]:
    """For the seats that can still win."""
    view, signs = game.view(state, None), expert_for(game).signs
    return {seat: signs(state, seat) for seat in range(state.seats) if game.is_in(view, seat)}


def lateness(game: AnyGame, state: State) -> float:
    """From 0 to 1. The same lead says far less early in a match than near its end."""
    return max(0.0, min(1.0, expert_for(game).progress(state)))


def chances(game: AnyGame, state: State, weights: Weights) -> tuple[float, ...]:
    """A softmax of each seat's weighted signs. They add up to 1, and a draw shares it."""
    if state.outcome:
        scores = dict.fromkeys(state.winners, 0.0)
    else:
        late, by_seat = lateness(game, state), signs_by_seat(game, state)
        scores = {seat: _score(signs, weights, late) for seat, signs in by_seat.items()}
    best = max(scores.values())
    odds = [exp(scores[seat] - best) if seat in scores else 0.0 for seat in range(state.seats)]
    total = fsum(odds)
    return tuple(each / total for each in odds)


def _score(signs: Mapping[str, float], weights: Weights, late: float) -> float:
    terms = []
    for name, amount in signs.items():
        first, last = weights.signs.get(name, (0, 0))
        terms.append(amount * (first + late * (last - first)))
    return fsum(terms)

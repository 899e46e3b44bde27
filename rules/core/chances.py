"""Each seat's chance of winning, from the signs that a game's bots read in a state."""

from collections.abc import Mapping
from math import exp, fsum

from rules.core.bots import strategy_for
from rules.core.game import AnyGame
from rules.core.state import State


def signs_by_seat(game: AnyGame, state: State) -> dict[int, Mapping[str, float]]:
    """For the seats that can still win."""
    view, signs = game.view(state, None), strategy_for(game).signs
    return {seat: signs(state, seat) for seat in range(state.seats) if game.is_in(view, seat)}


def chances(game: AnyGame, state: State, weights: Mapping[str, float]) -> tuple[float, ...]:
    """A softmax of each seat's weighted signs. They add up to 1, and a draw shares it."""
    if state.outcome:
        scores = dict.fromkeys(state.outcome.winners, 0.0)
    else:
        scores = {
            seat: fsum(weights.get(name, 0) * value for name, value in signs.items())
            for seat, signs in signs_by_seat(game, state).items()
        }
    scores = scores or dict.fromkeys(range(state.seats), 0.0)
    best = max(scores.values())
    odds = [exp(scores[seat] - best) if seat in scores else 0.0 for seat in range(state.seats)]
    return tuple(each / fsum(odds) for each in odds)

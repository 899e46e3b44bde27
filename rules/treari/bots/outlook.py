"""A seat's chance of winning as a turn ends, which is where the hard bot's playouts stop."""

from math import exp, fsum

from rules.core.search import share_of_win
from rules.treari.bots.traits import traits
from rules.treari.bots.weights import WEIGHTS
from rules.treari.state import State

# In a crowd a blow helps the bystanders too, so a bot that only cared to win would seldom strike.
# A win counts this much less for each life that the rivals still have.
HASTE = 0.08


def outlook(state: State, seat: int) -> float:
    if state.outcome or not state.lives[seat]:
        return share_of_win(state, seat)
    table = list(traits(state))
    scores = {}
    for place, (one, found) in enumerate(table):
        at = column(len(table), place)
        scores[one] = fsum([WEIGHTS[trait][at] * amount for trait, amount in found.items()])
    best = max(scores.values())
    chance = exp(scores[seat] - best) / fsum(exp(score - best) for score in scores.values())
    if state.seats == 2:
        return chance
    return chance * exp(-HASTE * (sum(state.lives) - state.lives[seat]))


def column(seats_in: int, place: int) -> int:
    """Which of a trait's weights counts for a seat that has `place` turns to wait."""
    return 2 * (seats_in > 2) + (place > 0)

"""Whether a user's own bot is really stronger than each of the others at its table."""

from itertools import permutations
from typing import Literal, NamedTuple

from app.lab.runner import Experiment
from app.lab.tally import Ratio, Tally
from app.own_bots.process import BotFile

Verdict = Literal["stronger", "weaker", "unknown"]


class Versus(NamedTuple):
    """Of the matches that one of the two won, equals would win half each, whoever else plays."""

    player: int
    rival: int
    wins: int
    losses: int
    low: float
    high: float
    verdict: Verdict


def versus(experiment: Experiment, tally: Tally) -> list[Versus]:
    """The intervals allow for how many pairs are compared."""
    is_own = [isinstance(player, BotFile) for player in experiment.players]
    everyone = permutations(range(tally.seats), 2)
    pairs = [(one, it) for one, it in everyone if is_own[one] and (one < it or not is_own[it])]
    found = []
    for player, rival in pairs:
        wins, losses = tally.wins_by_player[player], tally.wins_by_player[rival]
        low, high = Ratio.of(wins, wins + losses).interval(len(pairs))
        verdict: Verdict = "stronger" if low > 0.5 else "weaker" if high < 0.5 else "unknown"
        found.append(Versus(player, rival, wins, losses, round(low, 5), round(high, 5), verdict))
    return found

"""Each named rival's wins against the normal bot, beside the easy and the hard bots' own."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

import seeds
from benchmarks.lab import FIRST_SEED
from rules import GAMES
from rules.core.bots import playout
from rules.core.match import Player
from rules.core.ruleset import RuleSet
from seeds.folders import HOUSE
from seeds.rivals import rivals

MATCHES = 300
NORMAL = Player("normal", "normal")


def points(rules: RuleSet, player: Player, seed: int) -> float:
    """The seats alternate, and a draw is half a win."""
    game, seat = GAMES[rules.game], seed % 2
    table = [player, NORMAL][:: -1 if seat else 1]
    levels, styles = [it.bot or "normal" for it in table], [it.style for it in table]
    *_, (_, _, end, _) = playout(game, game.start(rules, 2, seed), levels, seed, styles=styles)
    assert end.outcome
    return (seat in end.outcome.winners) / len(end.outcome.winners)


def share_won(
    game: str, player: Player, first_seed: int = FIRST_SEED, matches: int = MATCHES
) -> float:
    with ProcessPoolExecutor() as pool:
        play = partial(points, seeds.load(game, HOUSE), player)
        return sum(pool.map(play, range(first_seed, first_seed + matches), chunksize=10)) / matches


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        for each in (Player("easy", "easy"), *rivals(name).values(), Player("hard", "hard")):
            won = share_won(name, each)
            margin = 1.96 * sqrt(won * (1 - won) / MATCHES)
            print(f"{name}, {each.name}: {won:.0%} ± {100 * margin:.0f}", flush=True)

"""Seeded matches for the generic tests to look at."""

from functools import cache
from typing import NamedTuple

import seeds
from rules import GAMES
from rules.core.playout import playout

NAMES = ("Ana", "Luis", "Íñigo", "李雷", "[/b]", "Marta", "Eva", "Maximiliano José")


class Turn(NamedTuple):
    before: object
    action: object
    after: object
    events: tuple


@cache
def standard(game):
    return seeds.load(game)


def seat_counts(game):
    options = standard(game).options
    return range(options.min_players, options.max_players + 1)


def turns(game, seats, seed, level="random", rules=None):
    state = GAMES[game].start(rules or standard(game), seats, seed)
    for _, action, after, events in playout(GAMES[game], state, [level] * seats, seed):
        yield Turn(state, action, after, events)
        state = after


@cache
def sample(game, seats):
    """A random match, which finds odd corners, and one of normal bots, which reaches the end."""
    return [*turns(game, seats, seed=seats), *turns(game, seats, seed=seats, level="normal")]


def spread(items, count):
    return items[:: max(1, len(items) // count)]

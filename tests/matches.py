"""Seeded matches for the generic tests to look at."""

from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import seeds
from app.players import parse_players
from app.store.files import saves_folder, write_atomically
from app.store.save_format import Encoder
from rules import GAMES
from rules.core.bots import playout
from rules.core.match import Match
from seeds.voice import Voice

NAMES = ("Ana", "Luis", "Íñigo", "李雷", "[/b]", "Marta", "Eva", "Maximiliano José")


class Turn(NamedTuple):
    before: object
    action: object
    after: object
    events: tuple


@cache
def standard(game):
    return seeds.load(game)


@cache
def every_word(game):
    """An author's deck for a card game, with all the words that no edition uses."""
    return seeds.load(game, Path(__file__).parent / "rules" / "decks" / f"{game}.toml")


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


def match_of(game, players="Ana,Luis", seed=1, moves=0, level="normal", rules=None):
    """A `Match` some moves along; with `moves=None`, to its end."""
    seated = parse_players(players.split(","), Voice("en"), game)
    match = Match.start(GAMES[game], rules or standard(game), seated, seed)
    return played_on(match, moves, level)


def played_on(match, moves, level="normal"):
    levels = [level] * len(match.players)
    ahead = playout(match.game, match.state, levels, match.seed, len(match.moves))
    for _, action, _, _ in islice(ahead, moves):
        match.submit(action)
    return match


def encoded(match):
    return Encoder().encode(match)


def stored(match, name="match.json"):
    """The path of a new save of the match."""
    write_atomically(saves_folder() / name, encoded(match))
    return saves_folder() / name

"""Random matches under random rules: all end, with their invariants held."""

from collections import Counter
from random import Random

from rules import GAMES
from rules.core.bots import playout
from seeds.reading.rulesets import with_options
from tests.kits import kit_for
from tests.soak import tables

BATCH = 500
_MATCHES_A_RULE_SET = 10
_CHECK_EVERY = 40  # A broken invariant stays broken, and checking costs more than a move.
# Random players seldom win, so most matches get a short lap limit and leave time for more tables.
_FULL_LENGTH, _SHORT_LAPS = 0.05, 10
_MOST_MOVES = 200_000


def run(seed, count):
    random, done = Random(seed), Counter()
    for number in range(count):
        name = tables.GAMES[(seed + number // _MATCHES_A_RULE_SET) % len(tables.GAMES)]
        if number % _MATCHES_A_RULE_SET == 0:
            rules = tables.random_rules(name, random)
            if random.random() > _FULL_LENGTH:
                rules = with_options(rules, {"max_laps": random.randint(1, _SHORT_LAPS)})
        game = GAMES[name]
        state = game.start(rules, tables.random_seats(rules, random), random.getrandbits(32))
        # Bots must cope with any rules too.
        ahead = (
            with_bots(game, state, random) if number % 50 == 0 else at_random(game, state, random)
        )
        for moves, state in enumerate(ahead, 1):
            assert moves < _MOST_MOVES
            if moves % _CHECK_EVERY == 0 or state.outcome:
                assert list(game.broken_invariants(state)) == []
        assert state.outcome.winners
        assert state.lap <= rules.options.max_laps
        assert sorted(kit_for(name).cards(state)) == sorted(rules.deck)
        done.update({name: 1, "decisions": moves})
    return done


def at_random(game, state, random):
    while state.actor is not None:
        state, _ = game.apply(state, random.choice(game.legal(state)))
        yield state


def with_bots(game, state, random):
    levels = [random.choice(("easy", "normal")) for _ in range(state.seats)]
    return (after for _, _, after, _ in playout(game, state, levels, seed=1))

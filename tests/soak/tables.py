"""Random games, presets, options and player counts."""

from contextlib import suppress
from functools import cache
from typing import get_args

import seeds
from rules.core.errors import Refusal
from seeds.reading.rulesets import with_options

GAMES = ("mma", "treari", "duel")
_preset = cache(seeds.load)


def random_value(field, random):
    if field.annotation is bool:
        return random.random() < 0.5
    if listed := get_args(field.annotation):
        return random.choice(listed)
    lowest, highest = (
        next(getattr(limit, bound) for limit in field.metadata if hasattr(limit, bound))
        for bound in ("ge", "le")
    )
    return random.choice((lowest, highest, random.randint(lowest, highest)))


def random_rules(game, random):
    """A preset, half of the time with some options and copies changed."""
    rules = _preset(game, random.choice(seeds.presets(game)))
    if random.random() < 0.5:
        return rules
    fields = type(rules.options).model_fields
    for option in random.sample(sorted(fields), random.randint(1, 6)):
        with suppress(Refusal):
            rules = with_options(rules, {option: random_value(fields[option], random)})
    data = rules.model_dump()
    for card in random.sample(sorted(rules.cards), random.randint(0, len(rules.cards) // 2)):
        data["cards"][card]["copies"] = random.choice((0, 0, 1, 4))
    with suppress(ValueError):
        rules = type(rules).model_validate(data)
    return rules


def random_seats(rules, random):
    return random.randint(rules.options.min_players, rules.options.max_players)

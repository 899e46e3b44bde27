"""How long a table will take, from the keys and curtains that `benchmarks/pace.py` counted."""

import tomllib
from collections.abc import Sequence
from functools import cache
from math import prod
from typing import Any

import seeds
from rules.core.match import Player
from rules.core.ruleset import Options, RuleSet
from seeds.folders import HOUSE, STANDARD, folder_of

# Assumed, with the reading and the thinking that go with each.
KEY_SECONDS, CURTAIN_SECONDS = 3.0, 6.0


def estimated_minutes(rules: RuleSet, players: Sequence[Player], bot_pause: float) -> int:
    """From the nearest edition and table that were measured, scaled by the players and by the
    options that set a match's length. A bot's key takes its pause, and it needs no curtain.
    In fives, because it is no more exact than that."""
    pace, ours = _pace(rules.game), rules.options
    editions = {it: _options(rules.game, it) for it in (STANDARD, HOUSE) if it in pace}
    edition = min(editions, key=lambda it: len(set(ours) - set(editions[it])))
    seats = min(pace[edition], key=lambda measured: abs(int(measured) - len(players)))
    people, counted = sum(not player.bot for player in players), pace[edition][seats]
    seconds = counted["keys"] * (people * KEY_SECONDS + (len(players) - people) * bot_pause)
    seconds += counted["curtains"] * people * CURTAIN_SECONDS * (people > 1)
    length = prod(getattr(ours, it) / getattr(editions[edition], it) for it in pace["grows_with"])
    return 5 * max(1, round(float(seconds / int(seats) * length) / 300))


@cache
def _pace(game: str) -> dict[str, Any]:
    return tomllib.loads((folder_of(game) / "pace.toml").read_text(encoding="utf-8"))


@cache
def _options(game: str, edition: str) -> Options:
    return seeds.load(game, edition).options

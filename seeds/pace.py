"""How long a table will take, from the keys and curtains that `make pace` counted."""

import tomllib
from collections.abc import Sequence
from functools import cache
from math import prod
from typing import Any

import seeds
from rules.core.match import Player
from rules.core.ruleset import RuleSet
from seeds.folders import folder_of

# Assumed, with the reading and the thinking that go with each.
KEY_SECONDS, CURTAIN_SECONDS = 2.5, 6.0
_BOT_PAUSES_A_KEY = 1.0


def estimated_minutes(rules: RuleSet, players: Sequence[Player], bot_pause: float) -> int:
    """People's keys and curtains, and the bots' pauses, scaled by the options that set a match's
    length. In fives, because it is no more exact than that."""
    pace, usual = _pace(rules.game), _standard(rules.game).options
    seats = min(pace["keys"], key=lambda measured: abs(int(measured) - len(players)))
    people = sum(not player.bot for player in players)
    share = people / len(players)
    per_key = share * KEY_SECONDS + (1 - share) * bot_pause * _BOT_PAUSES_A_KEY
    curtains = pace["curtains"][seats] * share * (people > 1)
    seconds = pace["keys"][seats] * per_key + curtains * CURTAIN_SECONDS
    scales = ((getattr(rules.options, it), getattr(usual, it)) for it in pace["grows_with"])
    length = prod(ours / theirs for ours, theirs in scales if ours and theirs)
    return 5 * max(1, round(float(seconds * length) / 300))


@cache
def _pace(game: str) -> dict[str, Any]:
    return tomllib.loads((folder_of(game) / "pace.toml").read_text(encoding="utf-8"))


@cache
def _standard(game: str) -> RuleSet:
    return seeds.load(game)

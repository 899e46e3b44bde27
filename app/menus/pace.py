"""How long a table will take, from the keys and curtains that `benchmarks/pace.py` counted."""

from collections.abc import Sequence
from math import prod

from rules.core.match import Player
from rules.core.ruleset import RuleSet
from seeds.editions import nearest_edition, preset_rules
from seeds.folders import seed_file

# Assumed, with the reading and the thinking that go with each.
KEY_SECONDS, CURTAIN_SECONDS = 3.0, 6.0


def estimated_minutes(rules: RuleSet, players: Sequence[Player], bot_pause: float) -> int:
    """From the nearest edition and table that were measured, scaled by the players and by the
    options that set a match's length. A bot's key takes its pause, and it needs no curtain.
    In fives, because it is no more exact than that."""
    pace, edition = seed_file(rules.game, "pace"), nearest_edition(rules)
    ours, measured = rules.options, preset_rules(rules.game, edition).options
    seats = min(pace[edition], key=lambda counted: abs(int(counted) - len(players)))
    people, counted = sum(not player.bot for player in players), pace[edition][seats]
    seconds = counted["keys"] * (people * KEY_SECONDS + (len(players) - people) * bot_pause)
    if people > 1:
        seconds += counted["curtains"] * people * CURTAIN_SECONDS
    length = prod(getattr(ours, it) / getattr(measured, it) for it in pace["grows_with"])
    return 5 * max(1, round(float(seconds / int(seats) * length) / 300))

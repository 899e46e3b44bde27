"""Searches for what to bring to each round, and nurses an injury while it is short of fuel.

Whom to fight it leaves to the normal bot's rules of thumb, which measure better than a search.
"""

from collections.abc import Iterable, Sequence
from itertools import permutations
from math import ceil

from rules.core.actions import Action
from rules.core.bots import Stop
from rules.core.chance import Chance
from rules.mma import actions as a
from rules.mma.bots import normal
from rules.mma.bots.sparring import Sparring, imagined_hands
from rules.mma.bots.tactics import (
    EXACT,
    fuel_in_order,
    ranked_techniques,
    rounds_of_fuel,
    sound_triad,
)
from rules.mma.legal import why_not_roll_bulk
from rules.mma.play.injuries import healing
from rules.mma.play.rounds import lacks_fuel, unpicked
from rules.mma.state import NO_PLAN, Cards, Plan, View, among

HANDS = 24  # Imagined for each decision.
SHORTLIST = 5  # Techniques to make triads from.


def choose(view: View, legal: Sequence[Action], chance: Chance, stop: Stop) -> Action:
    if action := normal.against_a_cheat(view, EXACT):
        return action
    if view.phase == "turn" and _is_safer_injured(view):
        return normal.chore(view, cures=False) or a.EndTurn()
    searches = view.phase == "commit" and why_not_roll_bulk(view) and not stop()
    action = _prepare(view, chance) if searches else None
    return action or normal.by_rule_of_thumb(view, legal, chance)


def _is_safer_injured(view: View) -> bool:
    """An injured fighter refuses for free, so healing can wait until it leaves fuel for a fight."""
    injuries = view.fighters[view.me].injuries
    if not injuries or view.rules.options.refusals_always_score:
        return False
    sacrifices = ceil(injuries / healing(view)) - len(among(view.hand, view.rules.bulk))
    fuel_left = rounds_of_fuel(view) - max(sacrifices, 0)
    return fuel_left < normal.FUEL_TO_CHALLENGE


def _sparring(view: View, chance: Chance) -> Sparring | None:
    """Against a rival who has shown that they can fight this round."""
    imagined = imagined_hands(view, view.under_way.rival(view.me).seat, HANDS, chance)
    hands = [hand for hand in imagined if not lacks_fuel(view, hand)]
    return Sparring(view, hands, chance) if hands else None


def best_plan(view: View, chance: Chance) -> Plan | None:
    """The whole of it at once, going on from what is picked."""
    if (sparring := _sparring(view, chance)) is None or not (fuellings := _fuellings(view)):
        return None
    fuel = max(fuellings, key=sparring.rate).fuel
    return max((Plan(fuel, triad) for triad in _triads(view)), key=sparring.rate)


def _prepare(view: View, chance: Chance) -> Action | None:
    """The triad first, and then the fuel. With no memory, it searches again after each card."""
    picked = view.plan
    if len(picked.fuel) == view.rules.options.most_fuel:
        return None if lacks_fuel(view, picked.fuel) or not picked.triad else a.Commit()
    if (sparring := _sparring(view, chance)) is None:
        return None
    plan = max(_fuellings(view), key=sparring.rate)
    if not (picked.fuel and picked.triad):
        plan = max((Plan(plan.fuel, triad) for triad in _triads(view)), key=sparring.rate)
    if (
        picked == NO_PLAN
        and view.under_way.round > 1
        and sparring.rate_retiring() > sparring.rate(plan)
    ):
        return a.Retire()
    missing = plan.triad[len(picked.triad) :] + plan.fuel[len(picked.fuel) :]
    return a.Pick(card=missing[0]) if missing else a.Commit()


def _fuellings(view: View) -> list[Plan]:
    """Each way to complete the fuel, with the triad picked so far or else a sound one."""
    picked = view.plan
    spare = fuel_in_order(view, view.me, unpicked(view), picked.fuel)
    triad = picked.triad or sound_triad(view, view.me, view.hand)
    room = view.rules.options.most_fuel - len(picked.fuel)
    fuels = (picked.fuel + spare[:more] for more in range(room + 1))
    return [Plan(fuel, triad) for fuel in dict.fromkeys(fuels) if not lacks_fuel(view, fuel)]


def _triads(view: View) -> Iterable[Cards]:
    picked, spare = view.plan.triad, ranked_techniques(view, view.me, unpicked(view))[:SHORTLIST]
    room = view.rules.options.triad_size - len(picked)
    triads = (picked + more for size in range(room + 1) for more in permutations(spare, size))
    return [triad for triad in dict.fromkeys(triads) if triad] or [()]

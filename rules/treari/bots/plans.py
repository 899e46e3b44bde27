"""Whom to send at what: a few plain plans, each judged against the rival's best blocks."""

from collections.abc import Iterator
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from rules.treari.bots.units import Unit, can_block, life_price, trade

Order = tuple[Unit, Unit | None]  # An attacker and its target; None is the rival's lives.


class Plan(NamedTuple):
    gain: float
    orders: tuple[Order, ...]
    lethal: bool


@lru_cache(maxsize=256)  # The same plan is asked for again for each attacker that is sent.
def best_plan(attackers: tuple[Unit, ...], defenders: tuple[Unit, ...], lives: int) -> Plan:
    plans = (_judged(orders, defenders, lives) for orders in _sketches(attackers, defenders))
    return max(plans, key=lambda plan: plan.gain)


def _sketches(
    attackers: tuple[Unit, ...], defenders: tuple[Unit, ...]
) -> Iterator[tuple[Order, ...]]:
    """All attack, or only those that no blocker beats; and they hunt or go for the lives."""
    safe = tuple(
        attacker
        for attacker in attackers
        if not any(can_block(one, attacker) and trade(attacker, one) < 0 for one in defenders)
    )
    for party in dict.fromkeys((safe, attackers)):
        yield _hunt(party, defenders)
        yield tuple((attacker, None) for attacker in party)


def _hunt(party: tuple[Unit, ...], defenders: tuple[Unit, ...]) -> tuple[Order, ...]:
    """From the weakest up, each goes for the best prey left, or else for the lives."""
    left, orders = list(defenders), []
    for attacker in sorted(party, key=lambda one: one.attack):
        prey = max(left, key=lambda one: trade(attacker, one), default=None)
        if prey and trade(attacker, prey) > 0:
            left.remove(prey)
        else:
            prey = None
        orders.append((attacker, prey))
    return tuple(orders)


def _judged(orders: tuple[Order, ...], defenders: tuple[Unit, ...], lives: int) -> Plan:
    targets = [target for _, target in orders]
    free = [one for one in defenders if one not in targets and not one.stunned]
    left = lives - sum(attacker.damage for attacker, target in orders if target is None)
    gain, unblocked = 0.0, list(orders)
    while free and (block := _best_block(unblocked, free, life_price(left))):
        (attacker, target), blocker = block
        gain += trade(attacker, blocker)
        left += 0 if target else attacker.damage
        unblocked.remove((attacker, target))
        free.remove(blocker)
    gain += fsum(trade(attacker, target) for attacker, target in unblocked if target)
    return Plan(gain + fsum(map(life_price, range(max(left, 0), lives))), orders, left <= 0)


def _best_block(orders: list[Order], free: list[Unit], price: float) -> tuple[Order, Unit] | None:
    best, most = None, 0.0
    for order in orders:
        attacker, target = order
        harm = trade(attacker, target) if target else price * attacker.damage
        for blocker in free:
            if can_block(blocker, attacker) and (saved := harm - trade(attacker, blocker)) > most:
                best, most = (order, blocker), saved
    return best

"""Whom to send at what: a few plain plans, each judged against the rival's best blocks."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import fsum
from typing import NamedTuple

from rules.treari.bots.units import Unit, as_blocker, can_block, life_price, trade
from rules.treari.ruleset import Rules, Targets

Order = tuple[Unit, Unit | None]  # An attacker and its target; None is the rival's lives.


class Plan(NamedTuple):
    gain: float
    orders: tuple[Order, ...]
    lethal: bool


def limits(rules: Rules) -> tuple[int, Targets]:
    return rules.options.most_attackers, rules.options.targets


@lru_cache(maxsize=256)  # The same plan is asked for again for each attacker that is sent.
def best_plan(
    attackers: tuple[Unit, ...],
    defenders: tuple[Unit, ...],
    lives: int,
    most: int,
    targets: Targets,
) -> Plan:
    parties = _parties(attackers, defenders, most)
    sketches = (orders for party in parties for orders in _sketches(party, defenders, targets))
    return max((_judged(orders, defenders, lives) for orders in sketches), key=lambda one: one.gain)


def _parties(
    attackers: tuple[Unit, ...], defenders: tuple[Unit, ...], most: int
) -> Iterator[tuple[Unit, ...]]:
    """Only those that no blocker beats, or all; under a limit, the strongest or the heaviest."""
    blockers = [as_blocker(one) for one in defenders]
    safe = tuple(
        attacker
        for attacker in attackers
        if not any(can_block(one, attacker) and trade(attacker, one) < 0 for one in blockers)
    )
    for party in dict.fromkeys((safe, attackers)):
        if 0 < most < len(party):
            yield tuple(sorted(party, key=lambda one: -one.attack)[:most])
            yield tuple(sorted(party, key=lambda one: -one.damage)[:most])
        else:
            yield party


def _sketches(
    party: tuple[Unit, ...], defenders: tuple[Unit, ...], targets: Targets
) -> Iterator[tuple[Order, ...]]:
    if targets == "field-first":
        yield from _through_the_field(party, defenders)
        return
    if targets == "free":
        yield _hunt(party, defenders)
    yield tuple((attacker, None) for attacker in party)


def _through_the_field(
    party: tuple[Unit, ...], defenders: tuple[Unit, ...]
) -> Iterator[tuple[Order, ...]]:
    """Only the good combats; or every ready defender engaged, and the rest at the lives."""
    yield tuple(order for order in _hunt(party, defenders) if order[1])
    guards = sorted((one for one in defenders if not one.stunned), key=lambda one: -one.defence)
    left = sorted(party, key=lambda one: one.attack)
    if len(left) > len(guards):
        orders: list[Order] = []
        for guard in guards:
            orders.append((max(left, key=partial(trade, defender=guard)), guard))
            left.remove(orders[-1][0])
        yield (*orders, *((attacker, None) for attacker in left))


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
    free = [as_blocker(one) for one in defenders if one not in targets and not one.stunned]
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

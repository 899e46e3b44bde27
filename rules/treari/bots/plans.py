"""Whom to send at what, judged against the rival's best blocks, and what a card adds to that."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from math import fsum
from typing import NamedTuple

from rules.core.events import Step
from rules.treari import events
from rules.treari.actions import AnyAction, Equip, Play
from rules.treari.bots.units import EFFECTS, Unit, as_blocker, can_block, life_price, trade, units
from rules.treari.legal import cannot_attack
from rules.treari.play.combat import resolve
from rules.treari.play.lives import still_in
from rules.treari.previews import preview
from rules.treari.ruleset import Rules, Targets
from rules.treari.state import Table, View, as_table

Order = tuple[Unit, Unit | None]  # An attacker and its target; None is the rival's lives.


class Plan(NamedTuple):
    gain: float
    orders: tuple[Order, ...]
    lethal: bool


def best_plan(rules: Rules, own: Iterable[Unit], defenders: Iterable[Unit], lives: int) -> Plan:
    """For those of `own` who may attack, against a rival with so many lives."""
    attackers, options = tuple([one for one in own if one.attacks]), rules.options
    return _best_plan(attackers, tuple(defenders), lives, options.most_attackers, options.targets)


@lru_cache(maxsize=256)  # The same plan is asked for again for each attacker that is sent.
def _best_plan(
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


def tried(view: View, legal: Iterable[AnyAction]) -> dict[Play | Equip, float]:
    """What each legal use of an author's action or weapon gains the actor. They can do anything,
    so each is tried on the public table."""
    if not (cards := view.rules.with_abilities):
        return {}
    moves = [move for move in legal if isinstance(move, Play | Equip) and move.card in cards]
    if not moves:
        return {}
    seat, found = view.me, {}
    weights = dict.fromkeys(range(view.seats), -1 / (len(still_in(view, 0)) - 1)) | {seat: 1.0}
    now = _worth(as_table(view), weights)
    for move in moves:
        table, told = preview(view, move)
        draws = [weights[it.seat] * it.cards for it in told if isinstance(it, events.Scouted)]
        found[move] = _worth(table, weights) - now + EFFECTS["draw"] * fsum(draws)
    return found


def _worth(table: Table, weights: dict[int, float]) -> float:
    """With the attack under way landed, or else with the best that could still be made."""
    if table.attack:
        table = resolve(table, Step(0))
    fielded = units(table).values()
    terms = [weights[one.owner] * one.worth for one in fielded]
    terms += (-weights[one.owner] * EFFECTS["stun"] for one in fielded if one.stunned)
    for seat, lives in enumerate(table.lives):
        terms += (weights[seat] * life_price(left) for left in range(lives))
    if not cannot_attack(table):
        own = [one for one in fielded if one.owner == table.turn]
        plans = []
        for rival in still_in(table, table.turn)[1:]:
            defenders = (one for one in fielded if one.owner == rival)
            plan = best_plan(table.rules, own, defenders, table.lives[rival])
            plans.append(-weights[rival] * plan.gain)
        terms.append(max(0, *plans))
    return fsum(terms)

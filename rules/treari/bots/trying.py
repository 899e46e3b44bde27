"""Authors' actions and weapons can do anything, so a bot tries each use on the public table."""

from collections.abc import Iterable
from math import fsum

from rules.core.events import Step
from rules.treari import events
from rules.treari.actions import AnyAction, Equip, Play
from rules.treari.bots.plans import best_plan, limits
from rules.treari.bots.units import EFFECTS, life_price, units
from rules.treari.legal import cannot_attack
from rules.treari.play.combat import resolve
from rules.treari.play.lives import still_in
from rules.treari.previews import preview
from rules.treari.state import Table, View, as_table


def gains(view: View, legal: Iterable[AnyAction]) -> dict[Play | Equip, float]:
    """What each legal use of such a card gains the actor."""
    if not (tried := view.rules.with_abilities):
        return {}
    moves = [move for move in legal if isinstance(move, Play | Equip) and move.card in tried]
    if not moves:
        return {}
    seat, found = view.me, {}
    weights = dict.fromkeys(range(view.seats), -1 / (len(still_in(view, 0)) - 1)) | {seat: 1.0}
    now = _outlook(as_table(view), weights)
    for move in moves:
        table, told = preview(view, move)
        draws = [weights[it.seat] * it.cards for it in told if isinstance(it, events.Scouted)]
        found[move] = _outlook(table, weights) - now + EFFECTS["draw"] * fsum(draws)
    return found


def _outlook(table: Table, weights: dict[int, float]) -> float:
    """With the attack under way landed, or else with the best that could still be made."""
    if table.attack:
        table = resolve(table, Step(0))
    fielded = units(table).values()
    terms = [weights[one.owner] * one.worth for one in fielded]
    terms += (-weights[one.owner] * EFFECTS["stun"] for one in fielded if one.stunned)
    for seat, lives in enumerate(table.lives):
        terms += (weights[seat] * life_price(left) for left in range(lives))
    if not cannot_attack(table):
        attackers = tuple(one for one in fielded if one.owner == table.turn and one.attacks)
        plans = []
        for rival in still_in(table, table.turn)[1:]:
            defenders = tuple(one for one in fielded if one.owner == rival)
            plan = best_plan(attackers, defenders, table.lives[rival], *limits(table.rules))
            plans.append(-weights[rival] * plan.gain)
        terms.append(max(0, *plans))
    return fsum(terms)

"""Combatants and lives as a bot weighs them. The measure is a point of strength."""

from typing import NamedTuple

from rules.treari.combat import damage, rank
from rules.treari.field import can_be_stunned, strength
from rules.treari.ruleset import Rules
from rules.treari.state import Combatant, Table

BODY = 1.0  # Any combatant can take a life or stop an attacker, however weak.
SPARE_LIFE = 1.0  # What a militia is worth beyond its strength.
DEFEAT = 50.0


class Unit(NamedTuple):
    id: int
    owner: int
    card: str
    strength: int
    attack: float  # Its rank in a combat, when attacking
    defence: float  # and when defending.
    damage: int
    elusive: int
    stunned: bool
    stunnable: bool
    bolt_proof: bool
    worth: float  # With all that it carries.
    loss: float  # What being beaten once costs its owner.


def unit(rules: Rules, combatant: Combatant) -> Unit:
    card, ability = combatant.card, rules.ability
    now = strength(rules, combatant)
    level, hit = rank(rules, card, now), damage(rules, combatant)
    attack, defence = level + ability(card, "attack"), level + ability(card, "defence")
    lasting = (attack + defence) / 2 - combatant.boost + combatant.wounds
    worth = BODY * hit + lasting + SPARE_LIFE * len(combatant.militia)
    loss = SPARE_LIFE + rules.strengths[combatant.militia[-1]] if combatant.militia else worth
    return Unit(
        combatant.id,
        combatant.owner,
        card,
        now,
        attack,
        defence,
        hit,
        ability(card, "elusive"),
        combatant.stunned,
        can_be_stunned(rules, combatant),
        ability(card, "bolt-proof") > 0,
        worth,
        loss,
    )


def units(table: Table) -> dict[int | None, Unit]:
    rules = table.rules
    return {combatant.id: unit(rules, combatant) for combatant in table.combatants}


def can_block(blocker: Unit, attacker: Unit) -> bool:
    return not blocker.stunned and blocker.strength > attacker.elusive


def trade(attacker: Unit, defender: Unit) -> float:
    """What a combat gains the attacker's side."""
    lead = attacker.attack - defender.defence
    return defender.loss * (lead >= 0) - attacker.loss * (lead <= 0)


def life_price(lives: int) -> float:
    """What the last life lost was worth, to a player left with `lives`."""
    return 0.5 + 3 / lives if lives > 0 else DEFEAT


def might(table: Table, fielded: dict[int | None, Unit]) -> list[float]:
    """How well each seat stands."""
    totals = [float(lives) for lives in table.lives]
    for one in fielded.values():
        totals[one.owner] += one.worth
    return totals

"""Combatants and lives as a bot weighs them. The measure is a point of strength."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from rules.treari.cards import ALL_ALIKE, Ability, What, When
from rules.treari.play import field
from rules.treari.play.combat import damage, rank, support
from rules.treari.play.field import can_be_stunned, strength
from rules.treari.ruleset import Rules
from rules.treari.state import Combatant, Table

BODY = 1.0  # Any combatant can take a life or stop an attacker, however weak.
SPARE_LIFE = 1.0  # What a militia is worth beyond its strength.
DEFEAT = 50.0
MATCHING = 2.0  # It takes any opponent down with it.
SECOND_LIFE = 0.5  # For each point of strength, as it must be fielded again.
ONLY_DEFENDS, ONLY_ATTACKS = 0.6, 0.8  # What is left of its worth.

# What an effect is worth, once, to the side that it favours; a life is counted apart.
EFFECTS: Mapping[What, float] = {
    "draw": 0.75,
    "stun": 0.75,
    "recruit": 0.75,
    "summon": 3.0,
    "kill": 3.0,
    "defect": 3.0,
    "scrap": 0.75,
    "strengthen": 0.5,
    "weaken": 0.5,
}
LIFE = 0.5
# How often a hero on the field can expect each moment. Dying is a consolation, and not a worth.
TIMES: Mapping[When, float] = {
    "turn": 2.0,
    "attacks": 1.5,
    "defends": 1.0,
    "blocks": 0.5,
    "wins": 0.75,
    "dies": -0.5,
}


class Unit(NamedTuple):
    id: int
    owner: int
    card: str
    strength: int
    attack: float  # Its rank in a combat, when attacking
    defence: float  # and when defending.
    blocking: int  # What it adds to that as a blocker.
    damage: int
    elusive: int
    stunned: bool
    stunnable: bool
    bolt_proof: bool
    worth: float  # With all that it carries.
    loss: float  # What being beaten once costs its owner.
    attacks: bool  # Whether it may, now.
    blocks: bool  # Whether it ever can.
    matches: int  # The printed strength that its opponent's replaces, or else 0.


def unit(table: Table, combatant: Combatant) -> Unit:
    rules, card = table.rules, combatant.card
    powers, now = field.powers(rules, combatant), strength(rules, combatant)
    level, hit = rank(powers, now + support(table, combatant.owner)), damage(rules, combatant)
    attack, defence = level + powers.attack, level + powers.defence
    lasting = (attack + defence) / 2 - combatant.boost + combatant.wounds
    worth = BODY * hit + lasting + SPARE_LIFE * len(combatant.militia)
    if card in rules.act_on_field or (combatant.weapons and rules.with_abilities):
        recurring = fsum(_recurring(rules, one) for one in (card, *combatant.weapons))
        worth = max(worth + powers.support + recurring, BODY)
    if powers.traits["matches"]:
        worth += MATCHING
    if powers.traits["cannot-attack"]:
        worth *= ONLY_DEFENDS
    if powers.traits["cannot-block"]:
        worth *= ONLY_ATTACKS
    loss = worth
    if powers.traits["returns"] and not combatant.came_back:
        worth += SECOND_LIFE * rules.strengths[card]
        loss -= SECOND_LIFE * rules.strengths[card] / 2
    if combatant.militia:
        loss = SPARE_LIFE + rules.strengths[combatant.militia[-1]]
    return Unit(
        combatant.id,
        combatant.owner,
        card,
        now,
        attack,
        defence,
        powers.blocking,
        hit,
        max(powers.traits["elusive"], default=0),
        combatant.stunned,
        can_be_stunned(rules, combatant),
        bool(powers.traits["bolt-proof"]),
        worth,
        loss,
        not (combatant.stunned or combatant.waiting or powers.traits["cannot-attack"]),
        not powers.traits["cannot-block"],
        rules.strengths[card] if powers.traits["matches"] else 0,
    )


def units(table: Table) -> dict[int | None, Unit]:
    return {combatant.id: unit(table, combatant) for combatant in table.combatants}


def promise(table: Table, card: str) -> float:
    """What fielding a card is worth. A life or two on arrival never decides which."""
    arriving = table.rules.triggers["arrives"].get(card, ())
    gains = [_favour(ability) * EFFECTS.get(ability.what, 0.0) for ability in arriving]
    harms = [_gain(one) for one in arriving if one.what not in EFFECTS and _favour(one) < 0]
    own_support = table.rules.powers[card].support
    return unit(table, Combatant(0, table.turn, card)).worth + own_support + fsum(gains + harms)


def _recurring(rules: Rules, card: str) -> float:
    return fsum(
        times * _gain(ability)
        for when, times in TIMES.items()
        for ability in rules.triggers[when].get(card, ())
    )


def _gain(ability: Ability) -> float:
    return _favour(ability) * EFFECTS.get(ability.what, LIFE) * ability.amount


def _favour(ability: Ability) -> int:
    """1 if it favours its owner, −1 if their rivals, and 0 if it treats all alike."""
    if ability.whom == "chosen":
        return 1
    if ability.whom in ALL_ALIKE:
        return 0
    return 1 if (ability.whom in ("you", "self")) == ability.nature.helps else -1


def as_blocker(one: Unit) -> Unit:
    return one._replace(defence=one.defence + one.blocking) if one.blocking else one


def can_block(blocker: Unit, attacker: Unit) -> bool:
    return blocker.blocks and not blocker.stunned and blocker.strength > attacker.elusive


def lead(attacker: Unit, defender: Unit) -> float:
    """By how much the attacker wins their combat."""
    ahead = attacker.attack - defender.defence
    if attacker.matches and not defender.matches:
        return ahead - attacker.matches + int(defender.defence)
    if defender.matches and not attacker.matches:
        return ahead + defender.matches - int(attacker.attack)
    return ahead


def trade(attacker: Unit, defender: Unit) -> float:
    """What a combat gains the attacker's side."""
    ahead = lead(attacker, defender)
    return (defender.loss if ahead >= 0 else 0) - (attacker.loss if ahead <= 0 else 0)


def life_price(lives: int) -> float:
    """What the last life lost was worth, to a player left with `lives`."""
    return 0.5 + 3 / lives if lives > 0 else DEFEAT


def might(table: Table, fielded: dict[int | None, Unit]) -> list[float]:
    """How well each seat stands."""
    totals = [float(lives) for lives in table.lives]
    for one in fielded.values():
        totals[one.owner] += one.worth
    return totals

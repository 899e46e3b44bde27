"""Works out an attack as it stands. The resolution only carries out this forecast."""

from rules.treari.field import find, get, strength
from rules.treari.results import Clash, Combat, Fate, Forecast, Miss, Side
from rules.treari.ruleset import Rules
from rules.treari.state import Charge, Combatant, Table


def reckon(table: Table) -> Forecast:
    """What the attack under way comes to if nobody answers any more."""
    attack = table.attack
    assert attack is not None
    lives = table.lives[attack.rival]
    clashes = []
    for charge in attack.charges:
        clashes.append(_clash(table, charge, attack.rival, lives))
        lives = clashes[-1].after
    return Forecast(table.turn, attack.rival, tuple(clashes), table.lives[attack.rival], lives)


def miss(table: Table, charge: Charge) -> Miss | None:
    """Why an attacker will do nothing; None while it is still coming."""
    attacker = find(table, charge.attacker)
    if attacker is None:
        return "destroyed"
    if charge.halted:
        return charge.halted
    if attacker.stunned:
        return "stunned"
    if charge.target is not None and opponent(table, charge) is None:
        return "no-target"
    return None


def opponent(table: Table, charge: Charge) -> Combatant | None:
    """The blocker, if it can still block; or else the target, if it is still there."""
    if charge.blocker is not None:
        blocker = find(table, charge.blocker)
        if blocker and not blocker.stunned:
            return blocker
    return None if charge.target is None else find(table, charge.target)


def damage(rules: Rules, attacker: Combatant) -> int:
    return rules.options.lives_per_hit + rules.ability(attacker.card, "heavy")


def rank(rules: Rules, card: str, total: int) -> float:
    """What a combat compares: a strength, and half a point more for a hero that wins ties."""
    return total + 0.5 if "wins-ties" in rules.abilities[card] else total


def _clash(table: Table, charge: Charge, rival: int, lives: int) -> Clash:
    if reason := miss(table, charge):
        return Clash(charge.attacker, charge.card, reason, lives, lives)
    attacker, defender = get(table, charge.attacker), opponent(table, charge)
    if not lives and (defender is None or defender.owner == rival):
        # An earlier attacker has put the rival out, cards and all.
        return Clash(attacker.id, attacker.card, "no-target", lives, lives)
    if defender is None:
        left = max(lives - damage(table.rules, attacker), 0)
        return Clash(attacker.id, attacker.card, "hit", lives, left)
    combat = _combat(table.rules, attacker, defender, blocked=defender.id == charge.blocker)
    return Clash(attacker.id, attacker.card, "combat", lives, lives, combat)


def _combat(rules: Rules, attacker: Combatant, defender: Combatant, blocked: bool) -> Combat:
    """The higher strength destroys the lower, and on a tie both die."""
    attack = strength(rules, attacker) + rules.ability(attacker.card, "attack")
    defence = strength(rules, defender) + rules.ability(defender.card, "defence")
    lead = rank(rules, attacker.card, attack) - rank(rules, defender.card, defence)
    return Combat(
        _side(rules, attacker, attack, beaten=lead <= 0),
        _side(rules, defender, defence, beaten=lead >= 0),
        blocked,
    )


def _side(rules: Rules, combatant: Combatant, total: int, beaten: bool) -> Side:
    printed = rules.strengths
    own, shots = printed[combatant.card], combatant.boost - combatant.wounds
    militia = sum([printed[card] for card in combatant.militia]) if combatant.militia else 0
    weapons = sum([printed[card] for card in combatant.weapons]) if combatant.weapons else 0
    ability = total - own - militia - weapons - shots
    fate: Fate = "survives" if not beaten else "loses-militia" if militia else "dies"
    who = combatant.id, combatant.owner, combatant.card
    return Side(*who, own, militia, weapons, shots, ability, total, fate)

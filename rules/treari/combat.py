"""Works out an attack as it stands. The resolution only carries out this forecast."""

from rules.treari.field import find, strength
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


def losers(rules: Rules, attacker: Combatant, defender: Combatant) -> tuple[bool, bool]:
    """Whether each is beaten: the lower strength, or both on a tie, unless one alone wins ties."""
    lead = (
        strength(rules, attacker)
        + rules.ability(attacker.card, "attack")
        - strength(rules, defender)
        - rules.ability(defender.card, "defence")
    ) or rules.ability(attacker.card, "wins-ties") - rules.ability(defender.card, "wins-ties")
    return lead <= 0, lead >= 0


def _clash(table: Table, charge: Charge, rival: int, lives: int) -> Clash:
    attacker, defender = find(table, charge.attacker), opponent(table, charge)
    reason = miss(table, charge)
    if not reason and not lives and (defender is None or defender.owner == rival):
        reason = "no-target"  # An earlier attacker has put the rival out, cards and all.
    if reason:
        return Clash(charge.attacker, charge.card, reason, lives, lives)
    assert attacker is not None
    if defender is None:
        left = max(lives - damage(table.rules, attacker), 0)
        return Clash(attacker.id, attacker.card, "hit", lives, left)
    combat = _combat(table.rules, attacker, defender, blocked=defender.id == charge.blocker)
    return Clash(attacker.id, attacker.card, "combat", lives, lives, combat)


def _combat(rules: Rules, attacker: Combatant, defender: Combatant, blocked: bool) -> Combat:
    attacker_loses, defender_loses = losers(rules, attacker, defender)
    return Combat(
        _side(rules, attacker, rules.ability(attacker.card, "attack"), attacker_loses),
        _side(rules, defender, rules.ability(defender.card, "defence"), defender_loses),
        blocked,
    )


def _side(rules: Rules, combatant: Combatant, ability: int, beaten: bool) -> Side:
    printed = rules.strengths
    defeat: Fate = "loses-militia" if combatant.militia else "dies"
    return Side(
        combatant.id,
        combatant.owner,
        combatant.card,
        printed=printed[combatant.card],
        militia=sum(printed[card] for card in combatant.militia),
        weapons=sum(printed[card] for card in combatant.weapons),
        shots=combatant.boost - combatant.wounds,
        ability=ability,
        total=strength(rules, combatant) + ability,
        fate=defeat if beaten else "survives",
    )

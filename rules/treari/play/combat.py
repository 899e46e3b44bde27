"""An attack takes shape and ends. `reckon` works it out, and `resolve` carries that out."""

from rules.core.events import Step
from rules.core.values import evolve, replaced
from rules.treari import events
from rules.treari.actions import Block, CallOff, Declare, Fight, Launch, Send
from rules.treari.cards import Powers
from rules.treari.events import Clash, Combat, Fate, Forecast, Miss, Side
from rules.treari.play import abilities, field
from rules.treari.play.field import Cause, field_of, find, get, kill, powers, stand_ins, strength
from rules.treari.play.lives import hand_of, put_out
from rules.treari.ruleset import Rules
from rules.treari.state import (
    AnyTable,
    Attack,
    Charge,
    Combatant,
    Halt,
    Table,
    charge_of,
)


def declare(table: AnyTable, action: Declare, step: Step) -> AnyTable:
    step.tell(events.Declared(table.turn, action.rival))
    return step.show(evolve(table, phase="send", attack=Attack(action.rival), attacked=True))


def send(table: AnyTable, action: Send, step: Step) -> AnyTable:
    attack, attacker = table.under_way, field.get(table, action.attacker)
    target = None if action.target is None else field.get(table, action.target).card
    step.tell(events.Sent(*field.named(attacker), attack.rival, target))
    charge = Charge(attacker.id, attacker.card, action.target)
    return step.show(evolve(table, attack=evolve(attack, charges=(*attack.charges, charge))))


def launch(table: AnyTable, action: Launch, step: Step) -> AnyTable:
    step.tell(events.Launched(table.turn))
    return abilities.on_launch(table, step)


def block(table: AnyTable, action: Block, step: Step) -> AnyTable:
    blocker, attacker = field.get(table, action.blocker), field.get(table, action.attacker)
    rival = table.under_way.rival
    third_player = blocker.owner != rival
    step.tell(events.Blocked(*field.named(blocker), attacker.card, third_player, rival=rival))
    charge = evolve(charge_of(table, attacker.id), blocker=blocker.id)
    may_call_off = third_player or table.rules.options.call_off == "any-block"
    table = _amended(table, charge, challenged=attacker.id if may_call_off else None)
    return abilities.on_block(step.show(table), blocker, attacker, step)


def fight(table: AnyTable, action: Fight, step: Step) -> AnyTable:
    attacker = field.get(table, table.under_way.challenged)
    step.tell(events.PressedOn(*field.named(attacker)))
    return step.show(evolve(table, attack=evolve(table.under_way, challenged=None)))


def call_off(table: AnyTable, action: CallOff, step: Step) -> AnyTable:
    attacker = field.get(table, table.under_way.challenged)
    step.tell(events.CalledOff(*field.named(attacker)))
    return step.show(halt(table, attacker.id, "called-off"))


def halt(table: AnyTable, attacker: int, reason: Halt) -> AnyTable:
    return _amended(table, evolve(charge_of(table, attacker), halted=reason), challenged=None)


def _amended(table: AnyTable, changed: Charge, challenged: int | None) -> AnyTable:
    attack = table.under_way
    charges = [changed if old.attacker == changed.attacker else old for old in attack.charges]
    return evolve(table, attack=evolve(attack, charges=tuple(charges), challenged=challenged))


def resolve(table: AnyTable, step: Step) -> AnyTable:
    result, since = reckon(table), len(step.events)
    rival = result.rival
    attack = table.under_way
    for done, clash in enumerate(result.clashes, 1):
        table = evolve(table, attack=evolve(attack, charges=attack.charges[done:]))  # Yet to come.
        if clash.result == "hit":
            table = _hit(table, rival, clash, step)
        elif clash.combat:
            table = _fight(table, clash.combat, step)
    step.tell(events.AttackEnded(result))
    table = step.show(evolve(table, attack=None, phase="main", actor=table.turn, to_ask=()))
    if result.lethal:
        step.tell(events.Eliminated(rival, table.turn, hand_of(table, rival)))
        if table.rules.fallen_play_on:
            table = evolve(table, fallen=(*table.fallen, rival))
        table = step.show(put_out(table, rival))
    if table.outcome:
        return table
    return abilities.after_attack(table, result, since, step)


def reckon(table: Table) -> Forecast:
    """What the attack under way comes to if nobody answers any more."""
    attack = table.under_way
    lives = table.lives[attack.rival]
    clashes = []
    fallen: list[Combatant] = []  # The lone militia that have died in a hero's place so far.
    for charge in attack.charges:
        clashes.append(_clash(table, charge, attack.rival, lives, fallen))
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


def coming(table: Table) -> list[Charge]:
    """The attackers that nothing has stopped yet."""
    return [charge for charge in table.under_way.charges if not miss(table, charge)]


def opponent(table: Table, charge: Charge) -> Combatant | None:
    """The blocker, if it can still block; or else the target, if it is still there."""
    if charge.blocker is not None:
        blocker = find(table, charge.blocker)
        if blocker and not blocker.stunned:
            return blocker
    return None if charge.target is None else find(table, charge.target)


def damage(rules: Rules, attacker: Combatant) -> int:
    return rules.options.lives_per_hit + sum(powers(rules, attacker).traits["heavy"])


def support(table: Table, seat: int) -> int:
    """The strength in combat that a player's heroes lend to all of that player's combatants."""
    if not table.rules.has_support:
        return 0
    return sum(powers(table.rules, one).support for one in field_of(table, seat))


def rank(own: Powers, total: int) -> float:
    """What a combat compares: a strength, and half a point more for a hero that wins ties."""
    return total + 0.5 if own.traits["wins-ties"] else total


def _clash(table: Table, charge: Charge, rival: int, lives: int, fallen: list[Combatant]) -> Clash:
    if reason := miss(table, charge):
        return Clash(charge.attacker, charge.card, reason, lives, lives)
    attacker, defender = get(table, charge.attacker), opponent(table, charge)
    if not lives and (defender is None or defender.owner == rival):
        # An earlier attacker has put the rival out, cards and all.
        return Clash(attacker.id, attacker.card, "no-target", lives, lives)
    if defender is None:
        left = max(lives - damage(table.rules, attacker), 0)
        return Clash(attacker.id, attacker.card, "hit", lives, left)
    combat = _combat(table, attacker, defender, defender.id == charge.blocker, fallen)
    return Clash(attacker.id, attacker.card, "combat", lives, lives, combat)


def _combat(
    table: Table, attacker: Combatant, defender: Combatant, blocked: bool, fallen: list[Combatant]
) -> Combat:
    """The higher strength destroys the lower, and on a tie both die."""
    rules = table.rules
    attacking, defending = powers(rules, attacker), powers(rules, defender)
    attack = strength(rules, attacker) + attacking.attack
    defence = strength(rules, defender) + defending.defence + (defending.blocking if blocked else 0)
    if rules.has_support:
        attack += support(table, attacker.owner)
        defence += support(table, defender.owner)
    if attacking.traits["matches"] and not defending.traits["matches"]:
        attack = max(attack - rules.strengths[attacker.card] + defence, 0)
    elif defending.traits["matches"] and not attacking.traits["matches"]:
        defence = max(defence - rules.strengths[defender.card] + attack, 0)
    lead = rank(attacking, attack) - rank(defending, defence)
    return Combat(
        _side(rules, attacker, attack, _fate(table, attacker, lead, fallen)),
        _side(rules, defender, defence, _fate(table, defender, -lead, fallen)),
        blocked,
    )


def _fate(table: Table, combatant: Combatant, lead: float, fallen: list[Combatant]) -> Fate:
    if lead > 0:
        return "survives"
    if combatant.militia:
        return "loses-militia"
    for militia in stand_ins(table, combatant):
        if militia not in fallen:
            fallen.append(militia)
            return "loses-militia"
    return "dies"


def _side(rules: Rules, combatant: Combatant, total: int, fate: Fate) -> Side:
    printed = rules.strengths
    own, shots = printed[combatant.card], combatant.boost - combatant.wounds
    militia = sum([printed[card] for card in combatant.militia]) if combatant.militia else 0
    weapons = sum([printed[card] for card in combatant.weapons]) if combatant.weapons else 0
    ability = total - own - militia - weapons - shots
    who = combatant.id, combatant.owner, combatant.card
    return Side(*who, own, militia, weapons, shots, ability, total, fate)


def _hit(table: AnyTable, rival: int, clash: Clash, step: Step) -> AnyTable:
    cause = Cause(cause=clash.card, by=table.turn, source=clash.attacker, trigger="combat")
    step.tell(events.Hit(rival, clash.card, clash.before, clash.after, **cause))
    return step.show(evolve(table, lives=replaced(table.lives, rival, clash.after)))


def _fight(table: AnyTable, combat: Combat, step: Step) -> AnyTable:
    attacker, defender = combat.attacker, combat.defender
    strengths = attacker.card, attacker.total, defender.card, defender.total
    step.tell(events.Fought(*strengths, seat=attacker.owner, owner=defender.owner, combat=combat))
    step.show(table)
    for side, other in ((defender, attacker), (attacker, defender)):
        if side.fate != "survives":
            cause = Cause(
                cause=other.card, by=other.owner, source=other.combatant, trigger="combat"
            )
            table = kill(table, get(table, side.combatant), cause, step)
    return table

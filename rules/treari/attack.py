"""An attack takes shape: its rival, its attackers and their blockers."""

from rules.core.events import Step
from rules.core.values import evolve, reused
from rules.treari import events, field
from rules.treari.actions import Block, CallOff, Declare, Fight, Launch, Send
from rules.treari.ruleset import Rules
from rules.treari.state import AnyTable, Attack, Charge, Combatant, Halt, Table

_declared = reused(Attack)


def under_way(table: Table) -> Attack:
    assert table.attack is not None
    return table.attack


def charge_of(table: Table, attacker: int | None) -> Charge | None:
    for charge in under_way(table).charges:
        if charge.attacker == attacker:
            return charge
    return None


def engaged(table: Table) -> list[int | None]:
    """The ids of all who are already in this attack."""
    ids: list[int | None] = []
    for charge in under_way(table).charges:
        ids += charge.attacker, charge.target, charge.blocker
    return ids


def able_to_block(rules: Rules, attacker: str, blockers: list[Combatant]) -> list[Combatant]:
    """Those that the attacker does not slip past."""
    limit = rules.ability(attacker, "elusive")
    return [one for one in blockers if field.strength(rules, one) > limit] if limit else blockers


def declare(table: AnyTable, action: Declare, step: Step) -> AnyTable:
    step.tell(events.declared(table.turn, action.rival))
    return evolve(table, phase="send", attack=_declared(action.rival), attacked=True)


def send(table: AnyTable, action: Send, step: Step) -> AnyTable:
    attack, attacker = under_way(table), field.get(table, action.attacker)
    target = None if action.target is None else field.get(table, action.target).card
    step.tell(events.Sent(table.turn, attacker.card, attacker.id, attack.rival, target))
    charge = Charge(attacker.id, attacker.card, action.target)
    return evolve(table, attack=evolve(attack, charges=(*attack.charges, charge)))


def launch(table: AnyTable, action: Launch, step: Step) -> AnyTable:
    step.tell(events.launched(table.turn))
    return table


def block(table: AnyTable, action: Block, step: Step) -> AnyTable:
    blocker, attacker = field.get(table, action.blocker), field.get(table, action.attacker)
    third_player = blocker.owner != under_way(table).rival
    step.tell(events.Blocked(blocker.owner, blocker.card, blocker.id, attacker.card, third_player))
    charge = evolve(_charge(table, attacker.id), blocker=blocker.id)
    return _amended(table, charge, challenged=attacker.id if third_player else None)


def fight(table: AnyTable, action: Fight, step: Step) -> AnyTable:
    attacker = field.get(table, under_way(table).challenged)
    step.tell(events.PressedOn(attacker.owner, attacker.card, attacker.id))
    return evolve(table, attack=evolve(under_way(table), challenged=None))


def call_off(table: AnyTable, action: CallOff, step: Step) -> AnyTable:
    attacker = field.get(table, under_way(table).challenged)
    step.tell(events.CalledOff(attacker.owner, attacker.card, attacker.id))
    return halt(table, attacker.id, "called-off")


def halt(table: AnyTable, attacker: int, reason: Halt) -> AnyTable:
    return _amended(table, evolve(_charge(table, attacker), halted=reason), challenged=None)


def _charge(table: Table, attacker: int) -> Charge:
    charge = charge_of(table, attacker)
    assert charge is not None
    return charge


def _amended(table: AnyTable, changed: Charge, challenged: int | None) -> AnyTable:
    attack = under_way(table)
    charges = [changed if old.attacker == changed.attacker else old for old in attack.charges]
    return evolve(table, attack=evolve(attack, charges=tuple(charges), challenged=challenged))

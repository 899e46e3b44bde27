"""An attack takes shape: its rival, its attackers and their blockers."""

from rules.core.events import Step
from rules.core.values import evolve
from rules.treari import events
from rules.treari.actions import Block, CallOff, Declare, Fight, Launch, Send
from rules.treari.play import abilities, field
from rules.treari.state import AnyTable, Attack, Charge, Halt, charge_of, under_way


def declare(table: AnyTable, action: Declare, step: Step) -> AnyTable:
    step.tell(events.Declared(table.turn, action.rival))
    return step.show(evolve(table, phase="send", attack=Attack(action.rival), attacked=True))


def send(table: AnyTable, action: Send, step: Step) -> AnyTable:
    attack, attacker = under_way(table), field.get(table, action.attacker)
    target = None if action.target is None else field.get(table, action.target).card
    step.tell(events.Sent(table.turn, attacker.card, attacker.id, attack.rival, target))
    charge = Charge(attacker.id, attacker.card, action.target)
    return step.show(evolve(table, attack=evolve(attack, charges=(*attack.charges, charge))))


def launch(table: AnyTable, action: Launch, step: Step) -> AnyTable:
    step.tell(events.Launched(table.turn))
    return abilities.on_launch(table, step)


def block(table: AnyTable, action: Block, step: Step) -> AnyTable:
    blocker, attacker = field.get(table, action.blocker), field.get(table, action.attacker)
    rival = under_way(table).rival
    third_player = blocker.owner != rival
    who = blocker.owner, blocker.card, blocker.id
    step.tell(events.Blocked(*who, attacker.card, third_player, rival=rival))
    charge = evolve(charge_of(table, attacker.id), blocker=blocker.id)
    may_call_off = third_player or table.rules.options.call_off == "any-block"
    table = _amended(table, charge, challenged=attacker.id if may_call_off else None)
    return abilities.on_block(step.show(table), blocker, attacker, step)


def fight(table: AnyTable, action: Fight, step: Step) -> AnyTable:
    attacker = field.get(table, under_way(table).challenged)
    step.tell(events.PressedOn(attacker.owner, attacker.card, attacker.id))
    return step.show(evolve(table, attack=evolve(under_way(table), challenged=None)))


def call_off(table: AnyTable, action: CallOff, step: Step) -> AnyTable:
    attacker = field.get(table, under_way(table).challenged)
    step.tell(events.CalledOff(attacker.owner, attacker.card, attacker.id))
    return step.show(halt(table, attacker.id, "called-off"))


def halt(table: AnyTable, attacker: int, reason: Halt) -> AnyTable:
    return _amended(table, evolve(charge_of(table, attacker), halted=reason), challenged=None)


def _amended(table: AnyTable, changed: Charge, challenged: int | None) -> AnyTable:
    attack = under_way(table)
    charges = [changed if old.attacker == changed.attacker else old for old in attack.charges]
    return evolve(table, attack=evolve(attack, charges=tuple(charges), challenged=challenged))

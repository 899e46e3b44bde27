"""What Bolts, Punches, Shots, Healings and Shields do to the table."""

from rules.core.events import Step
from rules.core.values import evolve
from rules.treari import events, field, lives
from rules.treari.actions import Boost, Heal, Shield, Strike
from rules.treari.attack import halt
from rules.treari.state import AnyTable, Table, Threat


def strike(table: AnyTable, action: Strike, step: Step) -> AnyTable:
    """The card stays in the air until everyone else has had the chance to Shield it."""
    seat, target = _player(table), field.get(table, action.target)
    step.tell(events.Struck(seat, action.card, target.owner, target.card, target.id))
    return evolve(field.discard(table, action.card), threat=Threat(seat, action.card, target.id))


def land(table: AnyTable, step: Step) -> AnyTable:
    """Nobody has stopped the card in the air."""
    threat = table.threat
    assert threat is not None
    rules, victim = table.rules, field.get(table, threat.target)
    table = evolve(table, threat=None)
    if rules.kinds[threat.card] == "bolt":
        return field.destroy(table, victim, step)
    if rules.kinds[threat.card] == "punch":
        return field.stun(table, victim, step)
    victim = evolve(victim, wounds=victim.wounds + rules.strengths[threat.card])
    left = max(field.strength(rules, victim), 0)
    step.tell(events.Weakened(victim.owner, victim.card, victim.id, left))
    return field.weaken(table, victim, step)


def boost(table: AnyTable, action: Boost, step: Step) -> AnyTable:
    seat, target = _player(table), field.get(table, action.target)
    target = evolve(target, boost=target.boost + table.rules.strengths[action.card])
    strength = field.strength(table.rules, target)
    step.tell(events.Boosted(seat, action.card, target.owner, target.card, target.id, strength))
    return field.discard(field.update(table, target), action.card)


def heal(table: AnyTable, action: Heal, step: Step) -> AnyTable:
    card = action.card
    table = lives.heal(table, action.seat, table.rules.lives[card], card, step, giver=table.actor)
    return field.discard(table, card)


def shield(table: AnyTable, action: Shield, step: Step) -> AnyTable:
    seat, card, threat = _player(table), action.card, table.threat
    table = field.discard(table, card)
    if threat:
        saved = field.get(table, threat.target)
        step.tell(events.ThreatShielded(seat, card, saved.owner, saved.card, saved.id, threat.card))
        return evolve(table, threat=None)
    stopped = field.get(table, action.attacker)
    step.tell(events.AttackerShielded(seat, card, stopped.owner, stopped.card, stopped.id))
    return halt(table, stopped.id, "shielded")


def _player(table: Table) -> int:
    assert table.actor is not None
    return table.actor

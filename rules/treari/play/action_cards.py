"""What Bolts, Punches, Shots, Healings, Shields and authors' actions do to the table."""

from rules.core.events import Step
from rules.core.values import evolve
from rules.treari import events
from rules.treari.actions import Boost, Heal, Play, Shield, Strike
from rules.treari.play import abilities, effects, field
from rules.treari.play.combat import halt
from rules.treari.play.effects import Source
from rules.treari.play.field import named
from rules.treari.state import AnyTable, Threat, engaged


def strike(table: AnyTable, action: Strike, step: Step) -> AnyTable:
    """The card stays in the air until everyone else has had the chance to Shield it."""
    seat, target = table.me, field.get(table, action.target)
    own_punch = target.owner == seat and table.rules.kinds[action.card] == "punch"
    withdraws = own_punch and target.id in engaged(table)
    step.tell(events.Struck(seat, action.card, *named(target), withdraws=withdraws))
    threat = Threat(seat, action.card, target.id)
    return step.show(evolve(field.discard(table, action.card), threat=threat))


def land(table: AnyTable, step: Step) -> AnyTable:
    """Nobody has stopped the card in the air."""
    threat = table.threat
    assert threat is not None
    rules, victim = table.rules, field.get(table, threat.target)
    table, cause = evolve(table, threat=None), field.played(threat.card, threat.seat)
    since = len(step.events)
    match rules.kinds[threat.card]:
        case "bolt":
            table = field.destroy(table, victim, cause, step)
        case "punch":
            table = step.show(effects.stun(table, victim, 1, cause, step))
        case _:
            amount = rules.strengths[threat.card]
            table = step.show(effects.weaken(table, victim, amount, cause, step))
    return abilities.settle(table, since, step)


def boost(table: AnyTable, action: Boost, step: Step) -> AnyTable:
    seat, target = table.me, field.get(table, action.target)
    target = evolve(target, boost=target.boost + table.rules.strengths[action.card])
    strength = field.strength(table.rules, target)
    step.tell(events.Boosted(seat, action.card, *named(target), strength))
    return step.show(field.discard(field.update(table, target), action.card))


def heal(table: AnyTable, action: Heal, step: Step) -> AnyTable:
    card, cause = action.card, field.played(action.card, table.me)
    table = effects.heal(table, action.seat, table.rules.lives[card], cause, step)
    return step.show(field.discard(table, card))


def play(table: AnyTable, action: Play, step: Step) -> AnyTable:
    """No Shield stops it, as none stops any other ability."""
    seat, card = table.me, action.card
    step.tell(events.Played(seat, card))
    source = Source(seat, card, other=action.target, opponent=action.seat)
    return abilities.on_play(step.show(field.discard(table, card)), "played", source, step)


def shield(table: AnyTable, action: Shield, step: Step) -> AnyTable:
    seat, card, threat = table.me, action.card, table.threat
    table = field.discard(table, card)
    if threat:
        saved = field.get(table, threat.target)
        step.tell(events.ThreatShielded(seat, card, *named(saved), threat.card, by=threat.seat))
        return step.show(evolve(table, threat=None))
    stopped = field.get(table, action.attacker)
    step.tell(events.AttackerShielded(seat, card, *named(stopped), rival=table.under_way.rival))
    return step.show(halt(table, stopped.id, "shielded"))

"""What an ability does, and to whom. All the kinds of card share these effects.

They reach the players in drawing order, and among equals mean the longest on the field.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from rules.core.abilities import Effects
from rules.core.events import Step
from rules.core.values import evolve, replaced
from rules.treari import events
from rules.treari.cards import Ability, Whom
from rules.treari.play import field, lives
from rules.treari.play.field import Cause, named
from rules.treari.state import AnyTable, Combatant, Table, engaged

# A rule is given the table, a seat or a combatant, the amount and the cause, and tells an `Effect`.
_EFFECTS = Effects()

_PICKS: Mapping[Whom, Callable[..., Combatant]] = {
    "weakest": min,
    "strongest": max,
    "rivals-weakest": min,
    "rivals-strongest": max,
}


class Source(NamedTuple):
    """Whose ability it is, and whom it faces."""

    seat: int  # The hero's owner, or whoever played the action or drew the event.
    card: str
    hero: int | None = None  # The combatant whose card it is, or who bears it.
    other: int | None = None  # The combatant that it chose, or that it meets in combat.
    opponent: int | None = None  # The player that it chose, or that it faces in an attack.


def take_effect(table: AnyTable, ability: Ability, source: Source, step: Step) -> AnyTable:
    by = None if ability.when == "drawn" else source.seat
    cause = Cause(cause=source.card, by=by, source=source.hero, trigger=ability.when)
    rule = _EFFECTS[ability.what]
    if ability.nature.reaches == "players":
        for seat in _players(table, ability.whom, source):
            table = rule(table, seat, ability.amount, cause, step)
        return step.show(table)
    for wanted in _combatants(table, ability.whom, source):
        if target := field.find(table, wanted):
            table = rule(table, target, ability.amount, cause, step)
    return step.show(table)


def _players(table: Table, whom: Whom, source: Source) -> list[int]:
    seats = lives.still_in(table, table.turn)
    match whom:
        case "you":
            return [seat for seat in seats if seat == source.seat]
        case "opponent" | "chosen":
            return [seat for seat in seats if seat == source.opponent]
        case "rivals" | "rivals-weakest" | "rivals-strongest":
            return [seat for seat in seats if seat != source.seat]
    return list(seats)


def _combatants(table: Table, whom: Whom, source: Source) -> list[int | None]:
    """All are picked before any is touched, so a Treason happens at once."""
    if whom == "self":
        return [source.hero]
    if whom in ("opponent", "chosen"):
        return [source.other]
    fields = [field.field_of(table, seat) for seat in _players(table, whom, source)]
    if pick := _PICKS.get(whom):
        return [pick(own, key=partial(field.strength, table.rules)).id for own in fields if own]
    return [combatant.id for own in fields for combatant in own]


@_EFFECTS.rule
def _draw(table: Table, seat: int, amount: int, cause: Cause, step: Step) -> Table:
    """The draw itself waits for `abilities.settle`, so that no effect runs inside another."""
    step.tell(events.Scouted(seat, cause["cause"], cause["source"], amount, **cause))
    return table


@_EFFECTS.rule
def heal(table: AnyTable, seat: int, amount: int, cause: Cause, step: Step) -> AnyTable:
    before = table.lives[seat]
    after = lives.healed(before, amount)
    giver = cause["by"] if table.rules.kinds[cause["cause"]] == "healing" else None
    step.tell(events.Healed(seat, cause["cause"], before, after, giver, **cause))
    return evolve(table, lives=replaced(table.lives, seat, after))


@_EFFECTS.rule
def _hurt(table: AnyTable, seat: int, amount: int, cause: Cause, step: Step) -> AnyTable:
    """Harm from outside an attack, which never takes a last life."""
    before = table.lives[seat]
    after = max(before - amount, 1)
    step.tell(events.Hurt(seat, cause["cause"], before, after, **cause))
    return evolve(table, lives=replaced(table.lives, seat, after))


@_EFFECTS.rule
def _summon(table: Table, seat: int, amount: int, cause: Cause, step: Step) -> Table:
    table, hero = field.salvage(table, "hero")
    if hero is None:
        return table
    step.tell(events.Summoned(seat, hero, table.next_id, **cause))
    if hero in table.rules.triggers["dies"]:
        table = evolve(table, returned=(*table.returned, table.next_id))
    return field.enter(table, seat, hero)


@_EFFECTS.rule
def _strengthen(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    target = evolve(target, boost=target.boost + amount)
    step.tell(events.Strengthened(*named(target), field.strength(table.rules, target), **cause))
    return field.update(table, target)


@_EFFECTS.rule
def weaken(table: AnyTable, target: Combatant, amount: int, cause: Cause, step: Step) -> AnyTable:
    """It is weaker until the turn ends."""
    target = evolve(target, wounds=target.wounds + amount)
    left = max(field.strength(table.rules, target), 0)
    step.tell(events.Weakened(*named(target), left, **cause))
    return _weakened(table, target, cause, step)


@_EFFECTS.rule
def stun(table: AnyTable, target: Combatant, amount: int, cause: Cause, step: Step) -> AnyTable:
    if not field.can_be_stunned(table.rules, target):
        return table
    step.tell(events.Stunned(*named(target), **cause))
    return field.update(table, evolve(target, stunned=True))


@_EFFECTS.rule
def _kill(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    return field.kill(table, target, cause, step)


@_EFFECTS.rule
def _recruit(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    rest, militia = field.salvage(table, "militia")
    if militia is None or table.rules.kinds[target.card] != "hero":
        return table
    step.tell(events.Recruited(*named(target), militia, **cause))
    return field.update(rest, evolve(target, militia=(*target.militia, militia)))


@_EFFECTS.rule
def _scrap(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    if table.rules.kinds[target.card] == "militia":
        return field.destroy(step.show(table), target, cause, step)
    if not target.militia:
        return table
    step.tell(events.MilitiaWrecked(*named(target), len(target.militia), **cause))
    table = field.discard(table, *target.militia)
    return _weakened(table, evolve(target, militia=()), cause, step)


@_EFFECTS.rule
def _defect(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    """Nobody changes sides in the middle of their own attack or defence."""
    if target.id in engaged(table):
        return table
    to = lives.still_in(table, target.owner)[1]
    step.tell(events.Defected(*named(target), to, **cause))
    return field.update(table, evolve(target, owner=to))


def _weakened(table: AnyTable, weakened: Combatant, cause: Cause, step: Step) -> AnyTable:
    """Put a combatant's weaker self in its place. Brought to 0, it dies."""
    table = field.update(table, weakened)
    if field.strength(table.rules, weakened) > 0:
        return table
    return field.kill(step.show(table), weakened, cause, step)

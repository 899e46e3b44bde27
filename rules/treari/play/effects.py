"""What an ability does, and to whom. All the kinds of card share these effects.

They reach the players in drawing order, and among equals mean the longest on the field.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from rules.core.events import Step
from rules.core.values import evolve
from rules.treari import events
from rules.treari.cards import Ability, What, Whom
from rules.treari.play import field, lives
from rules.treari.play.field import Cause, named
from rules.treari.state import AnyTable, Combatant, Table, engaged

# It is given the table, a seat or a combatant, the amount and the cause, and tells an `Effect`.
Rule = Callable[[Any, Any, int, Cause, Step], Any]
RULES: dict[What, Rule] = {}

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
    rule = RULES[ability.what]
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


def _rule(what: What) -> Callable[[Rule], Rule]:
    return lambda rule: RULES.setdefault(what, rule)


@_rule("draw")
def _draw(table: Table, seat: int, amount: int, cause: Cause, step: Step) -> Table:
    """The draw itself waits for `abilities.settle`, so that no effect runs inside another."""
    step.tell(events.Scouted(seat, cause["cause"], cause["source"], amount, **cause))
    return table


@_rule("heal")
def _heal(table: Table, seat: int, amount: int, cause: Cause, step: Step) -> Table:
    return lives.heal(table, seat, amount, cause, step)


@_rule("hurt")
def _hurt(table: Table, seat: int, amount: int, cause: Cause, step: Step) -> Table:
    return lives.hurt(table, seat, amount, cause, step)


@_rule("summon")
def _summon(table: Table, seat: int, amount: int, cause: Cause, step: Step) -> Table:
    table, hero = field.salvage(table, "hero")
    if hero is None:
        return table
    step.tell(events.Summoned(seat, hero, table.next_id, **cause))
    if hero in table.rules.triggers["dies"]:
        table = evolve(table, returned=(*table.returned, table.next_id))
    return field.enter(table, seat, hero)


@_rule("strengthen")
def _strengthen(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    target = evolve(target, boost=target.boost + amount)
    step.tell(events.Strengthened(*named(target), field.strength(table.rules, target), **cause))
    return field.update(table, target)


@_rule("weaken")
def _weaken(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    return field.wound(table, target, amount, cause, step)


@_rule("stun")
def _stun(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    if not field.can_be_stunned(table.rules, target):
        return table
    return field.stun(table, target, cause, step)


@_rule("kill")
def _kill(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    return field.kill(table, target, cause, step)


@_rule("recruit")
def _recruit(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    rest, militia = field.salvage(table, "militia")
    if militia is None or table.rules.kinds[target.card] != "hero":
        return table
    step.tell(events.Recruited(*named(target), militia, **cause))
    return field.update(rest, evolve(target, militia=(*target.militia, militia)))


@_rule("scrap")
def _scrap(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    if table.rules.kinds[target.card] == "militia":
        return field.destroy(step.show(table), target, cause, step)
    if not target.militia:
        return table
    step.tell(events.MilitiaWrecked(*named(target), len(target.militia), **cause))
    table = field.discard(table, *target.militia)
    return field.weaken(table, evolve(target, militia=()), cause, step)


@_rule("defect")
def _defect(table: Table, target: Combatant, amount: int, cause: Cause, step: Step) -> Table:
    """Nobody changes sides in the middle of their own attack or defence."""
    if target.id in engaged(table):
        return table
    to = lives.still_in(table, target.owner)[1]
    step.tell(events.Defected(*named(target), to, **cause))
    return field.update(table, evolve(target, owner=to))

"""Combatants: how strong they are, and how they come, change and die."""

from rules.core.events import Step
from rules.core.values import evolve, reused
from rules.treari import events
from rules.treari.ruleset import Rules
from rules.treari.state import AnyTable, Combatant, Table

_newcomer = reused(Combatant)


def find(table: Table, wanted: int | None) -> Combatant | None:
    for combatant in table.combatants:
        if combatant.id == wanted:
            return combatant
    return None


def get(table: Table, wanted: int | None) -> Combatant:
    """A combatant that is known to be on the field."""
    for combatant in table.combatants:
        if combatant.id == wanted:
            return combatant
    raise LookupError(wanted)


def field_of(table: Table, seat: int) -> list[Combatant]:
    return [combatant for combatant in table.combatants if combatant.owner == seat]


def strength(rules: Rules, combatant: Combatant) -> int:
    """With its militia, weapons and Shots, but without an ability that counts only in combat."""
    printed = rules.strengths
    total = printed[combatant.card] + combatant.boost - combatant.wounds
    for card in combatant.militia + combatant.weapons:
        total += printed[card]
    return total


def can_be_stunned(rules: Rules, combatant: Combatant) -> bool:
    return not combatant.stunned and "steady" not in rules.abilities[combatant.card]


def enter(table: AnyTable, seat: int, card: str) -> AnyTable:
    newcomer = _newcomer(table.next_id, seat, card)
    return evolve(table, combatants=(*table.combatants, newcomer), next_id=newcomer.id + 1)


def update(table: AnyTable, changed: Combatant) -> AnyTable:
    combatants = [changed if old.id == changed.id else old for old in table.combatants]
    return evolve(table, combatants=tuple(combatants))


def discard(table: AnyTable, *cards: str) -> AnyTable:
    return evolve(table, discards=table.discards + cards)


def salvage(table: AnyTable, kind: str) -> tuple[AnyTable, str | None]:
    """Take the topmost card of a kind out of the discards, if there is one."""
    pile = table.discards
    for index in reversed(range(len(pile))):
        if table.rules.kinds[pile[index]] == kind:
            return evolve(table, discards=pile[:index] + pile[index + 1 :]), pile[index]
    return table, None


def stun(table: AnyTable, victim: Combatant, step: Step) -> AnyTable:
    step.tell(events.Stunned(victim.owner, victim.card, victim.id))
    return update(table, evolve(victim, stunned=True))


def destroy(table: AnyTable, victim: Combatant, step: Step) -> AnyTable:
    """It leaves the field with all that it carries."""
    step.tell(events.died(victim.owner, victim.card, victim.id))
    rest = [combatant for combatant in table.combatants if combatant.id != victim.id]
    return evolve(table, combatants=tuple(rest), discards=table.discards + victim.cards)


def kill(table: AnyTable, victim: Combatant, step: Step) -> AnyTable:
    """It dies, unless a militia dies in its place, which also ends the −1 Shots on it."""
    if not victim.militia:
        return destroy(table, victim, step)
    *rest, lost = victim.militia
    step.tell(events.MilitiaFell(victim.owner, victim.card, victim.id, lost))
    return discard(update(table, evolve(victim, militia=tuple(rest), wounds=0)), lost)


def weaken(table: AnyTable, weakened: Combatant, step: Step) -> AnyTable:
    """Put a combatant's weaker self in its place. Brought to 0, it dies."""
    table = update(table, weakened)
    return table if strength(table.rules, weakened) > 0 else kill(table, weakened, step)

"""Combatants: how strong they are, and how they come, change and die."""

from typing import Any, TypedDict

from rules.core.events import Step
from rules.core.values import evolve, replaced
from rules.treari import events
from rules.treari.cards import Powers
from rules.treari.ruleset import Rules
from rules.treari.state import AnyTable, Combatant, Comeback, State, Table, View, engaged


class Cause(TypedDict):
    """Why something happens: the fields of `events.Effect`."""

    cause: str
    by: int | None
    source: int | None
    trigger: events.Trigger


def played(card: str, seat: int) -> Cause:
    return Cause(cause=card, by=seat, source=None, trigger="played")


def find(table: Table, wanted: int | None) -> Combatant | None:
    for combatant in table.combatants:
        if combatant.id == wanted:
            return combatant
    return None


def get(table: Table, wanted: int | None) -> Combatant:
    """A combatant that is known to be on the field."""
    combatant = find(table, wanted)
    assert combatant is not None
    return combatant


def field_of(table: Table, seat: int) -> list[Combatant]:
    return [combatant for combatant in table.combatants if combatant.owner == seat]


def strength(rules: Rules, combatant: Combatant) -> int:
    """With its militia, weapons and Shots, but without an ability that counts only in combat."""
    printed = rules.strengths
    total = printed[combatant.card] + combatant.boost - combatant.wounds
    for card in combatant.militia + combatant.weapons:
        total += printed[card]
    return total


def powers(rules: Rules, combatant: Combatant) -> Powers:
    """Its own, with those that its weapons lend it."""
    if rules.with_abilities and combatant.weapons:
        cards = (rules.cards[card] for card in (combatant.card, *combatant.weapons))
        return Powers.of(tuple(ability for card in cards for ability in card.abilities))
    return rules.powers[combatant.card]


def may_attack(rules: Rules, combatant: Combatant) -> bool:
    return not (
        combatant.stunned or combatant.waiting or powers(rules, combatant).traits["cannot-attack"]
    )


def can_be_stunned(rules: Rules, combatant: Combatant) -> bool:
    return not combatant.stunned and not powers(rules, combatant).traits["steady"]


def stand_ins(table: Table, victim: Combatant) -> list[Combatant]:
    """The lone militia that could die in its place, the first to do so first."""
    rules = table.rules
    if rules.options.militia_saves == "attached" or rules.kinds[victim.card] != "hero":
        return []
    busy, own = engaged(table), field_of(table, victim.owner)
    free = [one for one in own if rules.kinds[one.card] == "militia" and one.id not in busy]
    return sorted(free, key=lambda one: len(one.weapons))


def enter(table: AnyTable, seat: int, card: str) -> AnyTable:
    newcomer = Combatant(table.next_id, seat, card, waiting=not table.rules.options.arrivals_attack)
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


def kill(table: AnyTable, victim: Combatant, cause: Cause, step: Step) -> AnyTable:
    """It dies, unless a militia dies in its place, which also ends the −1 Shots on it."""
    if victim.militia:
        lost, lone = victim.militia[-1], None
        table = discard(table, lost)
    elif spare := stand_ins(table, victim):
        lost, lone = spare[0].card, spare[0].id
        table = _remove(table, spare[0])
    else:
        return destroy(table, victim, cause, step)
    step.tell(events.MilitiaFell(*named(victim), lost, lone, **cause))
    return step.show(update(table, evolve(victim, militia=victim.militia[:-1], wounds=0)))


def destroy(table: AnyTable, victim: Combatant, cause: Cause, step: Step) -> AnyTable:
    """It leaves the field with all that it carries."""
    step.tell(events.Died(*named(victim), **cause, weapons=victim.weapons))
    table = step.show(_remove(table, victim))
    if table.rules.powers[victim.card].traits["returns"] and not victim.came_back:
        return _come_back(table, victim, step)
    return table


def _come_back(table: AnyTable, hero: Combatant, step: Step) -> AnyTable:
    """From the top of the discards. A view counts the cards in a hand, and a table has none."""
    seat = hero.owner
    cause = Cause(cause=hero.card, by=seat, source=hero.id, trigger="dies")
    step.tell(events.Returned(*named(hero), **cause))
    changes: dict[str, Any] = {"comebacks": (*table.comebacks, Comeback(seat, hero.card))}
    if isinstance(table, State):
        changes["hands"] = replaced(table.hands, seat, (*table.hands[seat], hero.card))
    elif isinstance(table, View):
        changes["hand_sizes"] = replaced(table.hand_sizes, seat, table.hand_sizes[seat] + 1)
    return step.show(evolve(table, discards=table.discards[:-1], **changes))


def _remove(table: AnyTable, gone: Combatant) -> AnyTable:
    rest = [combatant for combatant in table.combatants if combatant.id != gone.id]
    return evolve(table, combatants=tuple(rest), discards=table.discards + gone.cards)


def named(combatant: Combatant) -> tuple[int, str, int]:
    return combatant.owner, combatant.card, combatant.id

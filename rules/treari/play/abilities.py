"""When abilities happen, on every kind of card. What they do is in `effects`.

Nothing loops: an effect never makes a hero arrive, attack, block or win, and a hero that returns
from the discards does nothing on dying until the turn is over. Cards that draw one another
stop at `MOST_PLAYED`.
"""

from itertools import islice
from typing import cast

from rules.core.events import Step
from rules.core.values import evolve, replaced
from rules.treari import events
from rules.treari.cards import Ability, When
from rules.treari.play import field
from rules.treari.play.effects import Source, take_effect
from rules.treari.play.field import discard
from rules.treari.play.lives import still_in
from rules.treari.ruleset import Rules
from rules.treari.state import AnyTable, Combatant, State, Table

MOST_PLAYED = 20  # Actions and weapons with abilities, in one turn.
MOST_EVENTS_TOLD = 10  # Event cards in one move.
_NEVER_SKIPPED = (events.Drew, events.TurnBegan, events.EventsSkipped)


def choosing(rules: Rules, card: str) -> Ability | None:
    """The card's ability, if any, for which its player chooses somebody."""
    return next((one for one in rules.cards[card].abilities if one.whom == "chosen"), None)


def aimed_ability(table: Table) -> Ability | None:
    """That of the hero that has just arrived."""
    return choosing(table.rules, table.combatants[-1].card)


def candidates(table: Table) -> list[Combatant]:
    ability = aimed_ability(table)
    return within_reach(table, table.turn, ability) if ability else []


def within_reach(table: Table, seat: int, ability: Ability) -> list[Combatant]:
    """Whom a player may choose: their own side for something good, and a rival's for harm."""
    side = [one for one in table.combatants if (one.owner == seat) == ability.nature.helps]
    return [one for one in side if ability.what != "stun" or field.can_be_stunned(table.rules, one)]


def on_play(table: AnyTable, when: When, source: Source, step: Step) -> AnyTable:
    """An action is played, or a weapon is attached."""
    table, since = evolve(table, played=table.played + 1), len(step.events)
    return settle(_set_off(table, when, source, step), since, step)


def on_arrival(table: AnyTable, chosen: int | None, step: Step) -> AnyTable:
    hero, since = table.combatants[-1], len(step.events)
    table = _set_off(table, "arrives", Source(hero.owner, hero.card, hero.id, chosen), step)
    return settle(table, since, step)


def on_event(table: AnyTable, seat: int, card: str, step: Step) -> AnyTable:
    return _set_off(table, "drawn", Source(seat, card), step)


def on_turn(table: AnyTable, step: Step) -> AnyTable:
    if table.rules.act_on_field:
        for hero in field.field_of(table, table.turn):
            table = _if_on_field(table, "turn", hero.id, None, None, step)
    return table


def on_launch(table: AnyTable, step: Step) -> AnyTable:
    if not table.rules.act_on_field:
        return table
    attack, since = table.under_way, len(step.events)
    for charge in attack.charges:
        table = _if_on_field(table, "attacks", charge.attacker, charge.target, attack.rival, step)
        table = _if_on_field(table, "defends", charge.target, charge.attacker, table.turn, step)
    return settle(table, since, step)


def on_block(table: AnyTable, blocker: Combatant, attacker: Combatant, step: Step) -> AnyTable:
    if not table.rules.act_on_field:
        return table
    since = len(step.events)
    source = Source(blocker.owner, blocker.card, blocker.id, attacker.id, attacker.owner)
    table = _with_weapons(table, "blocks", source, blocker.weapons, step)
    table = _with_weapons(table, "defends", source, blocker.weapons, step)
    return settle(table, since, step)


def after_attack(table: AnyTable, result: events.Forecast, since: int, step: Step) -> AnyTable:
    if not table.rules.act_on_field:
        return table
    for combat in (clash.combat for clash in result.clashes if clash.combat):
        for side, other in ((combat.attacker, combat.defender), (combat.defender, combat.attacker)):
            if side.fate == "survives":
                table = _if_on_field(
                    table, "wins", side.combatant, other.combatant, other.owner, step
                )
    return settle(table, since, step)


def settle(table: AnyTable, since: int, step: Step) -> AnyTable:
    """Follow up what has happened from that event on, and whatever that brings in its turn: the
    draws that are owed, and the abilities of the dead. A preview has no deck, and draws nothing."""
    told = step.events
    for event in islice(told, since, None):  # The list grows as it is read.
        if type(event) is events.Scouted and isinstance(table, State):
            table = cast(AnyTable, draw(table, event.seat, event.cards, step))
        elif type(event) is events.Died and _has_last_word(table, event):
            source = Source(event.seat, event.card, event.combatant)
            table = _with_weapons(table, "dies", source, event.weapons, step)
    if len(told) > MOST_EVENTS_TOLD:
        _abridge(table, step)
    return table


def _has_last_word(table: Table, death: events.Died) -> bool:
    has_one = not table.rules.act_on_field.isdisjoint((death.card, *death.weapons))
    return has_one and table.lives[death.seat] > 0 and death.combatant not in table.returned


def _if_on_field(
    table: AnyTable,
    when: When,
    wanted: int | None,
    other: int | None,
    rival: int | None,
    step: Step,
) -> AnyTable:
    hero = field.find(table, wanted)
    if hero is None:
        return table
    source = Source(hero.owner, hero.card, hero.id, other, rival)
    return _with_weapons(table, when, source, hero.weapons, step)


def _with_weapons(
    table: AnyTable, when: When, source: Source, weapons: tuple[str, ...], step: Step
) -> AnyTable:
    table = _set_off(table, when, source, step)
    for weapon in weapons:
        table = _set_off(table, when, source._replace(card=weapon), step)
    return table


def _set_off(table: AnyTable, when: When, source: Source, step: Step) -> AnyTable:
    for ability in table.rules.triggers[when].get(source.card, ()):
        table = take_effect(table, ability, source, step)
    return table


def draw(state: State, seat: int, count: int, step: Step) -> State:
    """Draw `count` cards to keep, or as many as there are. An event is applied and not counted."""
    event_cards = state.rules.event_cards
    while count > 0:
        if event_cards.issuperset(state.deck) and event_cards.issuperset(state.discards):
            break
        if not state.deck:
            step.tell(events.Reshuffled(len(state.discards)))
            state = step.show(evolve(state, deck=step.shuffled(state.discards), discards=()))
        deck, card = state.deck[:-1], state.deck[-1]
        if card in event_cards:
            step.tell(events.EventDrawn(seat, card))
            state = discard(on_event(step.show(evolve(state, deck=deck)), seat, card, step), card)
        else:
            step.tell(events.Drew(seat, card))
            hands = replaced(state.hands, seat, (*state.hands[seat], card))
            state = evolve(state, deck=deck, hands=hands)
            count -= 1
    return state


def refill(state: State, step: Step) -> State:
    size = state.rules.options.refill_to
    for seat in still_in(state, state.turn):
        if len(state.hands[seat]) < size:
            state = draw(state, seat, size - len(state.hands[seat]), step)
    return state


def _abridge(table: Table, step: Step) -> None:
    """Sum up a very long run of event cards, or a deck full of them would swell the log and the
    save without limit."""
    told = step.events
    drawn = [index for index, event in enumerate(told) if isinstance(event, events.EventDrawn)]
    if skipped := drawn[MOST_EVENTS_TOLD:]:
        kept = [one for one in told[skipped[0] :] if isinstance(one, _NEVER_SKIPPED)]
        told[skipped[0] :] = [events.EventsSkipped(len(skipped), table.lives), *kept]
        step.shown = [(told_by, shown) for told_by, shown in step.shown if told_by <= skipped[0]]
        step.show(table)

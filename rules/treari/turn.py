"""What only the turn's player does: field and equip combatants, and end the turn."""

from rules.core.events import Step
from rules.core.state import at_lap_limit
from rules.core.values import evolve
from rules.treari import events, field
from rules.treari.actions import Deploy, EndTurn, Equip, Stun
from rules.treari.drawing import draw, refill
from rules.treari.lives import heal, hurt, still_in
from rules.treari.state import AnyTable, Combatant, State, Table


def deploy(state: State, action: Deploy, step: Step) -> State:
    state = arrive(state, action, step)
    if cards := state.rules.ability(action.card, "draw"):
        step.tell(events.Scouted(state.turn, action.card, state.combatants[-1].id, cards))
        return draw(state, state.turn, cards, step)
    return state


def arrive(table: AnyTable, action: Deploy, step: Step) -> AnyTable:
    """All of an arrival that the table can foresee, which leaves out a draw."""
    seat, card, ability = table.turn, action.card, table.rules.abilities[action.card]
    step.tell(events.deployed(seat, card, table.next_id))
    table = evolve(field.enter(table, seat, card), deployed=table.deployed + 1)
    if "heal" in ability:
        table = heal(table, seat, ability["heal"], card, step)
    elif "drain" in ability:
        for rival in still_in(table, seat)[1:]:
            table = hurt(table, rival, ability["drain"], card, step)
    elif "recruit" in ability:
        table = _recruit(table, table.combatants[-1], step)
    elif "stun" in ability and stunnable_rivals(table):
        table = evolve(table, phase="stun")
    return table


def stunnable_rivals(table: Table) -> list[Combatant]:
    return [
        combatant
        for combatant in table.combatants
        if combatant.owner != table.turn and field.can_be_stunned(table.rules, combatant)
    ]


def stun(table: AnyTable, action: Stun, step: Step) -> AnyTable:
    return evolve(field.stun(table, field.get(table, action.target), step), phase="main")


def equip(table: AnyTable, action: Equip, step: Step) -> AnyTable:
    bearer, gear = field.get(table, action.target), action.card
    if table.rules.kinds[gear] == "militia":
        bearer = evolve(bearer, militia=(*bearer.militia, gear))
    else:
        bearer = evolve(bearer, weapons=(*bearer.weapons, gear))
    strength = field.strength(table.rules, bearer)
    step.tell(events.Equipped(bearer.owner, bearer.card, bearer.id, gear, strength))
    return field.update(table, bearer)


def end(state: State, action: EndTurn, step: Step) -> State:
    step.tell(events.turn_ended(state.turn))
    state = _wear_off(state)
    following = still_in(state, state.turn)[1]
    lap = state.lap + (following < state.turn)
    if lap > state.last_lap:
        return evolve(state, actor=None, outcome=at_lap_limit(state.lives, range(state.seats)))
    state = refill(state, step)
    step.tell(events.turn_began(following, lap))
    state = evolve(state, turn=following, actor=following, lap=lap, deployed=0, attacked=False)
    return draw(state, following, _opening_draw(state), step)


def _opening_draw(table: Table) -> int:
    """A first turn has none, unless the rule set makes up to the last seat for its wait."""
    options = table.rules.options
    if table.lap > 1:
        return options.turn_draw
    return options.last_seat_draw if table.turn == table.seats - 1 else 0


def _recruit(table: AnyTable, hero: Combatant, step: Step) -> AnyTable:
    table, militia = field.salvage(table, "militia")
    if militia is None:
        return table
    step.tell(events.Recruited(hero.owner, hero.card, hero.id, militia))
    return field.update(table, evolve(hero, militia=(militia,)))


def _wear_off(state: State) -> State:
    """Shots end with any turn, and a stun with its owner's."""
    for combatant in state.combatants:
        if combatant.stunned or combatant.boost or combatant.wounds:
            stunned = combatant.stunned and combatant.owner != state.turn
            state = field.update(state, evolve(combatant, boost=0, wounds=0, stunned=stunned))
    return state

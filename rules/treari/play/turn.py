"""A turn: fielding and equipping combatants, its end, and who plays next.

A fallen player's turn is to choose which event strikes the planet. However many they are, they
pass one omen along, so that the living are not buried in events.
"""

from rules.core.events import Step
from rules.core.state import at_lap_limit
from rules.core.values import evolve, without
from rules.treari import events
from rules.treari.actions import Aim, ChooseOmen, Deploy, EndTurn, Equip
from rules.treari.play import abilities, field
from rules.treari.play.abilities import draw, refill
from rules.treari.play.effects import Source
from rules.treari.play.lives import still_in
from rules.treari.state import AnyTable, Comeback, State, Table

ON_OFFER = 2  # Omens.


def deploy(table: AnyTable, action: Deploy, step: Step) -> AnyTable:
    step.tell(events.Deployed(table.turn, action.card, table.next_id))
    table = evolve(field.enter(table, table.turn, action.card), deployed=table.deployed + 1)
    if table.comebacks and (comeback := Comeback(table.turn, action.card)) in table.comebacks:
        table = field.update(table, evolve(table.combatants[-1], came_back=True))
        table = evolve(table, comebacks=without(table.comebacks, comeback))
    step.show(table)
    if action.card not in table.rules.triggers["arrives"]:
        return table
    if abilities.candidates(table):
        return evolve(table, phase="aim")
    return abilities.on_arrival(table, None, step)


def aim(table: AnyTable, action: Aim, step: Step) -> AnyTable:
    return abilities.on_arrival(evolve(table, phase="main"), action.target, step)


def equip(table: AnyTable, action: Equip, step: Step) -> AnyTable:
    bearer, gear = field.get(table, action.target), action.card
    if table.rules.kinds[gear] == "militia":
        bearer = evolve(bearer, militia=(*bearer.militia, gear))
    else:
        bearer = evolve(bearer, weapons=(*bearer.weapons, gear))
    strength = field.strength(table.rules, bearer)
    step.tell(events.Equipped(*field.named(bearer), gear, strength))
    table = step.show(field.update(table, bearer))
    if gear not in table.rules.with_abilities:
        return table
    return abilities.on_play(table, "arrives", Source(bearer.owner, gear, bearer.id), step)


def end_turn(state: State, action: EndTurn, step: Step) -> State:
    step.tell(events.TurnEnded(state.turn))
    return _pass_turn(_wear_off(state), step)


def choose_omen(state: State, action: ChooseOmen, step: Step) -> State:
    return _pass_turn(_wear_off(chosen_omen(state, action, step)), step)


def next_to_play(table: Table) -> int:
    """The fallen keep their place in the lap."""
    seats = still_in(table, table.turn + 1)[0], *table.fallen
    return min(seats, key=lambda seat: (seat - table.turn - 1) % table.seats)


def _pass_turn(state: State, step: Step) -> State:
    following, since = next_to_play(state), len(step.events)
    lap = state.lap + 1 if following < state.turn else state.lap
    if lap > state.last_lap:
        outcome = at_lap_limit(state.lives, range(state.seats))
        return evolve(state, phase="main", actor=None, outcome=outcome)
    state = refill(state, step)
    if not state.rules.options.arrivals_attack:
        ready = [evolve(combatant, waiting=False) for combatant in state.combatants]
        state = evolve(state, combatants=tuple(ready))
    if following in state.fallen:
        return _offer_omens(_hand_over(abilities.settle(state, since, step), following, lap), step)
    step.tell(events.TurnBegan(following, lap))
    state = step.show(_hand_over(state, following, lap))
    state = draw(state, following, _opening_draw(state), step)
    return abilities.settle(abilities.on_turn(state, step), since, step)


def _hand_over(state: State, seat: int, lap: int) -> State:
    return evolve(state, phase="main", turn=seat, actor=seat, lap=lap, deployed=0, attacked=False)


def _opening_draw(table: Table) -> int:
    """A first turn has none, unless the rule set makes up to the last seat for its wait."""
    options = table.rules.options
    if table.lap > 1:
        return options.turn_draw
    return options.last_seat_draw if table.turn == table.seats - 1 else 0


def _wear_off(state: State) -> State:
    """Shots end with any turn, and a stun with its owner's."""
    for combatant in state.combatants:
        if combatant.stunned or combatant.boost or combatant.wounds:
            stunned = combatant.stunned and combatant.owner != state.turn
            state = field.update(state, evolve(combatant, boost=0, wounds=0, stunned=stunned))
    return evolve(state, returned=(), played=0) if state.returned or state.played else state


def _offer_omens(table: AnyTable, step: Step) -> AnyTable:
    """New omens join the one that looms, if any. No card moves: they only name an event."""
    omens = table.omens
    while len(omens) < ON_OFFER:
        omens += (step.pick(without(table.rules.omens, *omens)),)
    step.tell(events.OmensRose(table.turn, omens))
    return step.show(evolve(table, phase="omen", omens=omens))


def strikes_now(table: Table) -> bool:
    """Whether the fallen player who is choosing is this lap's last."""
    return table.turn == max(table.fallen)


def chosen_omen(table: AnyTable, action: ChooseOmen, step: Step) -> AnyTable:
    strikes = strikes_now(table)
    step.tell(events.OmenChosen(table.turn, action.card, strikes))
    table = step.show(evolve(table, omens=() if strikes else (action.card,)))
    return strike_omen(table, action.card, step) if strikes else table


def strike_omen(table: AnyTable, omen: str, step: Step) -> AnyTable:
    since = len(step.events)
    return abilities.settle(abilities.on_event(table, table.turn, omen, step), since, step)

"""A turn: fielding and equipping combatants, its end, and going on when a player leaves."""

from rules.core.events import Step
from rules.core.state import at_lap_limit
from rules.core.values import evolve
from rules.treari import events
from rules.treari.actions import END_TURN, Aim, Deploy, EndTurn, Equip
from rules.treari.play import abilities, answers, field
from rules.treari.play.abilities import draw, refill
from rules.treari.play.lives import put_out, still_in
from rules.treari.state import AnyTable, State, Table


def deploy(table: AnyTable, action: Deploy, step: Step) -> AnyTable:
    step.tell(events.Deployed(table.turn, action.card, table.next_id))
    table = evolve(field.enter(table, table.turn, action.card), deployed=table.deployed + 1)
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
    step.tell(events.Equipped(bearer.owner, bearer.card, bearer.id, gear, strength))
    return field.update(table, bearer)


def end(state: State, action: EndTurn, step: Step) -> State:
    step.tell(events.TurnEnded(state.turn))
    state, since = _wear_off(state), len(step.events)
    following = still_in(state, state.turn + 1)[0]
    lap = state.lap + 1 if following < state.turn else state.lap
    if lap > state.last_lap:
        return evolve(state, actor=None, outcome=at_lap_limit(state.lives, range(state.seats)))
    state = refill(state, step)
    if not state.rules.options.arrivals_attack:
        ready = [evolve(combatant, waiting=False) for combatant in state.combatants]
        state = evolve(state, combatants=tuple(ready))
    step.tell(events.TurnBegan(following, lap))
    state = evolve(state, turn=following, actor=following, lap=lap, deployed=0, attacked=False)
    state = draw(step.show(state), following, _opening_draw(state), step)
    return abilities.settle(abilities.on_turn(state, step), since, step)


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
    return evolve(state, returned=()) if state.returned else state


def concede(state: State, seat: int, step: Step) -> State:
    step.tell(events.Withdrew(seat, state.hands[seat]))
    state = step.show(put_out(state, seat))
    if state.outcome:
        return evolve(_at_rest(state), actor=None)
    if seat == state.turn:
        return end(_at_rest(state), END_TURN, step)
    if state.phase == "aim" and not abilities.candidates(state):
        return abilities.on_arrival(evolve(state, phase="main"), None, step)
    if state.attack and state.attack.rival == seat:
        # An attack that was not launched yet is not spent.
        state = evolve(state, attack=None, attacked=state.phase != "send")
        if not state.threat:
            return _at_rest(state)
    return _ask_on(state, seat, step)


def _ask_on(state: State, gone: int, step: Step) -> State:
    threat = state.threat
    if threat and (threat.seat == gone or not field.find(state, threat.target)):
        return answers.ask_next(evolve(state, threat=None), threat.seat, step)
    if state.phase == "call-off" and not answers.block_stands(state):
        return answers.ask_next(state, gone, step)
    if state.to_ask:
        return answers.ask_the_rest(state, tuple(one for one in state.to_ask if one != gone), step)
    return state


def _at_rest(state: State) -> State:
    return evolve(state, phase="main", actor=state.turn, attack=None, threat=None, to_ask=())

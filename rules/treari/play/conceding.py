"""A player leaves the match, and whatever was under way goes on without them."""

from rules.core.events import Step
from rules.core.values import evolve
from rules.treari import events
from rules.treari.actions import END_TURN
from rules.treari.play import abilities, answers, field, turn
from rules.treari.play.lives import put_out
from rules.treari.state import State


def concede(state: State, seat: int, step: Step) -> State:
    step.tell(events.Withdrew(seat, state.hands[seat]))
    state = step.show(put_out(state, seat))
    if state.outcome:
        return evolve(_at_rest(state), actor=None)
    if seat == state.turn:
        return turn.end(_at_rest(state), END_TURN, step)
    if state.phase == "stun" and not abilities.candidates(state):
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

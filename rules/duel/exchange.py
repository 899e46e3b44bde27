"""The opening of an exchange: the attack and its answer."""

from rules.core.events import Step
from rules.core.values import evolve, reused
from rules.duel import events, roles
from rules.duel.actions import Attack, Defend
from rules.duel.state import Exchange, State, under_way

_opened = reused(Exchange)


def open_with(state: State, attack: Attack, step: Step) -> State:
    assert state.actor is not None
    step.tell(events.attacked(attack.part, state.actor, attack.rival))
    exchange = _opened(state.actor, attack.rival, attack.part)
    return evolve(state, phase="answer", actor=attack.rival, exchange=exchange)


def answer(state: State, move: Attack | Defend, step: Step) -> State:
    seat, exchange = under_way(state)
    if type(move) is Attack:
        step.tell(events.countered(move.part, seat, move.rival))
    else:
        step.tell(events.defended(move.part, seat))
    return roles.offer(evolve(state, exchange=answered(exchange, move)), step)


def answered(exchange: Exchange, move: Attack | Defend) -> Exchange:
    if type(move) is Attack:
        return evolve(exchange, counter=move.part)
    return evolve(exchange, defended=True)

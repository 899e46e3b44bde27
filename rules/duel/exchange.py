"""The opening of an exchange: the attack and its answer."""

from rules.core.events import Step
from rules.core.values import evolve
from rules.duel import roles
from rules.duel.actions import Attack, Defend
from rules.duel.events import Attacked, Countered, Defended
from rules.duel.state import Exchange, State, under_way


def open_with(state: State, attack: Attack, step: Step) -> State:
    assert state.actor is not None
    step.tell(Attacked(attack.part, state.actor, attack.rival))
    exchange = Exchange(state.actor, attack.rival, attack.part)
    return evolve(state, phase="answer", actor=attack.rival, exchange=exchange)


def answer(state: State, move: Attack | Defend, step: Step) -> State:
    seat, exchange = under_way(state)
    if type(move) is Attack:
        step.tell(Countered(move.part, seat, move.rival))
    else:
        step.tell(Defended(move.part, seat))
    return roles.offer(evolve(state, exchange=answered(exchange, move)), step)


def answered(exchange: Exchange, move: Attack | Defend) -> Exchange:
    if type(move) is Attack:
        return evolve(exchange, counter=move.part)
    return evolve(exchange, defended=True)

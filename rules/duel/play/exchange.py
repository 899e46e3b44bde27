"""An exchange up to the reckoning: the attack and its answers (D4 to D7)."""

from rules.core.events import Step
from rules.core.values import evolve
from rules.duel.actions import Attack, Defend, FightAction, PressOn
from rules.duel.events import Attacked, CounterDefended, Countered, Defended, PressedOn
from rules.duel.play import roles, turns
from rules.duel.ruleset import Options
from rules.duel.state import Exchange, State, under_way


def attack(state: State, action: Attack, step: Step) -> State:
    assert state.actor is not None
    step.tell(Attacked(action.part, state.actor, action.rival))
    exchange = Exchange(state.actor, action.rival, action.part)
    return evolve(state, phase="answer", actor=action.rival, exchange=exchange)


def defend(state: State, action: Defend, step: Step) -> State:
    seat, exchange = under_way(state)
    step.tell(Defended(action.part, seat, exchange.attacker))
    return _go_on(state, answered(exchange, action), step)


def counter_attack(state: State, action: Attack, step: Step) -> State:
    seat, exchange = under_way(state)
    step.tell(Countered(action.part, seat, action.rival))
    exchange = answered(exchange, action)
    if state.rules.options.counters_answered:
        return evolve(state, phase="counter", actor=exchange.attacker, exchange=exchange)
    return _go_on(state, exchange, step)


def defend_counter(state: State, action: Defend, step: Step) -> State:
    seat, exchange = under_way(state)
    step.tell(CounterDefended(action.part, seat, exchange.rival))
    return _go_on(state, answered(exchange, action), step)


def press_on(state: State, action: PressOn, step: Step) -> State:
    seat, exchange = under_way(state)
    step.tell(PressedOn(exchange.part, seat, exchange.rival))
    return _go_on(state, exchange, step)


def answered(exchange: Exchange, answer: FightAction) -> Exchange:
    """After the rival's answer to the attack, or the attacker's to a counter-attack."""
    if type(answer) is Attack:
        return evolve(exchange, counter=answer.part)
    if exchange.counter is None:
        return evolve(exchange, defended=True)
    return evolve(exchange, counter_defended=type(answer) is Defend)


def has_reckoning(options: Options, exchange: Exchange) -> bool:
    return options.reckoning == "always" or bool(exchange.in_air)


def _go_on(state: State, exchange: Exchange, step: Step) -> State:
    if has_reckoning(state.rules.options, exchange):
        return roles.offer(evolve(state, exchange=exchange), step)
    return turns.end_exchange(state, state.bodies)

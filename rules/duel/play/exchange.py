"""An exchange up to the reckoning: the attack and its answers (D4 to D7, D26 to D28)."""

from rules.core.events import Step
from rules.core.phrase import Phrase, say
from rules.core.values import evolve
from rules.duel.actions import Attack, Defend, FightAction, PressOn
from rules.duel.events import Attacked, CounterDefended, Countered, Defended, PressedOn, Unanswered
from rules.duel.play import roles, turns
from rules.duel.play.bodies import land
from rules.duel.ruleset import Options
from rules.duel.state import NEIGHBOURS, Exchange, Part, State, Table, the, under_way


def attack(state: State, action: Attack, step: Step) -> State:
    assert state.actor is not None
    step.tell(Attacked(action.part, state.actor, action.rival))
    exchange = Exchange(state.actor, action.rival, action.part)
    if can_be_answered(state, exchange):
        return evolve(state, phase="answer", actor=action.rival, exchange=exchange)
    state = step.show(evolve(state, exchange=exchange))
    step.tell(Unanswered(action.part, action.rival))
    bodies, landings = land(state.bodies, exchange.in_air)
    state = step.show(turns.rested(state, action.rival))
    return turns.settle(state, bodies, landings, step)


def can_be_answered(table: Table, exchange: Exchange) -> bool:
    if not table.rules.options.short_reach or why_not_defend(table, exchange) is None:
        return True
    return bool(counter_targets(table, exchange))


def why_not_defend(table: Table, exchange: Exchange) -> Phrase | None:
    if exchange.rival in table.winded:
        return say("duel-illegal-winded")
    if table.rules.options.defence_needs_neighbour and not unhit_beside(
        table, exchange.rival, exchange.part
    ):
        return say("duel-illegal-cut-off", part=the(exchange.part))
    return None


def counter_targets(table: Table, exchange: Exchange) -> tuple[Part, ...]:
    if table.rules.options.short_reach:
        return unhit_beside(table, exchange.attacker, exchange.part)
    return table.bodies[exchange.attacker].unhit


def unhit_beside(table: Table, seat: int, part: Part) -> tuple[Part, ...]:
    return tuple(each for each in NEIGHBOURS[part] if each in table.bodies[seat].unhit)


def defend(state: State, action: Defend, step: Step) -> State:
    seat, exchange = under_way(state)
    step.tell(Defended(action.part, seat, exchange.attacker))
    if state.rules.options.defence_tires:
        state = evolve(state, winded=tuple(sorted((*state.winded, seat))))
    return _go_on(state, answered(exchange, action), step)


def counter_attack(state: State, action: Attack, step: Step) -> State:
    seat, exchange = under_way(state)
    step.tell(Countered(action.part, seat, action.rival))
    state, exchange = turns.rested(state, seat), answered(exchange, action)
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
    state = step.show(evolve(state, exchange=exchange))
    if has_reckoning(state.rules.options, exchange):
        return roles.offer(state, step)
    return turns.end_exchange(state, state.bodies)

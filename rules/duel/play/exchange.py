"""The duellists' moves: the attack, its answers and the extra turn (D4 to D12, D26 to D28)."""

from collections.abc import Sequence

from rules.core.events import Step
from rules.core.phrase import Phrase, say
from rules.core.values import evolve, replaced
from rules.duel.actions import Attack, Defend, FightAction, PressOn
from rules.duel.events import (
    Attacked,
    AttackedAgain,
    CounterDefended,
    Countered,
    Defended,
    Guarded,
    Healed,
    Landed,
    PressedOn,
    Unanswered,
)
from rules.duel.play import blows, reckoning
from rules.duel.play.blows import guarded, healed, land
from rules.duel.ruleset import Options
from rules.duel.state import NEIGHBOURS, Blow, Body, Exchange, Part, State, Table, the


def attack(state: State, action: Attack, step: Step) -> State:
    step.tell(Attacked(action.part, state.me, action.rival))
    exchange = Exchange(state.me, action.rival, action.part)
    if can_be_answered(state, exchange):
        return evolve(state, phase="answer", actor=action.rival, exchange=exchange)
    state = step.show(evolve(state, exchange=exchange))
    step.tell(Unanswered(action.part, action.rival))
    bodies, landings = land(state.bodies, exchange.in_air)
    state = step.show(blows.rested(state, action.rival))
    return blows.settle(state, bodies, landings, step)


def can_be_answered(table: Table, exchange: Exchange) -> bool:
    if not table.rules.options.short_reach or why_not_defend(table, exchange) is None:
        return True
    return bool(counter_targets(table, exchange))


def why_not_defend(table: Table, exchange: Exchange) -> Phrase | None:
    if exchange.rival in table.winded:
        return say("duel-illegal-winded")
    needs_neighbour = table.rules.options.defence_needs_neighbour
    if needs_neighbour and not _unhit_beside(table, exchange.rival, exchange.part):
        return say("duel-illegal-cut-off", part=the(exchange.part))
    return None


def counter_targets(table: Table, exchange: Exchange) -> tuple[Part, ...]:
    if table.rules.options.short_reach:
        return _unhit_beside(table, exchange.attacker, exchange.part)
    return table.bodies[exchange.attacker].unhit


def _unhit_beside(table: Table, seat: int, part: Part) -> tuple[Part, ...]:
    return tuple(each for each in NEIGHBOURS[part] if each in table.bodies[seat].unhit)


def defend(state: State, action: Defend, step: Step) -> State:
    seat, exchange = state.me, state.under_way
    step.tell(Defended(action.part, seat, exchange.attacker))
    if state.rules.options.defence_tires:
        state = evolve(state, winded=tuple(sorted((*state.winded, seat))))
    return _go_on(state, answered(exchange, action), step)


def counter_attack(state: State, action: Attack, step: Step) -> State:
    seat, exchange = state.me, state.under_way
    step.tell(Countered(action.part, seat, action.rival))
    state, exchange = blows.rested(state, seat), answered(exchange, action)
    if state.rules.options.counters_answered:
        return evolve(state, phase="counter", actor=exchange.attacker, exchange=exchange)
    return _go_on(state, exchange, step)


def defend_counter(state: State, action: Defend, step: Step) -> State:
    seat, exchange = state.me, state.under_way
    step.tell(CounterDefended(action.part, seat, exchange.rival))
    return _go_on(state, answered(exchange, action), step)


def press_on(state: State, action: PressOn, step: Step) -> State:
    seat, exchange = state.me, state.under_way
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
        return reckoning.offer(state, step)
    return blows.end_exchange(state, state.bodies)


def spend(state: State, action: Attack | Defend, step: Step) -> State:
    seat, exchange, options = state.me, state.under_way, state.rules.options
    bodies, landings = resolve(options, state.bodies, exchange, seat, action)
    if type(action) is Attack:
        step.tell(AttackedAgain(action.part, seat, action.rival))
    elif options.extra_defence == "heal":
        step.tell(Healed(action.part, seat))
    else:
        step.tell(Guarded(action.part, seat, _spared(state, exchange, seat, bodies)))
    if type(action) is Defend:
        state = evolve(state, bodies=_defended(options, state.bodies, seat, action))
    return blows.settle(step.show(state), bodies, landings, step)


def _defended(
    options: Options, bodies: Sequence[Body], seat: int, action: Defend
) -> tuple[Body, ...]:
    defend = healed if options.extra_defence == "heal" else guarded
    return replaced(tuple(bodies), seat, defend(bodies[seat], action.part))


def _spared(state: State, exchange: Exchange, seat: int, after: Sequence[Body]) -> int | None:
    """The rival, if an attack would have safely killed them and so given them a role."""
    rival, options = exchange.other(seat), state.rules.options
    if len(after[rival].unhit) != 1 or len(state.living) < 3 or options.roles != "players":
        return None
    finish = Attack(rival=rival, part=after[rival].unhit[0])
    instead, _ = resolve(options, state.bodies, exchange, seat, finish)
    return rival if instead[seat].alive and not instead[rival].alive else None


def resolve(
    options: Options, bodies: Sequence[Body], exchange: Exchange, seat: int, action: Attack | Defend
) -> tuple[tuple[Body, ...], list[Landed]]:
    """The bodies once `seat` has spent the extra turn on `action`, and how each attack lands."""
    if isinstance(action, Attack):
        extra = Blow(seat, action.rival, action.part, options.extra_attack_pierces)
        return land(bodies, (*exchange.in_air, extra))
    after, landings = land(_defended(options, bodies, seat, action), exchange.in_air)
    if options.extra_defence == "block":  # It does not outlast a blow that came too late.
        after = replaced(after, seat, evolve(after[seat], guards=()))
    return after, landings

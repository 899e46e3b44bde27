"""The invariants of a state, which an edited save may break."""

from collections.abc import Iterator
from typing import get_args

from rules.duel.play.arithmetic import calculate, why_not_numbers, why_not_pieces
from rules.duel.play.exchange import can_be_answered, has_reckoning
from rules.duel.play.reckoning import onlookers
from rules.duel.state import PARTS, ROLES, Exchange, PhaseName, State

_PHASES: tuple[PhaseName, ...] = get_args(PhaseName)


def broken_invariants(state: State) -> Iterator[str]:
    yield from _bodies(state)
    yield from _bouts(state)
    yield from _phase(state)
    if state.exchange:
        yield from _exchange(state, state.exchange)
    yield from _roles(state)
    yield from _reckoning(state)
    if state.actor is not None and state.actor not in _may_act(state):
        yield "it is another seat's turn"


def _bodies(state: State) -> Iterator[str]:
    if len(state.bodies) != state.seats:
        yield "a seat is missing"
    for body in state.bodies:
        if body.unhit != tuple(part for part in PARTS if part in body.unhit):
            yield "a body's parts are repeated or out of order"
        if body.guards != tuple(part for part in body.unhit if part in body.guards):
            yield "a guard is misplaced"
        if body.alive + body.conceded + (body.killer is not None) != 1:
            yield "a player is either alive, or has a killer, or has conceded"
    if state.actor is not None and len(state.living) < 2:
        yield "nobody is left to fight"
    options = state.rules.options
    if state.winded != tuple(sorted(set(state.winded))) or (
        state.winded and not options.defence_tires
    ):
        yield "somebody is winded who cannot be"
    if options.extra_defence == "block" and any(body.guards for body in state.bodies):
        yield "a block has outlasted its exchange"


def _bouts(state: State) -> Iterator[str]:
    most = state.bouts_to_win if state.outcome else state.bouts_to_win - 1
    if state.bouts and state.bouts_to_win == 1:
        yield "this match is not played in bouts"
    elif any(state.bouts.count(seat) > most for seat in state.bouts):
        yield "the bouts have gone on past the winning one"


def _phase(state: State) -> Iterator[str]:
    if len(state.roles) != len(ROLES):
        yield "a role is missing"
    if state.exchanges < 0:
        yield "the count of exchanges is negative"
    if state.actor is None and state.phase != "attack":
        yield "the match ended in the middle of an exchange"
    held_and_due = (
        (state.exchange, _reached(state, "answer")),
        (state.choosers, state.phase == "roles"),
        (state.problem, _reached(state, "resolo")),
        (state.calculation, _reached(state, "extra")),
    )
    if any(bool(held) != due for held, due in held_and_due):
        yield "the phase and its data differ"
    if state.whispered and (state.phase != "enigma" or state.holder("alma-fria") is None):
        yield "the numbers are hidden out of turn"


def _exchange(state: State, exchange: Exchange) -> Iterator[str]:
    attacker, rival = state.bodies[exchange.attacker], state.bodies[exchange.rival]
    if exchange.attacker == exchange.rival or not attacker.alive:
        yield "these two cannot duel"
    if exchange.part not in rival.unhit or exchange.counter not in (None, *attacker.unhit):
        yield "a part that is hit is under attack"
    if exchange.defended + (exchange.counter is not None) != _reached(state, "counter"):
        yield "the phase and the answer differ"
    options, answering = state.rules.options, state.phase == "counter"
    answerable = options.counters_answered and exchange.counter is not None
    if answering + exchange.counter_defended > answerable:
        yield "there is no counter-attack to answer"
    if state.phase == "answer" and not can_be_answered(state, exchange):
        yield "the attack has no answer"
    if not has_reckoning(options, exchange):
        yield "a defence should have ended the exchange"


def _roles(state: State) -> Iterator[str]:
    allowed = onlookers(state) if _reached(state, "roles") else ()
    involved = [seat for seat in (*state.roles, *state.choosers) if seat is not None]
    if len(set(involved)) != len(involved) or not set(involved) <= set(allowed):
        yield "a seat cannot take that role"


def _reckoning(state: State) -> Iterator[str]:
    options, problem, calculation = state.rules.options, state.problem, state.calculation
    numbers = problem.numbers if problem else state.whispered
    if numbers and why_not_numbers(numbers, options.numbers_above, options.most_digits):
        yield "Alma fría's numbers are out of range"
    if problem and calculation:
        if why_not_pieces(problem, calculation.pieces, options.reorder_digits):
            yield "Resolo's pieces do not fit the numbers"
        elif calculation != calculate(problem.operation, calculation.pieces):
            yield "Resolo's result is wrong"


def _may_act(state: State) -> tuple[int | None, ...]:
    if state.exchange is None:
        return tuple(state.living)
    by_phase: dict[PhaseName, tuple[int | None, ...]] = {
        "answer": (state.exchange.rival,),
        "counter": (state.exchange.attacker,),
        "roles": state.choosers[:1] if state.free_roles else (),
        **{role: (state.holder(role),) for role in ROLES},
        "extra": (state.exchange.attacker, state.exchange.rival),
    }
    return by_phase[state.phase]


def _reached(state: State, phase: PhaseName) -> bool:
    return _PHASES.index(state.phase) >= _PHASES.index(phase)

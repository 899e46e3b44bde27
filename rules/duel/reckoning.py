"""Alma fría, Enigma and Resolo speak in turn. Chance speaks for whoever says None."""

from rules.core.chance import Chance
from rules.core.events import Step
from rules.core.values import evolve
from rules.duel.arithmetic import OPERATIONS, PARITIES, Numbers, Operation, Pieces, calculate
from rules.duel.events import LeftToChance, Posed, Reckoned, SidesTossed, Whispered
from rules.duel.ruleset import Options
from rules.duel.splits import ready_splits
from rules.duel.state import ROLES, Problem, State, under_way


def begin(state: State, step: Step) -> State:
    alma_fria, _, _ = state.roles
    if alma_fria is not None:
        return evolve(state, phase="alma-fria", actor=alma_fria)
    return _ask_enigma(state, step)


def say_numbers(state: State, numbers: Numbers, step: Step) -> State:
    seat, _ = under_way(state)
    step.tell(Whispered(seat))
    return _ask_enigma(evolve(state, whispered=numbers), step)


def _ask_enigma(state: State, step: Step) -> State:
    _, enigma, _ = state.roles
    if enigma is not None:
        return evolve(state, phase="enigma", actor=enigma)
    return say_operation(state, None, step)


def say_operation(state: State, operation: Operation | None, step: Step) -> State:
    alma_fria, enigma, resolo = state.roles
    problem = _completed(state.whispered, operation, state.rules.options, step)
    step.tell(
        Posed(
            alma_fria if state.whispered else None,
            problem.numbers,
            enigma if operation else None,
            problem.operation,
        )
    )
    state = evolve(state, problem=problem, whispered=None)
    if resolo is not None:
        return evolve(state, phase="resolo", actor=resolo)
    return say_pieces(state, None, step)


def say_pieces(state: State, pieces: Pieces | None, step: Step) -> State:
    _, exchange = under_way(state)
    assert state.problem is not None
    resolo = state.holder("resolo") if pieces else None
    calculation = calculate(state.problem.operation, pieces or _tossed_pieces(state.problem, step))
    even = exchange.attacker
    if state.rules.options.sealed_sides:
        even = step.pick((exchange.attacker, exchange.rival))
        step.tell(SidesTossed(even))
    gainer = even if calculation.parity == "even" else exchange.other(even)
    step.tell(Reckoned(resolo, calculation, gainer))
    return evolve(state, phase="extra", actor=gainer, calculation=calculation)


def leave_to_chance(state: State, step: Step) -> State:
    seat, _ = under_way(state)
    role = ROLES[state.roles.index(seat)]
    step.tell(LeftToChance(seat, role))
    if role == "alma-fria":
        return _ask_enigma(state, step)
    return say_operation(state, None, step) if role == "enigma" else say_pieces(state, None, step)


def _completed(
    numbers: Numbers | None, operation: Operation | None, options: Options, chance: Chance
) -> Problem:
    """Fills in what was left to chance. A problem wholly its own can go either way."""
    sayable = range(options.numbers_above + 1, 10**options.chance_digits)
    while True:
        problem = Problem(
            numbers or (chance.pick(sayable), chance.pick(sayable)),
            operation or chance.pick(OPERATIONS),
        )
        if numbers or operation or len(ready_splits(problem.numbers, problem.operation)) > 1:
            return problem


def _tossed_pieces(problem: Problem, chance: Chance) -> Pieces:
    splits = ready_splits(problem.numbers, problem.operation)
    return splits.get(chance.pick(PARITIES)) or next(iter(splits.values()))

"""Who plays Alma fría, Enigma and Resolo, and their says, or else chance's (D13 to D22, D30)."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from itertools import permutations

from rules.core.chance import Chance
from rules.core.events import Event, Step
from rules.core.state import clockwise
from rules.core.values import evolve, replaced
from rules.duel.actions import (
    LeaveToChance,
    PickParity,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
from rules.duel.events import (
    LeftToChance,
    Posed,
    Reckoned,
    SidesTossed,
    StoodAside,
    TookRole,
    Voted,
    Whispered,
)
from rules.duel.play.arithmetic import calculate, ready_pieces
from rules.duel.ruleset import Options
from rules.duel.state import (
    NO_ROLES,
    OPERATIONS,
    PARITIES,
    ROLES,
    SIGN_VOTES,
    Calculation,
    Numbers,
    Operation,
    Parity,
    Pieces,
    Problem,
    Role,
    State,
    Table,
)


def onlookers(table: Table) -> tuple[int, ...]:
    """Who may take a role: the dead and then the living, both clockwise from the attacker."""
    if table.seats == 2 or table.rules.options.roles == "chance":
        return ()
    exchange, bodies = table.under_way, table.bodies
    dead: list[int] = []
    living: list[int] = []
    for seat in clockwise(exchange.attacker, table.seats)[1:]:
        if seat != exchange.rival and not bodies[seat].conceded:
            (living if bodies[seat].unhit else dead).append(seat)
    return *dead, *living


def offer(state: State, step: Step) -> State:
    if choosers := onlookers(state):
        return evolve(state, phase="roles", actor=choosers[0], choosers=choosers)
    return _begin(state, step)


def take_role(state: State, action: TakeRole, step: Step) -> State:
    step.tell(TookRole(state.me, action.role))
    roles = replaced(state.roles, ROLES.index(action.role), state.me)
    return ask_next(state, state.choosers[1:], roles, step)


def stand_aside(state: State, action: StandAside, step: Step) -> State:
    step.tell(StoodAside(state.me))
    return ask_next(state, state.choosers[1:], state.roles, step)


def ask_next(
    state: State, choosers: tuple[int, ...], roles: tuple[int | None, ...], step: Step
) -> State:
    if choosers and None in roles:
        return evolve(state, actor=choosers[0], choosers=choosers, roles=roles)
    return _begin(step.show(evolve(state, choosers=(), roles=roles)), step)


def suggest(
    table: Table, past: Iterable[Event], willing: Container[int] | None = None
) -> dict[Role, int]:
    """The free roles shared out among those still to choose, so that in time each plays all three.

    The dead come first, and then whoever has had fewest roles in `past`, the match's events. They
    get the roles that they have played least; among equals, the first of them gets Resolo.
    """
    played = Counter((event.role, event.seat) for event in past if isinstance(event, TookRole))

    def place_in_queue(seat: int) -> tuple[bool, int]:
        return table.bodies[seat].alive, sum(played[role, seat] for role in ROLES)

    free = table.free_roles[::-1]
    seats = [seat for seat in table.choosers if willing is None or seat in willing]
    queue = sorted(seats, key=place_in_queue)[: len(free)]
    lines = (dict(zip(roles, queue, strict=True)) for roles in permutations(free, len(queue)))
    return min(lines, key=lambda line: sum(played[pair] for pair in line.items()))


def choice_in(line: Mapping[Role, int | None], table: Table) -> TakeRole | StandAside:
    """What the actor says if the table has agreed on that line of roles."""
    for role in table.free_roles:
        if line.get(role) == table.actor:
            return TakeRole(role=role)
    return StandAside()


def _begin(state: State, step: Step) -> State:
    alma_fria, _, _ = state.roles
    if alma_fria is not None:
        return evolve(state, phase="alma-fria", actor=alma_fria)
    return _ask_enigma(state, step)


def say_numbers(state: State, action: SayNumbers, step: Step) -> State:
    step.tell(Whispered(state.me))
    return _ask_enigma(step.show(evolve(state, whispered=action.numbers)), step)


def vote_with_numbers(state: State, action: PickParity, step: Step) -> State:
    sayable = _sayable(state.rules.options)
    first = step.pick(sayable[(sayable.start + PARITIES.index(action.parity)) % 2 :: 2])
    return say_numbers(state, SayNumbers(numbers=(first, step.pick(sayable))), step)


def say_operation(state: State, action: SayOperation, step: Step) -> State:
    return _pose(state, action.operation, step)


def say_pieces(state: State, action: SayPieces | PickParity, step: Step) -> State:
    return _reckon(state, pieces_of(state, action), step)


def leave_to_chance(state: State, action: LeaveToChance, step: Step) -> State:
    step.tell(LeftToChance(state.me, ROLES[state.roles.index(state.me)], is_settled(state)))
    return chance_speaks(step.show(state), step)


def chance_speaks(state: State, step: Step) -> State:
    """In place of the role whose say is due."""
    if state.phase == "alma-fria":
        return _ask_enigma(state, step)
    return _pose(state, None, step) if state.phase == "enigma" else _reckon(state, None, step)


def pieces_on_offer(table: Table) -> Mapping[Parity, Pieces]:
    problem = table.problem
    assert problem is not None
    return ready_pieces(problem.numbers, problem.operation, table.rules.options.reorder_digits)


def pieces_of(table: Table, action: SayPieces | PickParity) -> Pieces:
    if isinstance(action, SayPieces):
        return action.pieces
    return pieces_on_offer(table)[action.parity]


def goes_to_a_vote(table: Table) -> bool:
    return table.rules.options.roles_vote and table.roles != NO_ROLES


def problem_votes(problem: Problem) -> tuple[Parity, Parity]:
    return PARITIES[problem.numbers[0] % 2], SIGN_VOTES[problem.operation]


def votes(problem: Problem, calculation: Calculation) -> tuple[Parity, Parity, Parity]:
    return *problem_votes(problem), calculation.parity


def is_settled(table: Table) -> bool:
    """Whether the first two votes agree, so that Resolo's cannot matter."""
    problem = table.problem
    return bool(problem and goes_to_a_vote(table) and len(set(problem_votes(problem))) == 1)


def _ask_enigma(state: State, step: Step) -> State:
    _, enigma, _ = state.roles
    if enigma is not None:
        return evolve(state, phase="enigma", actor=enigma)
    return _pose(state, None, step)


def _pose(state: State, operation: Operation | None, step: Step) -> State:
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
    state = step.show(evolve(state, problem=problem, whispered=None))
    if resolo is not None:
        return evolve(state, phase="resolo", actor=resolo)
    return _reckon(state, None, step)


def _reckon(state: State, pieces: Pieces | None, step: Step) -> State:
    exchange = state.under_way
    problem = state.problem
    assert problem is not None
    resolo = state.holder("resolo") if pieces else None
    calculation = calculate(problem.operation, pieces or _tossed_pieces(state, step))
    even = exchange.attacker
    if state.rules.options.sealed_sides:
        even = step.pick((exchange.attacker, exchange.rival))
        step.tell(SidesTossed(even))
        step.show(state)
    state = evolve(state, calculation=calculation)
    if goes_to_a_vote(state):
        cast = votes(problem, calculation)
        favourite = even if cast.count("even") > 1 else exchange.other(even)
        die = step.roll()
        gainer = favourite if die > state.rules.options.upset_faces else exchange.other(favourite)
        step.tell(Reckoned(resolo, calculation, gainer, by_vote=True, moot=is_settled(state)))
        step.show(state)
        step.tell(Voted(cast, favourite, die, gainer))
    else:
        gainer = even if calculation.parity == "even" else exchange.other(even)
        step.tell(Reckoned(resolo, calculation, gainer))
    return evolve(state, phase="extra", actor=gainer)


def _completed(
    numbers: Numbers | None, operation: Operation | None, options: Options, chance: Chance
) -> Problem:
    """Fills in what was left to chance. A problem wholly its own can go either way."""
    sayable = _sayable(options)
    while True:
        pair = numbers or (chance.pick(sayable), chance.pick(sayable))
        sign = operation or chance.pick(OPERATIONS)
        if numbers or operation or len(ready_pieces(pair, sign, options.reorder_digits)) > 1:
            return Problem(pair, sign)


def _sayable(options: Options) -> range:
    return range(options.numbers_above + 1, 10**options.chance_digits)


def _tossed_pieces(table: Table, chance: Chance) -> Pieces:
    ready = pieces_on_offer(table)
    return ready.get(chance.pick(PARITIES)) or next(iter(ready.values()))

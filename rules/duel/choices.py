"""What the actor may say, and why not the rest. None of it needs a secret."""

from functools import cache

from rules.core.phrase import Phrase, Who, say
from rules.duel import actions
from rules.duel.actions import (
    Attack,
    Defend,
    LeaveToChance,
    Move,
    PickParity,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
from rules.duel.arithmetic import OPERATIONS, PARITIES, why_not_numbers, why_not_pieces
from rules.duel.bodies import Part
from rules.duel.extra_turn import attackable, guardable
from rules.duel.splits import ready_splits
from rules.duel.state import Phase, Table, under_way
from rules.duel.words import term, the

_MOVES_OF: dict[Phase, tuple[type[Move], ...]] = {
    "attack": (Attack,),
    "answer": (Attack, Defend),
    "roles": (TakeRole, StandAside),
    "alma-fria": (SayNumbers, LeaveToChance),
    "enigma": (SayOperation, LeaveToChance),
    "resolo": (SayPieces, PickParity, LeaveToChance),
    "extra": (Attack, Defend),
}


@cache
def attacks(rival: int, parts: tuple[Part, ...]) -> tuple[Attack, ...]:
    return tuple(actions.attack(rival=rival, part=part) for part in parts)


@cache
def defences(parts: tuple[Part, ...]) -> tuple[Defend, ...]:
    return tuple(actions.defend(part=part) for part in parts)


def legal(table: Table) -> tuple[Move, ...]:
    if table.actor is None:
        return ()
    if table.phase == "attack":
        moves: tuple[Move, ...] = ()
        for rival, body in enumerate(table.bodies):
            if rival != table.actor:
                moves += attacks(rival, body.unhit)
        return moves
    seat, exchange = under_way(table)
    bodies, other = table.bodies, exchange.other(seat)
    if table.phase == "answer":
        return defences((exchange.part,)) + attacks(other, bodies[other].unhit)
    if table.phase == "extra":
        targets = attackable(bodies, exchange, seat)
        return attacks(other, targets) + defences(guardable(bodies, exchange, seat))
    return _legal_for_onlooker(table)


def _legal_for_onlooker(table: Table) -> tuple[Move, ...]:
    if table.phase == "roles":
        return *(actions.take_role(role=role) for role in table.free_roles), actions.stand_aside()
    says: list[Move] = []
    if table.phase == "enigma":
        says += (actions.say_operation(operation=operation) for operation in OPERATIONS)
    elif problem := table.problem:
        ready = ready_splits(problem.numbers, problem.operation)
        says += (actions.pick_parity(parity=parity) for parity in PARITIES if parity in ready)
    return actions.leave_to_chance(), *says


def why_not(table: Table, move: Move) -> Phrase | None:
    if type(move) not in _MOVES_OF[table.phase]:
        return say(f"duel-illegal-now-{table.phase}")
    if type(move) is Attack:
        return _why_not_attack(table, move)
    if type(move) is Defend:
        return _why_not_defend(table, move)
    return _why_not_for_onlooker(table, move)


def _why_not_attack(table: Table, attack: Attack) -> Phrase | None:
    rival, part, exchange = attack.rival, attack.part, table.exchange
    if not 0 <= rival < table.seats:
        return say("duel-illegal-no-seat", seats=table.seats)
    if rival == table.actor:
        return say("duel-illegal-yourself")
    if exchange and rival not in (exchange.attacker, exchange.rival):
        return say("duel-illegal-onlooker", rival=Who(rival))
    if part not in table.bodies[rival].unhit:
        if not table.bodies[rival].alive:
            return say("duel-illegal-dead", rival=Who(rival))
        return say("duel-illegal-already-hit", rival=Who(rival), part=the(part))
    if exchange and part not in attackable(table.bodies, exchange, exchange.other(rival)):
        return say("duel-illegal-just-attacked", part=the(part))
    return None


def _why_not_defend(table: Table, defend: Defend) -> Phrase | None:
    (seat, exchange), part = under_way(table), defend.part
    if table.phase == "answer":
        if part == exchange.part:
            return None
        return say("duel-illegal-not-attacked", part=the(exchange.part))
    if part in guardable(table.bodies, exchange, seat):
        return None
    if part not in table.bodies[seat].unhit:
        return say("duel-illegal-own-hit", part=the(part))
    if part in table.bodies[seat].guards:
        return say("duel-illegal-already-guarded", part=the(part))
    return say("duel-illegal-just-defended", part=the(part))


def _why_not_for_onlooker(table: Table, move: Move) -> Phrase | None:
    options, problem = table.rules.options, table.problem
    match move:
        case TakeRole(role=role) if (holder := table.holder(role)) is not None:
            return say("duel-illegal-role-taken", holder=Who(holder), role=term(role))
        case SayNumbers(numbers=numbers):
            return why_not_numbers(numbers, options.numbers_above, options.most_digits)
        case SayPieces(pieces=pieces) if problem:
            return why_not_pieces(problem.numbers, problem.operation, pieces)
        case PickParity(parity=parity) if problem:
            if parity not in ready_splits(problem.numbers, problem.operation):
                return say("duel-illegal-no-split", parity=term(parity))
    return None

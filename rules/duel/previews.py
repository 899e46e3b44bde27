"""What an allowed move would lead to, worked out by the code that carries it out."""

from typing import NamedTuple

from rules.duel.actions import Attack, Defend, PickParity, SayPieces
from rules.duel.arithmetic import Calculation, Pieces, calculate
from rules.duel.bodies import Body
from rules.duel.events import Landed
from rules.duel.extra_turn import land
from rules.duel.splits import ready_splits
from rules.duel.state import Exchange, Table, under_way


class Reckoning(NamedTuple):
    calculation: Calculation
    gainer: int | None  # Of the extra turn; None while the sides are sealed.


class Aftermath(NamedTuple):
    bodies: tuple[Body, ...]
    landings: list[Landed]


def pieces_of(table: Table, move: SayPieces | PickParity) -> Pieces:
    assert table.problem is not None
    if isinstance(move, SayPieces):
        return move.pieces
    return ready_splits(table.problem.numbers, table.problem.operation)[move.parity]


def reckoning(table: Table, move: SayPieces | PickParity) -> Reckoning:
    _, exchange = under_way(table)
    assert table.problem is not None
    calculation = calculate(table.problem.operation, pieces_of(table, move))
    if table.rules.options.sealed_sides:
        return Reckoning(calculation, None)
    gainer = exchange.attacker if calculation.parity == "even" else exchange.rival
    return Reckoning(calculation, gainer)


def aftermath(table: Table, move: Attack | Defend) -> Aftermath:
    """How the exchange ends if the extra turn is spent on `move`."""
    seat, exchange = under_way(table)
    return Aftermath(*land(table.bodies, exchange, seat, move))


def if_it_lands(table: Table, attack: Attack) -> Landed:
    """What one attack would do by itself, whatever else happens in its exchange."""
    assert table.actor is not None
    nothing_in_air = Exchange(table.actor, attack.rival, attack.part, defended=True)
    _, (landed,) = land(table.bodies, nothing_in_air, table.actor, attack)
    return landed


def is_lethal(table: Table, attack: Attack) -> bool:
    return not if_it_lands(table, attack).body.alive

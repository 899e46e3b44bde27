"""The two-player duel, solved by working back from its last exchange.

Parts differ only in being hit or guarded, so there are just 400 positions between exchanges.
Every chance of winning here is for best play on both sides, with a draw as half a win.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from itertools import product

from rules.core.values import evolve
from rules.duel.actions import Attack, Defend
from rules.duel.bodies import PARTS, Body, Part
from rules.duel.choices import attacks, defences
from rules.duel.exchange import answered
from rules.duel.extra_turn import attackable, guardable, land
from rules.duel.state import Exchange, Table

Shape = tuple[int, int]  # How many parts are unhit, and how many guarded.
Standoff = tuple[Shape, Shape]  # The attacker's, then the rival's.
# What an answer can lead to: the attacker's choice of standoffs on even, and the rival's on odd.
Fork = tuple[set[Standoff], set[Standoff]]

# An end that is further off than this many exchanges changes no chance by a millionth.
HORIZON = 30
_SHAPES = [(unhit, guards) for unhit in range(len(PARTS) + 1) for guards in range(unhit + 1)]


def winning_chance(table: Table, move: Attack | Defend) -> float:
    """The actor's, after that move, if the two duellists were alone with chance."""
    seat, bodies, exchange = table.actor, table.bodies, table.exchange
    assert seat is not None
    attacker = exchange.attacker if exchange else seat
    left = 2 * (table.last_lap - table.lap) + (attacker != table.living[-1])
    after = _after_exchange(min(left, HORIZON))
    if exchange is None:
        assert isinstance(move, Attack)
        answers = _answers(bodies, Exchange(seat, move.rival, move.part))
        return min(_worth(_fork(bodies, answer), after) for answer in answers)
    if table.phase == "answer":
        return 1 - _worth(_fork(bodies, answered(exchange, move)), after)
    chance = after[_standoff(land(bodies, exchange, seat, move)[0], exchange)]
    return chance if seat == attacker else 1 - chance


@cache
def _after_exchange(left: int) -> Mapping[Standoff, float]:
    """The chance of whoever has just attacked, with that many exchanges still to come."""
    chances = {}
    for own, rival in product(_SHAPES, repeat=2):
        if left and own[0] and rival[0]:
            after = _after_exchange(left - 1)
            openings = _openings((rival, own))
            best = max([min([_worth(fork, after) for fork in forks]) for forks in openings])
            chances[own, rival] = 1 - best
        else:
            chances[own, rival] = 0.5 if own[0] == rival[0] else float(own[0] > rival[0])
    return chances


def _worth(fork: Fork, after: Mapping[Standoff, float]) -> float:
    even, odd = fork
    return (max(map(after.__getitem__, even)) + min(map(after.__getitem__, odd))) / 2


@cache
def _openings(standoff: Standoff) -> list[list[Fork]]:
    """For each attack that differs from the rest, the fork after each answer to it."""
    bodies = [Body(PARTS[:unhit], PARTS[:guards]) for unhit, guards in standoff]
    return [
        [_fork(bodies, answer) for answer in _answers(bodies, Exchange(0, 1, part))]
        for part in _unlike(bodies[1].unhit, bodies[1].guards)
    ]


def _answers(bodies: Sequence[Body], exchange: Exchange) -> list[Exchange]:
    body = bodies[exchange.attacker]
    counters = [evolve(exchange, counter=part) for part in _unlike(body.unhit, body.guards)]
    return [evolve(exchange, defended=True), *counters]


def _fork(bodies: Sequence[Body], exchange: Exchange) -> Fork:
    def standoffs(seat: int) -> set[Standoff]:
        other = exchange.other(seat)
        threatened = [blow.part for blow in exchange.in_air if blow.target == seat]
        targets = _unlike(attackable(bodies, exchange, seat), bodies[other].guards)
        guards = _unlike(guardable(bodies, exchange, seat), threatened)
        moves: tuple[Attack | Defend, ...] = attacks(other, targets) + defences(guards)
        return {_standoff(land(bodies, exchange, seat, move)[0], exchange) for move in moves}

    return standoffs(exchange.attacker), standoffs(exchange.rival)


def _unlike(parts: Iterable[Part], marked: Container[Part]) -> tuple[Part, ...]:
    """One of `parts` that is marked and one that is not, where there are such."""
    return tuple({part in marked: part for part in parts}.values())


def _standoff(bodies: Sequence[Body], exchange: Exchange) -> Standoff:
    attacker, rival = bodies[exchange.attacker], bodies[exchange.rival]
    return (len(attacker.unhit), len(attacker.guards)), (len(rival.unhit), len(rival.guards))

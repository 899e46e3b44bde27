"""What an allowed action would lead to, worked out by the code that carries it out."""

from difflib import SequenceMatcher
from typing import NamedTuple

from rules.duel.actions import AnyAction, Attack, Defend, FightAction, PickParity, SayPieces
from rules.duel.events import Landed
from rules.duel.play.arithmetic import calculate
from rules.duel.play.blows import land
from rules.duel.play.exchange import (
    answered,
    counter_targets,
    has_reckoning,
    resolve,
    why_not_defend,
)
from rules.duel.play.reckoning import goes_to_a_vote, pieces_of, votes
from rules.duel.state import (
    Blow,
    Body,
    Calculation,
    Exchange,
    Numbers,
    Parity,
    Part,
    Pieces,
    Table,
)


class Reckoning(NamedTuple):
    calculation: Calculation
    gainer: int | None  # Of the extra turn; None if a coin or a die has yet to say.


class Answers(NamedTuple):
    can_defend: bool
    counters: tuple[Part, ...]  # The attacker's parts that are within reach.


class Aftermath(NamedTuple):
    bodies: tuple[Body, ...]
    landings: list[Landed]


class DigitPath(NamedTuple):
    """Where one digit comes from and where it goes. Everything counts from 0."""

    digit: str
    source: tuple[int, int]  # Which of the two numbers, and the place in it.
    target: tuple[int, int]  # Which piece, and the place in it.


def if_it_lands(table: Table, attack: Attack) -> Landed:
    """What one attack would do by itself, whatever else happens in its exchange."""
    pierces = table.phase == "extra" and table.rules.options.extra_attack_pierces
    _, (landed,) = land(table.bodies, [Blow(table.me, attack.rival, attack.part, pierces)])
    return landed


def answers_to(table: Table, attack: Attack) -> Answers:
    """What an opening attack would leave to the rival. With nothing, it lands at once."""
    exchange = Exchange(table.me, attack.rival, attack.part)
    return Answers(why_not_defend(table, exchange) is None, counter_targets(table, exchange))


def is_lethal(table: Table, attack: Attack) -> bool:
    return not if_it_lands(table, attack).body.alive


def is_wasted(table: Table, attack: Attack) -> bool:
    """Whether an attack that is already in the air is about to hit that same part."""
    if table.phase != "extra" or attack.part in table.bodies[attack.rival].guards:
        return False
    exchange = table.under_way
    return exchange.aimed_at(attack.rival) == attack.part


def is_suicide(table: Table, action: AnyAction) -> bool:
    """Whether the actor would die in spending the extra turn so."""
    if table.phase != "extra" or not isinstance(action, Attack | Defend):
        return False
    return not aftermath(table, action).bodies[table.me].alive


def finishes(table: Table, action: AnyAction) -> bool:
    """Whether the other duellist would die if the extra turn were spent so."""
    if table.phase != "extra" or not isinstance(action, Attack | Defend):
        return False
    seat, exchange = table.me, table.under_way
    return not aftermath(table, action).bodies[exchange.other(seat)].alive


def left_in_air(table: Table, answer: FightAction) -> Aftermath:
    """What the attacks in the air after that answer would do, but for the extra turn."""
    exchange = table.under_way
    return Aftermath(*land(table.bodies, answered(exchange, answer).in_air))


def ends_exchange(table: Table, answer: FightAction) -> bool:
    """Whether that answer ends the exchange with no reckoning."""
    exchange = table.under_way
    return not has_reckoning(table.rules.options, answered(exchange, answer))


def reckoning(table: Table, action: SayPieces | PickParity) -> Reckoning:
    exchange = table.under_way
    assert table.problem is not None
    calculation = calculate(table.problem.operation, pieces_of(table, action))
    if goes_to_a_vote(table) or table.rules.options.sealed_sides:
        return Reckoning(calculation, None)
    gainer = exchange.attacker if calculation.parity == "even" else exchange.rival
    return Reckoning(calculation, gainer)


def digit_paths(numbers: Numbers, pieces: Pieces) -> list[DigitPath]:
    """How the numbers become the pieces, in the pieces' order. Runs of digits travel together."""
    before, after = "".join(map(str, numbers)), "".join(pieces)
    runs = SequenceMatcher(None, before, after).get_matching_blocks()
    origins = {run.b + step: run.a + step for run in runs for step in range(run.size)}
    for index, digit in enumerate(after):
        if index not in origins:
            unused = (at for at in range(len(before)) if at not in origins.values())
            origins[index] = next(at for at in unused if before[at] == digit)
    sources, targets = _places(tuple(map(str, numbers))), _places(pieces)
    return [DigitPath(digit, sources[origins[at]], targets[at]) for at, digit in enumerate(after)]


def _places(groups: tuple[str, ...]) -> list[tuple[int, int]]:
    return [(index, place) for index, group in enumerate(groups) for place in range(len(group))]


def aftermath(table: Table, action: Attack | Defend) -> Aftermath:
    """How the exchange ends if the extra turn is spent on `action`."""
    seat, exchange = table.me, table.under_way
    return Aftermath(*resolve(table.rules.options, table.bodies, exchange, seat, action))


def votes_with(table: Table, calculation: Calculation) -> tuple[Parity, ...]:
    """Each role's vote if Resolo came to that result, or none if there is no vote."""
    assert table.problem is not None
    return votes(table.problem, calculation) if goes_to_a_vote(table) else ()

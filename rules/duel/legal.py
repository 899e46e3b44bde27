"""What the actor may say in each phase, and why not the rest. None of it needs a secret.

A body's verdicts depend on little, so they are worked out once and looked up.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from rules.core.actions import Action
from rules.core.game import Verdict
from rules.core.phrase import Phrase, Who, say
from rules.duel.actions import (
    Attack,
    Defend,
    LeaveToChance,
    PickParity,
    PressOn,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
from rules.duel.play import arithmetic
from rules.duel.play.exchange import why_not_defend
from rules.duel.play.reckoning import pieces_on_offer
from rules.duel.ruleset import Options
from rules.duel.state import (
    NEIGHBOURS,
    OPERATIONS,
    PARITIES,
    PARTS,
    ROLES,
    Body,
    Exchange,
    Part,
    Table,
    term,
    the,
)

Verdicts = tuple[Verdict, ...]

_TO_CHANCE: Verdicts = ((LeaveToChance(), None),)
_PRESS_ON: Verdict = PressOn(), None
_OPERATIONS: Verdicts = tuple((SayOperation(operation=each), None) for each in OPERATIONS)
_PICKS = tuple(PickParity(parity=each) for each in PARITIES)
_VOTES: Verdicts = tuple((pick, None) for pick in _PICKS)


def openings(table: Table) -> Verdicts:
    verdicts: Verdicts = ()
    for rival, body in enumerate(table.bodies):
        if rival != table.actor:
            verdicts += _attacks(rival, body.unhit)
    return verdicts


def answers(table: Table) -> Verdicts:
    exchange = table.under_way
    attacker = exchange.attacker
    beside = exchange.part if table.rules.options.short_reach else None
    counters = _attacks(attacker, table.bodies[attacker].unhit, None, beside)
    if reason := why_not_defend(table, exchange):
        return (Defend, reason), *counters
    return _defence(exchange.part) + counters


def answers_to_counter(table: Table) -> Verdicts:
    exchange = table.under_way
    return *_defence(exchange.counter), _PRESS_ON


def role_choices(table: Table) -> Verdicts:
    return _role_choices(table.roles)


def numbers(table: Table) -> Verdicts:
    return _TO_CHANCE + _VOTES if table.rules.options.roles_vote else _TO_CHANCE


def operations(table: Table) -> Verdicts:
    return _TO_CHANCE + _OPERATIONS


def parities(table: Table) -> Iterator[Verdict]:
    yield from _TO_CHANCE
    ready = pieces_on_offer(table)
    for pick in _PICKS:
        if pick.parity in ready:
            yield pick, None
        else:
            yield pick, say("duel-illegal-no-split", parity=term(pick.parity))


def extra_turns(table: Table) -> Verdicts:
    seat, exchange = table.me, table.under_way
    return extra_turns_of(table.rules.options, table.bodies, exchange, seat)


def extra_turns_of(
    options: Options, bodies: Sequence[Body], exchange: Exchange, seat: int
) -> Verdicts:
    """The attacker must attack another part, and the rival defend another (D9, D10)."""
    attacked: Part | None
    if seat == exchange.attacker:
        other, attacked, defended = exchange.rival, exchange.part, None
    else:
        other, defended = exchange.attacker, exchange.part if exchange.defended else None
        attacked = None if options.counter_repeats else exchange.counter
    own, unhit = bodies[seat], bodies[other].unhit
    if options.extra_defence == "guard":
        defences = _guards(own.unhit, own.guards, defended)
    elif options.extra_defence == "heal":
        defences = _heals(own.unhit)
    else:
        defences = _defence(exchange.aimed_at(seat))
    if options.short_reach:
        verdicts = _attacks(other, unhit, attacked, exchange.aimed_at(other)) + defences
        if any(reason is None for _, reason in verdicts):
            return verdicts
    return _attacks(other, unhit, attacked) + defences


def why_not_numbers(table: Table, action: SayNumbers) -> Phrase | None:
    options = table.rules.options
    reason = arithmetic.why_not_numbers(action.numbers, options.numbers_above, options.most_digits)
    return reason or (arithmetic.why_not_mixed(action.numbers) if options.mixed_digits else None)


def why_not_pieces(table: Table, action: SayPieces) -> Phrase | None:
    assert table.problem is not None
    reorder = table.rules.options.reorder_digits
    return arithmetic.why_not_pieces(table.problem, action.pieces, reorder)


def why_absent(known: Table, action: Action) -> Phrase:
    if not isinstance(action, Attack) or known.phase not in ("attack", "answer", "extra"):
        return say(f"duel-illegal-now-{known.phase}")
    if not 0 <= action.rival < known.seats:
        return say("duel-illegal-no-seat", seats=known.seats)
    if action.rival == known.actor:
        return say("duel-illegal-yourself")
    return say("duel-illegal-onlooker", rival=Who(action.rival))


@cache
def _attacks(
    rival: int,
    unhit: tuple[Part, ...],
    just_attacked: Part | None = None,
    beside: Part | None = None,
) -> Verdicts:
    def why_not(part: Part) -> Phrase | None:
        if not unhit:
            return say("duel-illegal-dead", rival=Who(rival))
        if part not in unhit:
            return say("duel-illegal-already-hit", rival=Who(rival), part=the(part))
        if beside and part not in NEIGHBOURS[beside]:
            return say("duel-illegal-out-of-reach", part=the(beside))
        if part == just_attacked and len(unhit) > 1:
            return say("duel-illegal-just-attacked", part=the(part))
        return None

    return tuple((Attack(rival=rival, part=part), why_not(part)) for part in PARTS)


@cache
def _defence(attacked: Part | None) -> Verdicts:
    if attacked is None:
        return ((Defend, say("duel-illegal-nothing-to-block")),)
    elsewhere = say("duel-illegal-not-attacked", part=the(attacked))
    return (Defend(part=attacked), None), (Defend, elsewhere)


@cache
def _guards(
    unhit: tuple[Part, ...], guards: tuple[Part, ...], just_defended: Part | None
) -> Verdicts:
    def why_not(part: Part) -> Phrase | None:
        if part not in unhit:
            return say("duel-illegal-own-hit", part=the(part))
        if part in guards:
            return say("duel-illegal-already-guarded", part=the(part))
        if part == just_defended and len(unhit) - len(guards) > 1:
            return say("duel-illegal-just-defended", part=the(part))
        return None

    return tuple((Defend(part=part), why_not(part)) for part in PARTS)


@cache
def _heals(unhit: tuple[Part, ...]) -> Verdicts:
    def why_not(part: Part) -> Phrase | None:
        return say("duel-illegal-not-hit", part=the(part)) if part in unhit else None

    return tuple((Defend(part=part), why_not(part)) for part in PARTS)


@cache
def _role_choices(holders: tuple[int | None, ...]) -> Verdicts:
    verdicts: list[Verdict] = []
    for role, holder in zip(ROLES, holders, strict=True):
        if holder is None:
            verdicts.append((TakeRole(role=role), None))
        else:
            taken = say("duel-illegal-role-taken", holder=Who(holder), role=term(role))
            verdicts.append((TakeRole(role=role), taken))
    return *verdicts, (StandAside(), None)

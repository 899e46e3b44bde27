"""The moves that are open to the actor. The one that does nothing more, if any, comes first."""

from collections.abc import Iterable
from functools import lru_cache

from rules.treari import actions
from rules.treari.actions import CALL_OFF, END_TURN, FIGHT, LAUNCH, PASS, Block, Move
from rules.treari.attack import engaged, slips_past, under_way
from rules.treari.combat import miss
from rules.treari.field import can_be_stunned, field_of
from rules.treari.lives import still_in
from rules.treari.objections import cannot_attack
from rules.treari.state import Charge, Table
from rules.treari.turn import stunnable_rivals

_ANY_TIME = ("bolt", "punch", "shot", "healing")  # Played alike in a turn and in an answer.


def choices(table: Table, hand: tuple[str, ...]) -> list[Move]:
    seat, phase = table.actor, table.phase
    if seat is None:
        return []
    if phase == "main":
        return _turn_moves(table, seat, dict.fromkeys(hand))
    if phase == "answer":
        return _answers(table, seat, dict.fromkeys(hand))
    if phase == "shield":
        shields = [card for card in dict.fromkeys(hand) if table.rules.kinds[card] == "shield"]
        return [PASS, *[actions.shield(card=card) for card in shields]]
    if phase == "send":
        return _sendings(table, seat)
    if phase == "stun":
        return [actions.stun(target=rival.id) for rival in stunnable_rivals(table)]
    return [FIGHT, CALL_OFF]


def blocks(table: Table, seat: int) -> list[Block]:
    """The blocks that a seat could set against the attack, whoever is being asked now."""
    if table.phase != "answer" or seat == table.turn:
        return []
    free = [combatant for combatant in field_of(table, seat) if not combatant.stunned]
    if not free:
        return []
    busy = engaged(table)
    return [
        actions.block(blocker=blocker.id, attacker=charge.attacker)
        for charge in coming(table)
        if charge.blocker is None
        for blocker in free
        if blocker.id not in busy and not slips_past(table, charge.card, blocker)
    ]


def coming(table: Table) -> list[Charge]:
    """The attackers that nothing has stopped yet."""
    return [charge for charge in under_way(table).charges if not miss(table, charge)]


def _turn_moves(table: Table, seat: int, cards: Iterable[str]) -> list[Move]:
    kinds = table.rules.kinds
    may_deploy = table.deployed < table.rules.options.combatants_per_turn
    moves: list[Move] = [END_TURN]
    for card in cards:
        kind = kinds[card]
        if may_deploy and kind in ("hero", "militia"):
            moves.append(actions.deploy(card=card))
        if kind in ("militia", "weapon"):
            moves += [
                actions.equip(card=card, target=own.id)
                for own in field_of(table, seat)
                if kind == "weapon" or kinds[own.card] == "hero"
            ]
        elif kind in _ANY_TIME:
            moves += _action_moves(table, seat, card)
    if not cannot_attack(table):
        moves += [actions.declare(rival=rival) for rival in still_in(table, seat)[1:]]
    return moves


def _answers(table: Table, seat: int, cards: Iterable[str]) -> list[Move]:
    moves: list[Move] = [PASS, *blocks(table, seat)]
    for card in cards:
        kind = table.rules.kinds[card]
        if kind == "shield":
            moves += [actions.shield(card=card, attacker=one.attacker) for one in coming(table)]
        elif kind in _ANY_TIME:
            moves += _action_moves(table, seat, card)
    return moves


def _action_moves(table: Table, seat: int, card: str) -> list[Move]:
    rules, everyone = table.rules, table.combatants
    kind = rules.kinds[card]
    if kind == "healing":
        return [actions.heal(card=card, seat=patient) for patient in still_in(table, seat)]
    if kind == "shot":
        uses = (actions.boost, actions.strike)
        return [use(card=card, target=target.id) for use in uses for target in everyone]
    if kind == "punch":
        targets = [one for one in everyone if can_be_stunned(rules, one)]
    else:
        rivals = [one for one in everyone if one.owner != seat]
        targets = [one for one in rivals if not rules.ability(one.card, "bolt-proof")]
    return [actions.strike(card=card, target=target.id) for target in targets]


def _sendings(table: Table, seat: int) -> list[Move]:
    attack, busy = under_way(table), engaged(table)
    targets = (None, *[one.id for one in field_of(table, attack.rival) if one.id not in busy])
    moves: list[Move] = [LAUNCH] if attack.charges else []
    for attacker in field_of(table, seat):
        if not attacker.stunned and attacker.id not in busy:
            moves += _sends(attacker.id, targets)
    return moves


@lru_cache(maxsize=1024)
def _sends(attacker: int, targets: tuple[int | None, ...]) -> tuple[Move, ...]:
    """Kept, because the same list is asked for again after each attacker is sent."""
    return tuple([actions.send(attacker=attacker, target=target) for target in targets])

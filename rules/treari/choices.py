"""The moves that are open to the actor. The one that does nothing more, if any, comes first."""

from collections.abc import Iterable
from itertools import product, starmap

from rules.treari import actions
from rules.treari.actions import CALL_OFF, END_TURN, FIGHT, LAUNCH, PASS, Block, Move
from rules.treari.attack import able_to_block, engaged, under_way
from rules.treari.combat import miss
from rules.treari.field import can_be_stunned
from rules.treari.lives import still_in
from rules.treari.objections import cannot_attack
from rules.treari.state import Charge, Table
from rules.treari.turn import stunnable_rivals

_ANY_TIME = ("bolt", "punch", "shot", "healing")  # Played alike in a turn and in an answer.
_distinct = dict.fromkeys


def choices(table: Table, seat: int, hand: tuple[str, ...]) -> list[Move]:
    phase = table.phase
    if phase == "send":
        return _sendings(table, seat)
    if phase == "main":
        return _turn_moves(table, seat, _distinct(hand))
    if phase == "answer":
        return _answers(table, seat, _distinct(hand))
    if phase == "shield":
        shields = [card for card in _distinct(hand) if table.rules.kinds[card] == "shield"]
        return [PASS, *[actions.shield(card) for card in shields]]
    if phase == "stun":
        return [actions.stun(rival.id) for rival in stunnable_rivals(table)]
    return [FIGHT, CALL_OFF]


def blocks(table: Table, seat: int) -> list[Block]:
    """The blocks that a seat could set against the attack, whoever is being asked now."""
    if table.phase != "answer" or seat == table.turn:
        return []
    busy = engaged(table)
    free = [
        one for one in table.combatants if one.owner == seat and not (one.stunned or one.id in busy)
    ]
    found = []
    for charge in under_way(table).charges if free else ():
        if charge.blocker is None and not miss(table, charge):
            for blocker in able_to_block(table.rules, charge.card, free):
                found.append(actions.block(blocker.id, charge.attacker))
    return found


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
            moves.append(actions.deploy(card))
        if kind in ("militia", "weapon"):
            moves += [
                actions.equip(card, own.id)
                for own in table.combatants
                if own.owner == seat and (kind == "weapon" or kinds[own.card] == "hero")
            ]
        elif kind in _ANY_TIME:
            moves += _action_moves(table, seat, card)
    if not cannot_attack(table):
        moves += map(actions.declare, still_in(table, seat)[1:])
    return moves


def _answers(table: Table, seat: int, cards: Iterable[str]) -> list[Move]:
    moves: list[Move] = [PASS, *blocks(table, seat)]
    for card in cards:
        kind = table.rules.kinds[card]
        if kind == "shield":
            moves += [actions.shield(card, one.attacker) for one in coming(table)]
        elif kind in _ANY_TIME:
            moves += _action_moves(table, seat, card)
    return moves


def _action_moves(table: Table, seat: int, card: str) -> list[Move]:
    rules, everyone = table.rules, table.combatants
    kind = rules.kinds[card]
    if kind == "healing":
        return [actions.heal(card, patient) for patient in still_in(table, seat)]
    if kind == "shot":
        uses = (actions.boost, actions.strike)
        return [use(card, one.id) for use in uses for one in everyone]
    if kind == "punch":
        targets = [one.id for one in everyone if can_be_stunned(rules, one)]
    else:
        rivals = [one for one in everyone if one.owner != seat]
        targets = [one.id for one in rivals if "bolt-proof" not in rules.abilities[one.card]]
    return [actions.strike(card, target) for target in targets]


def _sendings(table: Table, seat: int) -> list[Move]:
    attack, busy = under_way(table), engaged(table)
    attackers: list[int] = []
    targets: list[int | None] = [None]
    for one in table.combatants:
        if one.id in busy:
            continue
        if one.owner == attack.rival:
            targets.append(one.id)
        elif one.owner == seat and not one.stunned:
            attackers.append(one.id)
    moves: list[Move] = [LAUNCH] if attack.charges else []
    moves += starmap(actions.send, product(attackers, targets))
    return moves

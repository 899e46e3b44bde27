"""Why the actor may not make a move, judged from the public table and their own hand."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from rules.core.phrase import Argument, Named, Phrase
from rules.treari import actions
from rules.treari.attack import able_to_block, charge_of, engaged, under_way
from rules.treari.combat import miss
from rules.treari.field import find
from rules.treari.state import Combatant, Phase, Table

_PHASES: dict[str, tuple[Phase, ...]] = {
    "deploy": ("main",),
    "equip": ("main",),
    "strike": ("main", "answer"),
    "boost": ("main", "answer"),
    "heal": ("main", "answer"),
    "shield": ("answer", "shield"),
    "stun": ("stun",),
    "declare": ("main",),
    "send": ("send",),
    "launch": ("send",),
    "block": ("answer",),
    "fight": ("call-off",),
    "call-off": ("call-off",),
    "pass": ("answer", "shield"),
    "end-turn": ("main",),
}
# The kinds of card that each move can play.
_CARDS = {
    "deploy": ("hero", "militia"),
    "equip": ("militia", "weapon"),
    "strike": ("bolt", "punch", "shot"),
    "boost": ("shot",),
    "heal": ("healing",),
    "shield": ("shield",),
}


def objection(table: Table, hand: tuple[str, ...], action: actions.Move) -> Phrase | None:
    kind = action.kind
    if table.phase not in _PHASES[kind]:
        return _no(f"not-in-{table.phase}", move=kind)
    if kind in _CARDS:
        card = actions.card_of(action)
        if card is None or card not in hand:
            return _no("not-held")
        if table.rules.kinds[card] not in _CARDS[kind]:
            return _no("wrong-card", card=Named(card))
    check = _CHECKS.get(kind)
    return check(table, action) if check else None


def cannot_attack(table: Table) -> Phrase | None:
    """Why the turn's player may attack nobody at all."""
    if table.lap == 1:
        return _no("first-lap")
    if table.attacked:
        return _no("attack-spent")
    for combatant in table.combatants:
        if combatant.owner == table.turn and not combatant.stunned:
            return None
    return _no("no-attackers")


def _deploy(table: Table, action: actions.Deploy) -> Phrase | None:
    most = table.rules.options.combatants_per_turn
    return _no("deployed", most=most) if table.deployed >= most else None


def _equip(table: Table, action: actions.Equip) -> Phrase | None:
    kinds, bearer = table.rules.kinds, find(table, action.target)
    if bearer is None or bearer.owner != table.actor:
        return _no("not-yours")
    if kinds[action.card] == kinds[bearer.card] == "militia":
        return _no("militia-on-militia")
    return None


def _strike(table: Table, action: actions.Strike) -> Phrase | None:
    kind, target = table.rules.kinds[action.card], find(table, action.target)
    if target is None:
        return _no("not-on-field")
    if kind == "bolt" and target.owner == table.actor:
        return _no("not-a-rivals")
    if kind == "bolt" and table.rules.ability(target.card, "bolt-proof"):
        return _no("bolt-proof", card=Named(target.card))
    return _unstunnable(table, target) if kind == "punch" else None


def _boost(table: Table, action: actions.Boost) -> Phrase | None:
    return None if find(table, action.target) else _no("not-on-field")


def _heal(table: Table, action: actions.Heal) -> Phrase | None:
    return _absent(table, action.seat)


def _shield(table: Table, action: actions.Shield) -> Phrase | None:
    if table.threat:
        return None if action.attacker is None else _no("threat-first")
    return _not_coming(table, action.attacker)


def _stun(table: Table, action: actions.Stun) -> Phrase | None:
    target = find(table, action.target)
    if target is None or target.owner == table.actor:
        return _no("not-a-rivals")
    return _unstunnable(table, target)


def _declare(table: Table, action: actions.Declare) -> Phrase | None:
    if action.rival == table.turn:
        return _no("yourself")
    return cannot_attack(table) or _absent(table, action.rival)


def _send(table: Table, action: actions.Send) -> Phrase | None:
    if reason := _unavailable(table, action.attacker):
        return reason
    if action.target is None:
        return None
    target = find(table, action.target)
    if target is None or target.owner != under_way(table).rival:
        return _no("not-the-defenders")
    return _no("targeted", card=Named(target.card)) if target.id in engaged(table) else None


def _launch(table: Table, action: actions.Launch) -> Phrase | None:
    return None if under_way(table).charges else _no("nobody-sent")


def _block(table: Table, action: actions.Block) -> Phrase | None:
    if table.actor == table.turn:
        return _no("own-attack")
    if reason := _unavailable(table, action.blocker) or _not_coming(table, action.attacker):
        return reason
    charge, blocker = charge_of(table, action.attacker), find(table, action.blocker)
    assert charge is not None
    assert blocker is not None
    if charge.blocker is not None:
        return _no("blocked", card=Named(charge.card))
    if not able_to_block(table.rules, charge.card, [blocker]):
        limit = table.rules.ability(charge.card, "elusive")
        return _no("elusive", card=Named(charge.card), strength=limit)
    return None


def _absent(table: Table, seat: int) -> Phrase | None:
    return None if 0 <= seat < table.seats and table.lives[seat] else _no("player-out")


def _unstunnable(table: Table, target: Combatant) -> Phrase | None:
    if table.rules.ability(target.card, "steady"):
        return _no("steady", card=Named(target.card))
    return _no("already-stunned", card=Named(target.card)) if target.stunned else None


def _unavailable(table: Table, wanted: int) -> Phrase | None:
    """Why the actor cannot bring that combatant into the attack, on either side."""
    combatant = find(table, wanted)
    if combatant is None or combatant.owner != table.actor:
        return _no("not-yours")
    if combatant.stunned:
        return _no("stunned", card=Named(combatant.card))
    return _no("engaged", card=Named(combatant.card)) if wanted in engaged(table) else None


def _not_coming(table: Table, attacker: int | None) -> Phrase | None:
    charge = charge_of(table, attacker)
    if charge is None:
        return _no("not-an-attacker")
    return _no("harmless", card=Named(charge.card)) if miss(table, charge) else None


@lru_cache(maxsize=256)
def _no(reason: str, /, **arguments: Argument) -> Phrase:
    return Phrase(f"treari-illegal-{reason}", arguments)


_CHECKS: dict[str, Callable[[Table, Any], Phrase | None]] = {
    "deploy": _deploy,
    "equip": _equip,
    "strike": _strike,
    "boost": _boost,
    "heal": _heal,
    "shield": _shield,
    "stun": _stun,
    "declare": _declare,
    "send": _send,
    "launch": _launch,
    "block": _block,
}

"""What the actor may do, and why not. The action that does nothing more, if any, comes first.

Sends and blocks pair two combatants, and most pairs are illegal. Making a verdict of each would
slow a playout by a fifth, so only the legal ones are listed, and `why_absent` has the same helpers
word the rest.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product

from rules.core.game import Verdict
from rules.core.phrase import Argument, Named, Phrase
from rules.treari.actions import (
    CALL_OFF,
    END_TURN,
    FIGHT,
    LAUNCH,
    PASS,
    Aim,
    AnyAction,
    Block,
    Boost,
    Declare,
    Deploy,
    Equip,
    Heal,
    Send,
    Shield,
    Strike,
    card_of,
)
from rules.treari.play.abilities import aimed_ability, candidates
from rules.treari.play.combat import miss
from rules.treari.play.field import field_of, find, strength
from rules.treari.play.lives import still_in
from rules.treari.state import Charge, Combatant, Known, Table, actor_of, engaged, under_way

_distinct = dict.fromkeys


def in_turn(known: Known) -> Iterator[Verdict]:
    seat, kinds, most = known.turn, known.rules.kinds, known.rules.options.combatants_per_turn
    yield END_TURN, None
    for card in _distinct(known.hand):
        kind = kinds[card]
        if kind in ("hero", "militia"):
            yield Deploy(card=card), _no("deployed", most=most) if known.deployed >= most else None
        if kind in ("militia", "weapon"):
            for own in field_of(known, seat):
                reason = _no("militia-on-militia") if kind == kinds[own.card] else None
                yield Equip(card=card, target=own.id), reason
        elif kind in _AT_ANY_TIME:
            yield from _AT_ANY_TIME[kind](known, seat, card)
    if reason := cannot_attack(known):
        yield Declare, reason
    else:
        for rival in still_in(known, seat)[1:]:
            yield Declare(rival=rival), None


def aiming(table: Table) -> Iterator[Verdict]:
    ability, allowed = aimed_ability(table), candidates(table)
    assert ability is not None
    for one in table.combatants:
        if one in allowed:
            yield Aim(target=one.id), None
        elif (one.owner == table.turn) == ability.nature.helps:
            yield Aim(target=one.id), _cannot_be_stunned(table, one)
    yield Aim, _no("not-yours" if ability.nature.helps else "not-a-rivals")


def sending(table: Table) -> Iterator[Verdict]:
    attack, busy, most = under_way(table), engaged(table), table.rules.options.most_attackers
    yield LAUNCH, None if attack.charges else _no("nobody-sent")
    if most and len(attack.charges) >= most:
        yield Send, _no("most-attackers", most=most)
        return
    attackers = [one for one in field_of(table, table.turn) if not _cannot_be_sent(one, busy)]
    if attackers:
        targets = [target for target, reason in _targets(table, busy).items() if not reason]
        for one, target in product(attackers, targets):
            yield Send(attacker=one.id, target=target), None


def answering(known: Known) -> Iterator[Verdict]:
    seat = actor_of(known)
    yield PASS, None
    yield from blocking(known, seat)
    for card in _distinct(known.hand):
        kind = known.rules.kinds[card]
        if kind == "shield":
            for charge in under_way(known).charges:
                yield Shield(card=card, attacker=charge.attacker), _harmless(known, charge)
        elif kind in _AT_ANY_TIME:
            yield from _AT_ANY_TIME[kind](known, seat, card)


def calling_off(table: Table) -> Iterator[Verdict]:
    yield FIGHT, None
    yield CALL_OFF, None


def shielding(known: Known) -> Iterator[Verdict]:
    yield PASS, None
    for card in _distinct(known.hand):
        if known.rules.kinds[card] == "shield":
            yield Shield(card=card), None


VERDICTS: Mapping[str, Callable[[Known], Iterable[Verdict]]] = {
    "main": in_turn,
    "stun": aiming,
    "send": sending,
    "answer": answering,
    "call-off": calling_off,
    "shield": shielding,
}


def blocking(table: Table, seat: int) -> Iterator[Verdict]:
    """Any seat's blocks, whoever is being asked."""
    if seat == table.turn:
        yield Block, _no("own-attack")
        return
    rules, busy = table.rules, engaged(table)
    free = [one for one in table.combatants if one.owner == seat and not _unavailable(one, busy)]
    for charge in under_way(table).charges if free else ():
        if not _cannot_be_blocked(table, charge):
            limit = rules.powers[charge.card].elusive
            for one in free:
                slips_past = limit and strength(rules, one) <= limit
                reason = _no("elusive", card=charge.card, strength=limit) if slips_past else None
                yield Block(blocker=one.id, attacker=charge.attacker), reason


def cannot_attack(table: Table) -> Phrase | None:
    """Why the turn's player may attack nobody at all."""
    if table.lap == 1:
        return _no("first-lap")
    if table.attacked:
        return _no("attack-spent")
    for one in table.combatants:
        if one.owner == table.turn and not (one.stunned or one.waiting):
            return None
    return _no("no-attackers")


def why_absent(known: Known, action: AnyAction, in_this_phase: bool) -> Phrase:
    """Only the words for an action that no verdict speaks of, and that is therefore illegal."""
    if not in_this_phase:
        return _no(f"not-in-{known.phase}", move=action.kind)
    if (card := card_of(action)) is not None:
        if card not in known.hand:
            return _no("not-held")
        if known.rules.kinds[card] not in _CARDS_PLAYED_BY[type(action)]:
            return _no("wrong-card", card=card)
    match action:
        case Send():
            return _why_no_send(known, action)
        case Block():
            return _why_no_block(known, action)
    return _no(_what_it_names_wrongly(known, action))


def _why_no_send(table: Table, action: Send) -> Phrase:
    attacker, busy = find(table, action.attacker), engaged(table)
    if attacker is None or attacker.owner != table.turn:
        return _no("not-yours")
    reason = _cannot_be_sent(attacker, busy) or _targets(table, busy).get(action.target)
    return reason or _no("not-the-defenders")


def _why_no_block(table: Table, action: Block) -> Phrase:
    blocker = find(table, action.blocker)
    if blocker is None or blocker.owner != table.actor:
        return _no("not-yours")
    past = {one.attacker: _cannot_be_blocked(table, one) for one in under_way(table).charges}
    reason = _unavailable(blocker, engaged(table)) or past.get(action.attacker)
    return reason or _no("not-an-attacker")


def _what_it_names_wrongly(table: Table, action: AnyAction) -> str:
    match action:
        case Strike() | Boost():
            return "not-a-rivals" if find(table, action.target) else "not-on-field"
        case Declare() | Heal():
            return "yourself" if action == Declare(rival=table.turn) else "player-out"
        case Shield():
            return "threat-first" if table.threat else "not-an-attacker"
    return "not-yours"


def _bolts(table: Table, seat: int, card: str) -> Iterator[Verdict]:
    for one in table.combatants:
        if one.owner != seat:
            immune = table.rules.powers[one.card].bolt_proof
            reason = _no("bolt-proof", card=one.card) if immune else None
            yield Strike(card=card, target=one.id), reason


def _punches(table: Table, seat: int, card: str) -> Iterator[Verdict]:
    for one in table.combatants:
        yield Strike(card=card, target=one.id), _cannot_be_stunned(table, one)


def _shots(table: Table, seat: int, card: str) -> Iterator[Verdict]:
    for use in (Boost, Strike):
        for one in table.combatants:
            yield use(card=card, target=one.id), None


def _healings(table: Table, seat: int, card: str) -> Iterator[Verdict]:
    for patient in still_in(table, seat):
        allowed = patient != seat or table.rules.options.heal_self
        yield Heal(card=card, seat=patient), None if allowed else _no("heal-self")


def _targets(table: Table, busy: list[int | None]) -> dict[int | None, Phrase | None]:
    """The rival's lives and each of their combatants, with why no attacker may go for it."""
    reading, defenders = table.rules.options.targets, field_of(table, under_way(table).rival)
    guarded = reading == "field-first" and not all(_unavailable(one, busy) for one in defenders)
    targets: dict[int | None, Phrase | None] = {None: _no("field-first") if guarded else None}
    for one in defenders:
        if reading == "player":
            targets[one.id] = _no("only-the-player")
        else:
            targets[one.id] = _no("targeted", card=one.card) if one.id in busy else None
    return targets


def _cannot_be_sent(attacker: Combatant, busy: list[int | None]) -> Phrase | None:
    return _no("waiting", card=attacker.card) if attacker.waiting else _unavailable(attacker, busy)


def _cannot_be_blocked(table: Table, charge: Charge) -> Phrase | None:
    if charge.blocker is None:
        return _harmless(table, charge)
    return _harmless(table, charge) or _no("blocked", card=charge.card)


def _cannot_be_stunned(table: Table, target: Combatant) -> Phrase | None:
    if table.rules.powers[target.card].steady:
        return _no("steady", card=target.card)
    return _no("already-stunned", card=target.card) if target.stunned else None


def _unavailable(combatant: Combatant, busy: list[int | None]) -> Phrase | None:
    """Why it cannot be brought into the attack, on either side."""
    if combatant.stunned:
        return _no("stunned", card=combatant.card)
    return _no("engaged", card=combatant.card) if combatant.id in busy else None


def _harmless(table: Table, charge: Charge) -> Phrase | None:
    return _no("harmless", card=charge.card) if miss(table, charge) else None


@lru_cache(maxsize=1024)  # Most reasons are made only to be passed over by `legal`.
def _no(reason: str, /, card: str | None = None, **arguments: Argument) -> Phrase:
    return Phrase(f"treari-illegal-{reason}", arguments | ({"card": Named(card)} if card else {}))


# The action cards that are played alike in a turn and in an answer.
_AT_ANY_TIME = {"bolt": _bolts, "punch": _punches, "shot": _shots, "healing": _healings}
_CARDS_PLAYED_BY: Mapping[type[AnyAction], tuple[str, ...]] = {
    Deploy: ("hero", "militia"),
    Equip: ("militia", "weapon"),
    Strike: ("bolt", "punch", "shot"),
    Boost: ("shot",),
    Heal: ("healing",),
    Shield: ("shield",),
}

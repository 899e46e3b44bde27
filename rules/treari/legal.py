"""What the actor may do, and why not. The action that does nothing more, if any, comes first."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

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
    targets = _targets(table, field_of(table, attack.rival), busy)
    for one in field_of(table, table.turn):
        unfit = _no("waiting", card=one.card) if one.waiting else _unavailable(one, busy)
        for target, reason in targets:
            yield Send(attacker=one.id, target=target), unfit or reason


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
    elif own := field_of(table, seat):
        rules, busy = table.rules, engaged(table)
        for charge in under_way(table).charges:
            past = _harmless(table, charge)
            if not past and charge.blocker is not None:
                past = _no("blocked", card=charge.card)
            limit = rules.powers[charge.card].elusive
            for one in own:
                reason = _unavailable(one, busy) or past
                if limit and not reason and strength(rules, one) <= limit:
                    reason = _no("elusive", card=charge.card, strength=limit)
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
    return _no(_what_it_names_wrongly(known, action))


def _what_it_names_wrongly(table: Table, action: AnyAction) -> str:
    own = [one.id for one in field_of(table, actor_of(table))]
    match action:
        case Strike() | Boost():
            return "not-a-rivals" if find(table, action.target) else "not-on-field"
        case Declare() | Heal():
            return "yourself" if action == Declare(rival=table.turn) else "player-out"
        case Shield():
            return "threat-first" if table.threat else "not-an-attacker"
        case Send() if action.attacker in own:
            return "not-the-defenders"
        case Block() if action.blocker in own:
            return "not-an-attacker"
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


def _targets(
    table: Table, defenders: list[Combatant], busy: list[int | None]
) -> list[tuple[int | None, Phrase | None]]:
    """The rival's lives and each of their combatants, with why no attacker may go for it."""
    reading = table.rules.options.targets
    if reading == "player":
        return [(None, None), *((one.id, _no("only-the-player")) for one in defenders)]
    guarded = reading == "field-first" and not all(_unavailable(one, busy) for one in defenders)
    return [
        (None, _no("field-first") if guarded else None),
        *[
            (one.id, _no("targeted", card=one.card) if one.id in busy else None)
            for one in defenders
        ],
    ]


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

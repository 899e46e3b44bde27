"""What the actor may do, and why not. The action that does nothing more, if any, comes first.

Most pairs of combatants make an illegal send or block, and a verdict on each would slow every
playout. So those are left out, and `why_absent` finds the words for them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

from rules.core.actions import made
from rules.core.game import Verdict
from rules.core.model import OfKind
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
    ChooseOmen,
    Declare,
    Deploy,
    Equip,
    Heal,
    Play,
    Send,
    Shield,
    Strike,
    card_of,
)
from rules.treari.play.abilities import (
    MOST_PLAYED,
    aimed_ability,
    candidates,
    choosing,
    within_reach,
)
from rules.treari.play.combat import coming, miss
from rules.treari.play.field import find, get, may_attack, powers, strength
from rules.treari.play.lives import still_in
from rules.treari.state import Combatant, Known, Table, engaged, most_fielded


def in_turn(known: Known) -> list[Verdict]:
    seat, kinds, most = known.turn, known.rules.kinds, most_fielded(known)
    verdicts: list[Verdict] = [(END_TURN, None)]
    for card in dict.fromkeys(known.hand):
        kind = kinds[card]
        if kind in ("hero", "militia") and known.deployed < most:
            verdicts.append((made(Deploy, card), None))
        if kind in _PLAYED_ON_TURN:
            verdicts += _PLAYED_ON_TURN[kind](known, seat, card)
    if reason := cannot_attack(known):
        verdicts.append((Declare, reason))
    else:
        verdicts += [(made(Declare, rival), None) for rival in still_in(known, seat)[1:]]
    return verdicts


def aiming(table: Table) -> Iterator[Verdict]:
    ability, allowed = aimed_ability(table), candidates(table)
    assert ability is not None
    for one in table.combatants:
        if one in allowed:
            yield made(Aim, one.id), None
        elif (one.owner == table.turn) == ability.nature.helps:
            yield made(Aim, one.id), _cannot_be_stunned(table, one)
    yield Aim, _no("not-yours" if ability.nature.helps else "not-a-rivals")


def sending(table: Table) -> list[Verdict]:
    attack, options, busy = table.under_way, table.rules.options, engaged(table)
    verdicts: list[Verdict] = [(LAUNCH, None if attack.charges else _no("nobody-sent"))]
    if 0 < options.most_attackers <= len(attack.charges):
        return [*verdicts, (Send, _no("most-attackers", most=options.most_attackers))]
    attackers: list[int] = []
    targets: list[int | None] = [None]  # The rival's lives.
    for one in table.combatants:
        if one.id in busy:
            continue
        if one.owner == attack.rival:
            targets.append(one.id)
        elif one.owner == table.turn and may_attack(table.rules, one):
            attackers.append(one.id)
    if options.targets == "player":
        targets = [None]
    elif options.targets == "field-first" and _free(table, attack.rival, busy):
        targets.remove(None)
    return verdicts + [(made(Send, one, target), None) for one in attackers for target in targets]


def answering(known: Known) -> list[Verdict]:
    seat, kinds = known.me, known.rules.kinds
    verdicts: list[Verdict] = [(PASS, None), *blocking(known, seat)]
    for card in dict.fromkeys(known.hand):
        kind = kinds[card]
        if kind == "shield":
            verdicts += [(made(Shield, card, charge.attacker), None) for charge in coming(known)]
        elif kind in _AT_ANY_TIME:
            verdicts += _AT_ANY_TIME[kind](known, seat, card)
    return verdicts


def calling_off(table: Table) -> Iterator[Verdict]:
    yield FIGHT, None
    yield CALL_OFF, None


def shielding(known: Known) -> Iterator[Verdict]:
    yield PASS, None
    for card in dict.fromkeys(known.hand):
        if known.rules.kinds[card] == "shield":
            yield made(Shield, card, None), None


def omens(table: Table) -> Iterator[Verdict]:
    for card in table.omens:
        yield made(ChooseOmen, card), None
    yield ChooseOmen, _no("no-omen")


def blocking(table: Table, seat: int) -> list[Verdict]:
    """Any seat's blocks, whoever is being asked."""
    if seat == table.turn:
        return [(Block, _no("own-attack"))]
    rules = table.rules
    free = [
        one
        for one in _free(table, seat, engaged(table))
        if not powers(rules, one).traits["cannot-block"]
    ]
    verdicts: list[Verdict] = []
    for charge in table.under_way.charges if free else ():
        if charge.blocker is None and not miss(table, charge):
            limit = max(powers(rules, get(table, charge.attacker)).traits["elusive"], default=0)
            for one in free:
                too_weak = limit and strength(rules, one) <= limit
                reason = _no("elusive", card=charge.card, strength=limit) if too_weak else None
                verdicts.append((made(Block, one.id, charge.attacker), reason))
    return verdicts


def cannot_attack(table: Table) -> Phrase | None:
    """Why the turn's player may attack nobody at all."""
    if table.lap == 1:
        return _no("first-lap")
    if table.attacked:
        return _no("attack-spent")
    for one in table.combatants:
        if one.owner == table.turn and may_attack(table.rules, one):
            return None
    return _no("no-attackers")


def why_absent(known: Known, action: AnyAction) -> Phrase:
    """The words for an action of this phase that no verdict speaks of."""
    if (card := card_of(action)) is not None:
        if card not in known.hand:
            return _no("not-held")
        marks = type(action).model_fields["card"].metadata
        if any(known.rules.kinds[card] not in it.kinds for it in marks if isinstance(it, OfKind)):
            return _no("wrong-card", card=card)
    return _why_not_that_way(known, action)


def _why_not_that_way(known: Known, action: AnyAction) -> Phrase:
    match action:
        case Deploy():
            return _no("deployed", most=most_fielded(known))
        case Send():
            return _not_free(known, action.attacker) or _why_no_send(known, action)
        case Block():
            return _not_free(known, action.blocker) or _why_no_block(known, action)
        case Shield():
            return _no("threat-first") if known.threat else _why_no_stop(known, action.attacker)
        case Strike() | Boost():
            return _no("not-a-rivals" if find(known, action.target) else "not-on-field")
        case Play() | Equip() if _is_one_too_many(known, action.card):
            return _no("most-played", most=MOST_PLAYED)
        case Play():
            return _why_no_play(known, action.card)
        case Declare() | Heal():
            return _no("yourself" if action == Declare(rival=known.turn) else "player-out")
    return _no("not-yours")


def _not_free(table: Table, wanted: int) -> Phrase | None:
    one = find(table, wanted)
    if one is None or one.owner != table.actor:
        return _no("not-yours")
    if one in _free(table, one.owner, engaged(table)):
        return None
    return _no("stunned" if one.stunned else "engaged", card=one.card)


def _why_no_send(table: Table, action: Send) -> Phrase:
    attacker, target = get(table, action.attacker), find(table, action.target)
    if attacker.waiting:
        return _no("waiting", card=attacker.card)
    if not may_attack(table.rules, attacker):
        return _no("cannot-attack", card=attacker.card)
    if action.target is None:
        return _no("field-first")
    if target is None or target.owner != table.under_way.rival:
        return _no("not-the-defenders")
    return _no("targeted" if target.id in engaged(table) else "only-the-player", card=target.card)


def _why_no_block(table: Table, action: Block) -> Phrase:
    blocker = get(table, action.blocker)
    if powers(table.rules, blocker).traits["cannot-block"]:
        return _no("cannot-block", card=blocker.card)
    return _why_no_stop(table, action.attacker)


def _why_no_stop(table: Table, attacker: int | None) -> Phrase:
    for charge in table.under_way.charges:
        if charge.attacker == attacker:
            return _no("harmless" if miss(table, charge) else "blocked", card=charge.card)
    return _no("not-an-attacker")


def _gear(table: Table, seat: int, card: str) -> Iterator[Verdict]:
    if _is_one_too_many(table, card):
        return
    kinds = table.rules.kinds
    for one in table.combatants:
        if one.owner == seat:
            alike = kinds[one.card] == kinds[card]
            yield made(Equip, card, one.id), _no("militia-on-militia") if alike else None


def _bolts(table: Table, seat: int, card: str) -> Iterator[Verdict]:
    for one in table.combatants:
        if one.owner != seat:
            proof = powers(table.rules, one).traits["bolt-proof"]
            yield made(Strike, card, one.id), _no("bolt-proof", card=one.card) if proof else None


def _punches(table: Table, seat: int, card: str) -> Iterator[Verdict]:
    for one in table.combatants:
        yield made(Strike, card, one.id), _cannot_be_stunned(table, one)


def _shots(table: Table, seat: int, card: str) -> list[Verdict]:
    return [(made(use, card, one.id), None) for use in (Boost, Strike) for one in table.combatants]


def _healings(table: Table, seat: int, card: str) -> Iterator[Verdict]:
    for patient in still_in(table, seat):
        allowed = patient != seat or table.rules.options.heal_self
        yield made(Heal, card, patient), None if allowed else _no("heal-self")


def _plays(table: Table, seat: int, card: str) -> list[Verdict]:
    ability = choosing(table.rules, card)
    if _is_one_too_many(table, card):
        return []
    if ability is None:
        return [(made(Play, card, None, None), None)]
    if ability.nature.reaches == "players":  # A gift may go to anyone, as a Healing may.
        seats = still_in(table, seat) if ability.nature.helps else still_in(table, seat)[1:]
        return [(made(Play, card, None, chosen), None) for chosen in seats]
    return [(made(Play, card, one.id, None), None) for one in within_reach(table, seat, ability)]


def _why_no_play(table: Table, card: str) -> Phrase:
    if (ability := choosing(table.rules, card)) is None:
        return _no("chooses-nobody", card=card)
    reaches, helps = ability.nature.reaches, ability.nature.helps
    return _no("chooses", card=card, reaches=reaches, helps=helps, what=ability.what)


def _is_one_too_many(table: Table, card: str) -> bool:
    return table.played >= MOST_PLAYED and card in table.rules.with_abilities


def _free(table: Table, seat: int, busy: list[int | None]) -> list[Combatant]:
    """A player's combatants that can still be brought into the attack, on either side."""
    return [
        one for one in table.combatants if one.owner == seat and not (one.stunned or one.id in busy)
    ]


def _cannot_be_stunned(table: Table, target: Combatant) -> Phrase | None:
    if powers(table.rules, target).traits["steady"]:
        return _no("steady", card=target.card)
    return _no("already-stunned", card=target.card) if target.stunned else None


@lru_cache(maxsize=1024)  # Most reasons are made only to be passed over by `legal`.
def _no(reason: str, /, card: str | None = None, **arguments: Argument) -> Phrase:
    return Phrase(f"treari-illegal-{reason}", arguments | ({"card": Named(card)} if card else {}))


# The action cards that are played alike in a turn and in an answer.
_AT_ANY_TIME: Mapping[str, Callable[[Table, int, str], Iterable[Verdict]]] = {
    "bolt": _bolts,
    "punch": _punches,
    "shot": _shots,
    "healing": _healings,
    "action": _plays,
}
_PLAYED_ON_TURN = {**_AT_ANY_TIME, "militia": _gear, "weapon": _gear}

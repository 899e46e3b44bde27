"""Rules of thumb, in a fight and in a role: how the normal bot plays, and what the hint says."""

from collections.abc import Sequence

from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Argument, Who, say
from rules.duel.actions import (
    AnyAction,
    Attack,
    Defend,
    LeaveToChance,
    PickParity,
    PressOn,
    SayOperation,
    StandAside,
    TakeRole,
)
from rules.duel.bots import house
from rules.duel.play.exchange import counter_targets, why_not_defend
from rules.duel.previews import Aftermath, aftermath, left_in_air
from rules.duel.state import PARTS, SIGN_VOTES, Body, Parity, Part, Table, term, the

# With fewer lives than this, two attacks in one exchange would be the end.
SAFE_LIVES = 3
# A smaller lead, in lives, is one that a single exchange can undo.
CLEAR_LEAD = 2


def advise(table: Table, legal: Sequence[AnyAction], chance: Chance) -> Advice[AnyAction]:
    if house.covers(table.rules.options) and table.phase in ("attack", "answer", "extra"):
        return house.advise(table, legal, chance)
    match table.phase:
        case "attack":
            return _opening(table, chance)
        case "answer":
            return _answer(table, chance)
        case "counter":
            return _answer_to_counter(table)
        case "roles":
            return _role(table)
        case "extra":
            return _extra_turn(table, legal, chance)
        case _:
            return _have_a_say(table, legal, chance)


def _opening(table: Table, chance: Chance) -> Advice[AnyAction]:
    rivals = chance.shuffled(seat for seat in table.living if seat != table.actor)
    rival = max(rivals, key=lambda seat: len(table.bodies[seat].unhit))
    part = _soft_spot(table.bodies[rival], PARTS, chance)
    reason = "leader" if len(rivals) > 1 else "open"
    return _because(Attack(rival=rival, part=part), reason, rival=Who(rival), part=the(part))


def _answer(table: Table, chance: Chance) -> Advice[AnyAction]:
    seat, exchange = table.me, table.under_way
    own, attacker = table.bodies[seat], table.bodies[exchange.attacker]
    defence = Defend(part=exchange.part)
    if not counter_targets(table, exchange):
        return _because(defence, "only-defence")
    if why_not_defend(table, exchange):
        return _counter(table, "only-counter", chance)
    if table.rules.options.reckoning == "after-counter":
        return _answer_at_no_risk(table, chance)
    if len(table.living) > 2:
        return _because(defence, "defend-crowd")
    if own.lives < max(SAFE_LIVES, attacker.lives):
        return _because(defence, "defend-weak")
    return _counter(table, "trade", chance)


def _answer_at_no_risk(table: Table, chance: Chance) -> Advice[AnyAction]:
    """A defence that ends the exchange is safe, but only whoever leads can win by it."""
    seat, exchange = table.me, table.under_way
    others = [parts for other, parts in enumerate(table.parts_left) if other != seat]
    if table.parts_left[seat] > max(others):
        return _because(Defend(part=exchange.part), "defend-lead")
    return _counter(table, "must-trade", chance)


def _counter(table: Table, reason: str, chance: Chance) -> Advice[AnyAction]:
    exchange = table.under_way
    part = _soft_spot(table.bodies[exchange.attacker], counter_targets(table, exchange), chance)
    return _because(Attack(rival=exchange.attacker, part=part), reason, part=the(part))


def _answer_to_counter(table: Table) -> Advice[AnyAction]:
    seat, exchange = table.me, table.under_way
    assert exchange.counter is not None
    rival = exchange.rival
    if not left_in_air(table, PressOn()).bodies[rival].alive:
        return _because(PressOn(), "press-on-first", rival=Who(rival))
    if table.bodies[seat].lives < max(2, table.bodies[rival].lives):
        return _because(Defend(part=exchange.counter), "defend-weak")
    return _because(PressOn(), "press-on")


def _soft_spot(body: Body, within: tuple[Part, ...], chance: Chance) -> Part:
    exposed = [part for part in body.exposed if part in within]
    return chance.pick(exposed or [part for part in body.unhit if part in within])


def _extra_turn(table: Table, legal: Sequence[AnyAction], chance: Chance) -> Advice[AnyAction]:
    seat, exchange = table.me, table.under_way
    other = exchange.other(seat)
    far_behind = _clearly_leads(table, other, seat)

    def merit(action: Attack | Defend) -> tuple[int, ...]:
        after = aftermath(table, action)
        own, rival = after.bodies[seat], after.bodies[other]
        # With both alive, a void blow was aimed at a part that the one before it hit.
        wasted = own.alive and rival.alive and any(it.effect == "void" for it in after.landings)
        in_style = isinstance(action, Defend) == far_behind
        return own.alive, not rival.alive, not wasted, in_style, len(own.unhit) - len(rival.unhit)

    actions = chance.shuffled(action for action in legal if isinstance(action, Attack | Defend))
    best = max(actions, key=merit)
    reason = _what_it_does(table, best, aftermath(table, best))
    return _because(best, reason, rival=Who(other), part=the(best.part))


def _what_it_does(table: Table, action: Attack | Defend, after: Aftermath) -> str:
    """The name of the hint that is true of that extra turn."""
    seat, exchange = table.me, table.under_way
    if not after.bodies[seat].alive:
        return "doomed"
    if isinstance(action, Attack):
        if not after.bodies[action.rival].alive:
            return "finish"
        return "break-guard" if after.landings[-1].effect == "absorbed" else "press"
    if table.rules.options.extra_defence == "heal":
        return "heal"
    return "guard-now" if exchange.aimed_at(seat) == action.part else "guard"


def _role(table: Table) -> Advice[AnyAction]:
    if table.rules.options.roles_vote and not table.rules.options.sealed_sides:
        voter = table.free_roles[-1]
        return _because(TakeRole(role=voter), "role-vote", role=term(voter))
    for each in ("resolo", "enigma"):
        if table.holder(each) is None:
            reason = "role-sealed" if table.rules.options.sealed_sides else each
            return _because(TakeRole(role=each), reason, role=term(each))
    return _because(StandAside(), "stand-aside")


def _have_a_say(table: Table, legal: Sequence[AnyAction], chance: Chance) -> Advice[AnyAction]:
    if table.rules.options.sealed_sides:
        return _because(LeaveToChance(), "sealed")
    votes = table.rules.options.roles_vote
    if table.phase == "alma-fria" and not votes:
        return _because(LeaveToChance(), "numbers")
    foe, motive = _foe(table, chance)
    action, parity = against(table, foe), term(_bad_for(table, foe))
    why = say(f"duel-hint-{motive}", foe=Who(foe))
    if table.phase == "resolo":
        if action in legal:
            return _because(action, "parity", parity=parity, why=why)
        return _because(legal[-1], "no-choice")
    if motive == "level":
        return _because(LeaveToChance(), "no-favourite")
    if isinstance(action, PickParity):
        return _because(action, "vote-alma-fria", parity=parity, why=why)
    reason = "vote-enigma" if votes else action.operation
    return _because(action, reason, parity=parity, operation=term(action.operation), why=why)


def against(table: Table, foe: int) -> PickParity | SayOperation:
    """The say that would keep the extra turn from that duellist, if it is on offer."""
    parity = _bad_for(table, foe)
    if table.phase != "enigma":
        return PickParity(parity=parity)
    if table.rules.options.roles_vote:
        return SayOperation(operation=next(it for it in SIGN_VOTES if SIGN_VOTES[it] == parity))
    # Products lean to even, and a quotient can usually be made odd.
    return SayOperation(operation="multiply" if parity == "even" else "divide")


def _bad_for(table: Table, duellist: int) -> Parity:
    exchange = table.under_way
    return "odd" if duellist == exchange.attacker else "even"


def _foe(table: Table, chance: Chance) -> tuple[int, str]:
    """The duellist whom an onlooker would like to see lose, and why."""
    seat, exchange = table.me, table.under_way
    duellists = chance.shuffled((exchange.attacker, exchange.rival))
    killer = table.bodies[seat].killer
    if killer is not None and killer in duellists:
        return killer, "revenge"
    for duellist in duellists:
        if _clearly_leads(table, duellist, exchange.other(duellist)):
            return duellist, "stronger"
    return duellists[0], "level"


def _clearly_leads(table: Table, seat: int, other: int) -> bool:
    return table.bodies[seat].lives - table.bodies[other].lives >= CLEAR_LEAD


def _because(action: AnyAction, reason: str, /, **arguments: Argument) -> Advice[AnyAction]:
    return Advice(action, say(f"duel-hint-{reason}", **arguments))

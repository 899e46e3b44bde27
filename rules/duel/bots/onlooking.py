"""Which role a bot takes while others fight, and whose side it takes in it."""

from collections.abc import Sequence

from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Argument, Who, say
from rules.duel.actions import (
    DuelAction,
    LeaveToChance,
    PickParity,
    SayOperation,
    StandAside,
    TakeRole,
)
from rules.duel.state import SIGN_VOTES, Parity, Table, term, under_way

# A smaller lead, in lives, is one that a single exchange can undo.
CLEAR_LEAD = 2


def role(table: Table) -> Advice[DuelAction]:
    if table.rules.options.roles_vote and not table.rules.options.sealed_sides:
        voter = table.free_roles[-1]
        return because(TakeRole(role=voter), "role-vote", role=term(voter))
    for each in ("resolo", "enigma"):
        if table.holder(each) is None:
            reason = "role-sealed" if table.rules.options.sealed_sides else each
            return because(TakeRole(role=each), reason, role=term(each))
    return because(StandAside(), "stand-aside")


def have_a_say(table: Table, legal: Sequence[DuelAction], chance: Chance) -> Advice[DuelAction]:
    if table.rules.options.sealed_sides:
        return because(LeaveToChance(), "sealed")
    votes = table.rules.options.roles_vote
    if table.phase == "alma-fria" and not votes:
        return because(LeaveToChance(), "numbers")
    foe, motive = _foe(table, chance)
    action, parity = against(table, foe), term(_bad_for(table, foe))
    why = say(f"duel-hint-{motive}", foe=Who(foe))
    if table.phase == "resolo":
        if action in legal:
            return because(action, "parity", parity=parity, why=why)
        return because(legal[-1], "no-choice")
    if motive == "level":
        return because(LeaveToChance(), "no-favourite")
    if isinstance(action, PickParity):
        return because(action, "vote-alma-fria", parity=parity, why=why)
    reason = "vote-enigma" if votes else action.operation
    return because(action, reason, parity=parity, operation=term(action.operation), why=why)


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
    _, exchange = under_way(table)
    return "odd" if duellist == exchange.attacker else "even"


def _foe(table: Table, chance: Chance) -> tuple[int, str]:
    """The duellist whom an onlooker would like to see lose, and why."""
    seat, exchange = under_way(table)
    duellists = chance.shuffled((exchange.attacker, exchange.rival))
    killer = table.bodies[seat].killer
    if killer is not None and killer in duellists:
        return killer, "revenge"
    for duellist in duellists:
        if clearly_leads(table, duellist, exchange.other(duellist)):
            return duellist, "stronger"
    return duellists[0], "level"


def clearly_leads(table: Table, seat: int, other: int) -> bool:
    return table.bodies[seat].lives - table.bodies[other].lives >= CLEAR_LEAD


def because(action: DuelAction, reason: str, /, **arguments: Argument) -> Advice[DuelAction]:
    return Advice(action, say(f"duel-hint-{reason}", **arguments))

"""Rules of thumb: how the normal bot plays, and what the hint key says."""

from collections.abc import Sequence

from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Argument, Who, say
from rules.duel import actions
from rules.duel.actions import Attack, Defend, Move
from rules.duel.arithmetic import Operation, Parity
from rules.duel.bodies import Body, Part
from rules.duel.previews import aftermath
from rules.duel.state import Table, under_way
from rules.duel.words import term, the

# With fewer lives than this, two attacks in one exchange would be the end.
SAFE_LIVES = 3
# A smaller lead, in lives, is one that a single exchange can undo.
CLEAR_LEAD = 2


def advise(table: Table, legal: Sequence[Move], chance: Chance) -> Advice[Move]:
    match table.phase:
        case "attack":
            return _opening(table, chance)
        case "answer":
            return _answer(table, chance)
        case "roles":
            return _role(table)
        case "extra":
            return _extra_turn(table, legal, chance)
        case _:
            return _say(table, legal, chance)


def _lives(body: Body) -> int:
    """How many attacks must land to kill."""
    return len(body.unhit) + len(body.guards)


def _clearly_leads(table: Table, seat: int, other: int) -> bool:
    return _lives(table.bodies[seat]) - _lives(table.bodies[other]) >= CLEAR_LEAD


def _opening(table: Table, chance: Chance) -> Advice[Move]:
    rivals = chance.shuffled(seat for seat in table.living if seat != table.actor)
    rival = max(rivals, key=lambda seat: len(table.bodies[seat].unhit))
    part = _soft_spot(table.bodies[rival], chance)
    reason = "leader" if len(rivals) > 1 else "open"
    return _because(
        actions.attack(rival=rival, part=part), reason, rival=Who(rival), part=the(part)
    )


def _answer(table: Table, chance: Chance) -> Advice[Move]:
    seat, exchange = under_way(table)
    own, attacker = table.bodies[seat], table.bodies[exchange.attacker]
    defence = actions.defend(part=exchange.part)
    if len(table.living) > 2:
        return _because(defence, "defend-crowd")
    if _lives(own) < max(SAFE_LIVES, _lives(attacker)):
        return _because(defence, "defend-weak")
    part = _soft_spot(attacker, chance)
    return _because(actions.attack(rival=exchange.attacker, part=part), "trade", part=the(part))


def _soft_spot(body: Body, chance: Chance) -> Part:
    return chance.pick(body.exposed or body.unhit)


def _extra_turn(table: Table, legal: Sequence[Move], chance: Chance) -> Advice[Move]:
    seat, exchange = under_way(table)
    other = exchange.other(seat)
    far_behind = _clearly_leads(table, other, seat)

    def merit(move: Attack | Defend) -> tuple[bool, bool, bool, int]:
        bodies = aftermath(table, move).bodies
        own, rival = bodies[seat], bodies[other]
        parts_ahead = len(own.unhit) - len(rival.unhit)
        return own.alive, not rival.alive, isinstance(move, Defend) == far_behind, parts_ahead

    moves = chance.shuffled(move for move in legal if isinstance(move, Attack | Defend))
    best = max(moves, key=merit)
    if isinstance(best, Defend):
        return _because(best, "guard", part=the(best.part))
    reason = "press" if aftermath(table, best).bodies[other].alive else "finish"
    return _because(best, reason, rival=Who(other), part=the(best.part))


def _role(table: Table) -> Advice[Move]:
    if table.holder("resolo") is None:
        return _because(actions.take_role(role="resolo"), "resolo")
    if table.holder("enigma") is None:
        return _because(actions.take_role(role="enigma"), "enigma")
    return _because(actions.stand_aside(), "stand-aside")


def _say(table: Table, legal: Sequence[Move], chance: Chance) -> Advice[Move]:
    if table.rules.options.sealed_sides:
        return _because(actions.leave_to_chance(), "sealed")
    if table.phase == "alma-fria":
        return _because(actions.leave_to_chance(), "numbers")
    _, exchange = under_way(table)
    foe, motive = _foe(table, chance)
    parity: Parity = "odd" if foe == exchange.attacker else "even"
    why = say(f"duel-hint-{motive}", foe=Who(foe))
    if table.phase == "resolo":
        if (pick := actions.pick_parity(parity=parity)) in legal:
            return _because(pick, "parity", parity=term(parity), why=why)
        return _because(legal[-1], "no-choice")
    if motive == "level":
        return _because(actions.leave_to_chance(), "no-favourite")
    # Products lean to even, and a quotient can always be made odd.
    operation: Operation = "multiply" if parity == "even" else "divide"
    move = actions.say_operation(operation=operation)
    return _because(move, "operation", operation=term(operation), parity=term(parity), why=why)


def _foe(table: Table, chance: Chance) -> tuple[int, str]:
    """The duellist whom an onlooker would like to see lose, and why."""
    seat, exchange = under_way(table)
    duellists = chance.shuffled((exchange.attacker, exchange.rival))
    killer = table.bodies[seat].killer
    if killer is not None and killer in duellists:
        return killer, "revenge"
    for duellist in duellists:
        if _clearly_leads(table, duellist, exchange.other(duellist)):
            return duellist, "stronger"
    return duellists[0], "level"


def _because(move: Move, reason: str, /, **arguments: Argument) -> Advice[Move]:
    return Advice(move, say(f"duel-hint-{reason}", **arguments))

"""What is won and lost, and how the match ends."""

from rules.core.state import Outcome
from rules.core.values import evolve
from rules.mma.events import Finish
from rules.mma.ruleset import Options
from rules.mma.state import NO_PLAN, Corner, State, Table, with_fighter

PRESTIGE, LAST_STANDING = "prestige", "last-standing"


def stake(options: Options, own: int, rival: int) -> int:
    """Prestige that a fighter loses if finished: more for a heavy favourite."""
    if own > 3 * rival:
        return options.triple_stake
    return options.double_stake if own >= 2 * rival > 0 else options.base_stake


def fight_prestige(table: Table, loser: Corner, finish: Finish) -> tuple[int, int]:
    """What the winner of a fight gains, and what its loser loses."""
    options = table.rules.options
    loss = 0 if finish == "points" else loser.stake
    gain = options.win_prestige + loss
    if loser.came_injured and not options.injured_fights_score:
        gain = loss = 0
    if finish == "doping":
        loss = max(loser.stake, options.doping_loss)
    return gain, min(loss, table.fighters[loser.seat].prestige)


def refuses_for_free(table: Table, challenger: int, rival: int) -> bool:
    return table.fighters[rival].injuries > 0 or table.fighters[challenger].cowed == rival


def refusal_gain(table: Table, challenger: int, rival: int) -> int:
    return 0 if refuses_for_free(table, challenger, rival) else table.rules.options.refusal_prestige


def with_prestige(state: State, seat: int, change: int) -> State:
    if not change:
        return state
    fighter = state.fighters[seat]
    return with_fighter(state, seat, evolve(fighter, prestige=fighter.prestige + change))


def would_win_match(table: Table, seat: int, gain: int) -> bool:
    return table.fighters[seat].prestige + gain >= table.rules.options.prestige_to_win


def award(state: State, seat: int, gain: int) -> State:
    """Prestige for a fighter, who wins at once with enough of it or with no rival left."""
    state = with_prestige(state, seat, gain)
    if would_win_match(state, seat, gain=0):
        return end_match(state, Outcome((seat,), PRESTIGE))
    return state if state.rivals(seat) else end_match(state, Outcome((seat,), LAST_STANDING))


def standings(table: Table) -> tuple[int, ...]:
    return tuple(fighter.prestige for fighter in table.fighters)


def end_match(state: State, outcome: Outcome) -> State:
    plans = (NO_PLAN,) * state.seats
    return evolve(state, phase="over", actor=None, outcome=outcome, fight=None, plans=plans)

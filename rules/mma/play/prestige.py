"""What is won and lost, and how the match ends."""

from rules.core.state import LAST_STANDING, Outcome
from rules.core.values import evolve
from rules.mma.events import Finish
from rules.mma.ruleset import Options
from rules.mma.state import NO_PLAN, Fight, State, Table, View, with_fighter

PRESTIGE = "prestige"


def stake(options: Options, own: int, rival: int) -> int:
    """Prestige that a fighter loses if finished: more for a heavy favourite."""
    if own > 3 * rival:
        raised = options.triple_stake
    elif own >= 2 * rival > 0:
        raised = options.double_stake
    else:
        return options.base_stake
    return min(raised, own) if options.stake_capped else raised


def fight_prestige(table: Table, fight: Fight, winner: int, finish: Finish) -> tuple[int, int]:
    """What the winner of a fight gains, and what its loser loses."""
    options, loser = table.rules.options, fight.rival(winner)
    if not fight.scores or (loser.came_injured and not options.injured_fights_score):
        gain = loss = 0
    elif finish != "points":
        gain, loss = options.win_prestige + loser.stake, loser.stake
    elif options.stakes_on_points and loser.stake > options.base_stake:
        gain, loss = max(options.win_prestige, loser.stake), 0
    else:
        gain, loss = options.win_prestige, 0
    if finish == "doping":
        loss = max(loser.stake, options.doping_loss)
    return gain, min(loss, table.fighters[loser.seat].prestige)


def refuses_for_free(table: Table, challenger: int, rival: int) -> bool:
    if table.rules.options.refusals_always_score:
        return False
    return table.fighters[rival].injuries > 0 or table.fighters[challenger].cowed == rival


def refusal_gain(table: Table, challenger: int, rival: int) -> int:
    return 0 if refuses_for_free(table, challenger, rival) else table.rules.options.refusal_prestige


def refusal_gives_match(view: View) -> bool:
    """Whether the challenger would win if the viewer refused."""
    return would_win_match(view, view.turn, refusal_gain(view, view.turn, view.me))


def with_prestige(state: State, seat: int, change: int) -> State:
    if not change:
        return state
    fighter = state.fighters[seat]
    return with_fighter(state, seat, evolve(fighter, prestige=fighter.prestige + change))


def would_win_match(table: Table, seat: int, gain: int) -> bool:
    return table.fighters[seat].prestige + gain >= table.rules.options.prestige_to_win


def award(state: State, seat: int, gain: int) -> State:
    return end_if_won(with_prestige(state, seat, gain), seat)


def end_if_won(state: State, seat: int) -> State:
    """A fighter wins at once with enough prestige, or with no rival left."""
    if would_win_match(state, seat, gain=0):
        return end_match(state, Outcome((seat,), PRESTIGE))
    return state if state.rivals(seat) else end_match(state, Outcome((seat,), LAST_STANDING))


def standings(table: Table) -> tuple[int, ...]:
    return tuple(fighter.prestige for fighter in table.fighters)


def end_match(state: State, outcome: Outcome) -> State:
    plans = (NO_PLAN,) * state.seats
    return evolve(state, phase="over", actor=None, outcome=outcome, fight=None, plans=plans)

"""A fight around its rounds: the challenge, the position, retiring, the verdict and the refill."""

from collections.abc import Sequence

from rules.core.events import Step
from rules.core.values import evolve
from rules.mma.actions import Accept, Challenge, ChoosePosition, Refuse, Retire
from rules.mma.events import (
    Accepted,
    Challenged,
    Eliminated,
    Exhausted,
    FightEnded,
    Finish,
    FuelReturned,
    PositionChosen,
    Refused,
    Retired,
)
from rules.mma.play import piles
from rules.mma.play.prestige import (
    award,
    end_if_won,
    fight_prestige,
    refusal_gain,
    stake,
    with_prestige,
)
from rules.mma.play.turn import first_step, pass_turn, with_cowed
from rules.mma.state import NO_PLAN, Corner, Fight, State, Table, with_corner, with_fighter

KNOCKOUTS: tuple[Finish, ...] = ("ko", "submission", "doping")


def fight_with(table: Table, rival: int, hand_sizes: Sequence[int]) -> Fight:
    """The fight that a challenge to `rival` would set up."""
    seat = table.turn
    scores = table.rules.options.repeat_fights_score or table.fighters[seat].cowed != rival
    return Fight(
        challenger=_corner(table, seat, rival, hand_sizes[seat], scores),
        challenged=_corner(table, rival, seat, hand_sizes[rival], scores),
        scores=scores,
    )


def _corner(table: Table, seat: int, rival: int, cards: int, scores: bool) -> Corner:
    fighter, other = table.fighters[seat], table.fighters[rival]
    return Corner(
        seat=seat,
        stake=stake(table.rules.options, fighter.prestige, other.prestige) if scores else 0,
        cards_at_start=cards,
        came_injured=fighter.injuries > 0,
    )


def challenge(state: State, action: Challenge, step: Step) -> State:
    seat, rival = state.me, action.rival
    fight = fight_with(state, rival, state.hand_sizes)
    step.tell(Challenged(seat, rival, fight.challenger.stake, fight.challenged.stake))
    return evolve(
        state, phase=first_step(state, rival, "answer"), actor=rival, fight=fight, used=()
    )


def accept(state: State, action: Accept, step: Step) -> State:
    step.tell(Accepted(state.me, state.turn))
    return evolve(state, phase="commit", fought=(*state.fought, (state.turn, state.me)))


def refuse(state: State, action: Refuse, step: Step) -> State:
    seat, challenger = state.me, state.turn
    gain = refusal_gain(state, challenger, seat)
    step.tell(Refused(seat, challenger, gain))
    state = step.show(award(with_cowed(state, seat), challenger, gain))
    return state if state.outcome else pass_turn(state, step)


def choose_position(state: State, action: ChoosePosition, step: Step) -> State:
    """Only now is the next round due, so only now does the table learn who has no fuel."""
    step.tell(PositionChosen(state.me, action.position))
    fight = evolve(state.under_way, position=action.position, round=state.under_way.round + 1)
    state = evolve(state, fight=fight, phase="commit", actor=fight.challenged.seat, used=())
    step.show(state)
    if state.rules.options.fuel_optional:
        return state
    spent = [seat for seat in fight.seats if state.rules.sustainers.isdisjoint(state.hands[seat])]
    for seat in spent:
        step.tell(Exhausted(seat))
        step.show(state)
    if len(spent) == 1:
        return close(decide(state, fight.rival(spent[0]).seat, "exhaustion", step), step)
    return close(_by_rounds_won(state, step), step) if spent else state


def _by_rounds_won(state: State, step: Step) -> State:
    behind, ahead = sorted(state.under_way.corners, key=lambda corner: corner.rounds_won)
    if ahead.rounds_won > behind.rounds_won:
        return decide(state, ahead.seat, "points", step)
    step.tell(FightEnded("draw", None, None, 0, 0))
    return _return_fuel(step.show(with_cowed(state, None)), step)


def retire(state: State, action: Retire, step: Step) -> State:
    step.tell(Retired(state.me))
    step.show(state)
    return close(decide(state, state.under_way.rival(state.me).seat, "retirement", step), step)


def one_ko_from_out(table: Table, seat: int) -> bool:
    """Whether one more KO would put that fighter out of the game."""
    return table.fighters[seat].knockouts + 1 >= table.rules.options.career_kos


def decide(state: State, winner: int, finish: Finish, step: Step, *, brutal: bool = False) -> State:
    """Settles the prestige and the loser's fate, which may end the match."""
    loser = state.under_way.rival(winner).seat
    gain, loss = fight_prestige(state, state.under_way, winner, finish)
    step.tell(FightEnded(finish, winner, loser, gain, loss))
    state = evolve(
        state, fight=evolve(state.under_way, decided=True), plans=(NO_PLAN,) * state.seats
    )
    state = with_prestige(with_prestige(state, loser, -loss), winner, gain)
    state = with_cowed(state, loser if winner == state.turn else None)
    knocked_out = finish in KNOCKOUTS
    out = knocked_out and (brutal or one_ko_from_out(state, loser))
    if knocked_out:
        fighter = state.fighters[loser]
        state = with_fighter(state, loser, evolve(fighter, knockouts=fighter.knockouts + 1))
    state = _return_fuel(step.show(state), step)
    if out:
        step.tell(Eliminated(loser, "brutal" if brutal else "knockouts"))
        state = step.show(piles.put_out(state, loser))
    return end_if_won(state, winner)


def _return_fuel(state: State, step: Step) -> State:
    for corner in state.under_way.corners:
        if corner.set_aside:
            step.tell(FuelReturned(corner.seat, corner.set_aside))
            state = piles.gain(state, corner.seat, *corner.set_aside)
            state = with_corner(state, evolve(corner, set_aside=()))
            step.show(state)
    return state


def close(state: State, step: Step) -> State:
    """Unless the match is over, both fighters draw back up and the challenger's turn ends."""
    if state.outcome:
        return state
    for corner in state.under_way.corners:
        if not state.fighters[corner.seat].out:
            missing = state.rules.options.refill_after_fight - len(state.hands[corner.seat])
            state = piles.draw(state, corner.seat, missing, step)
    return pass_turn(state, step)

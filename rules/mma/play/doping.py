"""Testing a rival for holding too many cards, and what a cheat pays."""

from rules.core.events import Step
from rules.core.state import clockwise
from rules.core.values import evolve
from rules.mma.actions import DemandTest, Discard, Take
from rules.mma.events import Discarded, DopingTested, HandShown
from rules.mma.play import piles
from rules.mma.play.fights import close, decide
from rules.mma.play.prestige import with_prestige
from rules.mma.play.spoils import take_face_up
from rules.mma.play.turn import pass_turn
from rules.mma.state import Known, State, Table, with_corner


def clean_test_cost(table: Table, accuser: int) -> int:
    return min(table.rules.options.clean_test_cost, table.fighters[accuser].prestige)


def is_doped(known: Known) -> bool:
    return len(known.hand) > known.rules.options.hand_limit


def cards_tested(known: Known, rival: int) -> int:
    """What a test would count. In a fight, it is the hand that they came with."""
    return known.fight.corner(rival).cards_at_start if known.fight else known.hand_sizes[rival]


def demand_test(state: State, action: DemandTest, step: Step) -> State:
    seat, rival, fight = state.me, action.rival, state.fight
    count = cards_tested(state, rival)
    if fight:
        state = with_corner(state, evolve(fight.corner(seat), tested=True))
    else:
        state = evolve(state, used=(*state.used, "test"))
    caught = count > state.rules.options.hand_limit
    cost = 0 if caught else clean_test_cost(state, seat)
    step.tell(DopingTested(seat, rival, count, fight is not None, caught, cost))
    if not caught:
        return with_prestige(state, seat, -cost)
    step.show(state)
    if not fight:
        return _expose(state, rival, step)
    state = decide(state, seat, "doping", step)
    return state if state.outcome else shed_or_resume(state, step)


def _expose(state: State, cheat: int, step: Step) -> State:
    hand = state.hands[cheat]
    step.tell(HandShown(cheat, hand))
    state = piles.give_up(state, cheat, *hand)
    return evolve(state, phase="penalty", cheat=cheat, face_up=hand, actor=_right_of(state, cheat))


def _right_of(table: Table, seat: int) -> int:
    """Right is against the order of play."""
    return min(table.rivals(seat), key=lambda other: (seat - other) % table.seats)


def take(state: State, action: Take, step: Step) -> State:
    assert state.cheat is not None
    return pass_penalty_on(take_face_up(state, action.card, state.cheat, step), step)


def pass_penalty_on(state: State, step: Step) -> State:
    following = _right_of(state, state.me)
    if following != state.cheat:
        return evolve(state, actor=following)
    return shed_or_resume(piles.return_face_up(state), step)


def shed(state: State, action: Discard, step: Step) -> State:
    step.tell(Discarded(state.me, action.card))
    return shed_or_resume(step.show(piles.spend(state, state.me, action.card)), step)


def shed_or_resume(state: State, step: Step) -> State:
    """After a failed test, the next hand over the limit comes down, or else play goes on."""
    for seat in _may_have_to_shed(state):
        if len(state.hands[seat]) > state.rules.options.hand_limit:
            return evolve(state, phase="shed", actor=seat)
    if state.fight:
        return close(state, step)
    if state.fighters[state.turn].out:
        return pass_turn(state, step)
    return evolve(state, phase="turn", actor=state.turn)


def _may_have_to_shed(table: Table) -> tuple[int, ...]:
    if not table.fight:
        # With the accuser last, their discards flow into the rest of their turn.
        return clockwise(table.turn + 1, table.seats)
    return (table.me if table.phase == "shed" else table.fight.rival(table.me).seat,)

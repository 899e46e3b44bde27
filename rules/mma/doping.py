"""Testing a rival for holding too many cards, and what a cheat pays."""

from collections.abc import Iterable

from rules.core.events import Step
from rules.core.phrase import Phrase, say
from rules.core.state import clockwise
from rules.core.values import evolve
from rules.mma import piles
from rules.mma.actions import DemandTest, Discard, Take
from rules.mma.challenge import why_no_rival
from rules.mma.events import Discarded, DopingTested, HandShown
from rules.mma.fights import close, decide
from rules.mma.prestige import with_prestige
from rules.mma.spoils import take_face_up
from rules.mma.state import Outlook, State, Table


def why_not_test(me: Outlook, action: DemandTest) -> Phrase | None:
    if reason := why_no_rival(me, action.rival):
        return reason
    if me.fight and action.rival != me.fight.rival(me.me).seat:
        return say("mma-illegal-not-the-opponent")
    if me.fight.corner(me.me).tested if me.fight else "test" in me.used:
        return say("mma-illegal-tested-already", in_fight=me.fight is not None)
    return None


def clean_test_cost(table: Table, accuser: int) -> int:
    return min(table.rules.options.clean_test_cost, table.fighters[accuser].prestige)


def demand_test(state: State, action: DemandTest, step: Step) -> State:
    seat, rival, fight = state.me, action.rival, state.fight
    if fight:
        count = fight.corner(rival).cards_at_start
        state = evolve(state, fight=fight.with_corner(evolve(fight.corner(seat), tested=True)))
    else:
        count = len(state.hands[rival])
        state = evolve(state, used=(*state.used, "test"))
    caught = count > state.rules.options.hand_limit
    cost = 0 if caught else clean_test_cost(state, seat)
    step.tell(DopingTested(seat, rival, count, fight is not None, caught, cost))
    if not caught:
        return with_prestige(state, seat, -cost)
    if not fight:
        return _expose(state, rival, step)
    state = decide(state, seat, "doping", step)
    return state if state.outcome else _shed_or_resume(state, [rival], step)


def _expose(state: State, cheat: int, step: Step) -> State:
    hand = state.hands[cheat]
    step.tell(HandShown(cheat, hand))
    state = piles.give_up(state, cheat, *hand)
    return evolve(state, phase="penalty", cheat=cheat, face_up=hand, actor=_right_of(state, cheat))


def _right_of(table: Table, seat: int) -> int:
    """Right is against the order of play."""
    return min(table.rivals(seat), key=lambda other: (seat - other) % table.seats)


def take(state: State, action: Take, step: Step) -> State:
    cheat, following = state.cheat, _right_of(state, state.me)
    assert cheat is not None
    state = take_face_up(state, action.card, cheat, step)
    if following != cheat:
        return evolve(state, actor=following)
    state = evolve(piles.gain(state, cheat, *state.face_up), cheat=None, face_up=())
    return _shed_or_resume(state, _accuser_last(state), step)


def why_not_shed(me: Outlook, action: Discard) -> Phrase | None:
    return None if action.card in me.hand else say("mma-illegal-not-held")


def shed(state: State, action: Discard, step: Step) -> State:
    step.tell(Discarded(state.me, action.card))
    seats = [state.me] if state.fight else _accuser_last(state)
    return _shed_or_resume(piles.spend(state, state.me, action.card), seats, step)


def _accuser_last(table: Table) -> tuple[int, ...]:
    """In this order the accuser's discards flow into the rest of their turn."""
    return clockwise(table.turn + 1, table.seats)


def _shed_or_resume(state: State, seats: Iterable[int], step: Step) -> State:
    for seat in seats:
        if len(state.hands[seat]) > state.rules.options.hand_limit:
            return evolve(state, phase="shed", actor=seat)
    return close(state, step) if state.fight else evolve(state, phase="turn", actor=state.turn)

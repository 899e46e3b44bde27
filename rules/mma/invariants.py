"""The invariants of a state. Each check may rely on those before it."""

from collections import Counter
from collections.abc import Iterator

from rules.mma.legal import pickable
from rules.mma.play.rounds import lacks_fuel, with_card
from rules.mma.play.spoils import KEPT_AFTER_DEFENCE
from rules.mma.setup import committed_seat, seats_with_fuel
from rules.mma.state import NO_PLAN, UNANSWERED, Cards, Fight, Plan, State

_AFTER_A_ROUND = ("spoils", "keep", "position")
_IN_A_FIGHT = ("answer", "commit", *_AFTER_A_ROUND)
_OUTSIDE_A_FIGHT = ("draw", "turn", "penalty", "over")
_LARGEST_COUNT = 999  # Far beyond any match, and short enough to draw.


def broken_invariants(state: State) -> Iterator[str]:
    per_seat = (state.fighters, state.hands, state.plans, state.known)
    if any(len(values) != state.seats for values in per_seat):
        yield "a seat is missing"
    yield from _cards(state)
    yield from _fighters(state)
    if state.phase in (_OUTSIDE_A_FIGHT if state.fight else _IN_A_FIGHT):
        yield "the phase and the fight disagree"
    if (state.phase == "over") != (state.actor is None):
        yield "the phase and the outcome disagree"
    if state.fight:
        yield from _fight(state, state.fight)
    if state.actor is not None:
        yield from _actor(state)
    yield from _plans(state)


def _within(cards: Cards, hand: Cards) -> bool:
    return Counter(cards) <= Counter(hand)


def _cards(state: State) -> Iterator[str]:
    everywhere = sum(state.hands, state.deck + state.basket + state.face_up + state.set_aside)
    if Counter(everywhere) != Counter(state.rules.deck):
        yield "cards were made or lost"
    if not all(map(_within, state.known, state.hands)):
        yield "a card is known to be where it is not"
    if bool(state.face_up) != (state.phase in ("spoils", "keep", "penalty")):
        yield "the phase and the cards on offer disagree"
    if (state.cheat is not None) != (state.phase == "penalty"):
        yield "the phase and the cheat disagree"
    if state.cheat is not None and len(state.face_up) < len(_still_to_take(state, state.cheat)):
        yield "the cheat has too few cards"


def _still_to_take(state: State, cheat: int) -> list[int]:
    reach = ((state.actor or 0) - cheat) % state.seats
    return [seat for seat in state.rivals(cheat) if (seat - cheat) % state.seats <= reach]


def _fighters(state: State) -> Iterator[str]:
    for fighter, hand in zip(state.fighters, state.hands, strict=True):
        counts = (fighter.prestige, fighter.injuries, fighter.knockouts)
        if not all(0 <= count <= _LARGEST_COUNT for count in counts):
            yield "a fighter's record is out of range"
        if fighter.speciality not in (None, *state.rules.styles):
            yield "a fighter's speciality is none of the deck's"
        if fighter.out and hand:
            yield "a fighter who is out holds cards"


def _fight(state: State, fight: Fight) -> Iterator[str]:
    options = state.rules.options
    if fight.challenger.seat != state.turn or fight.challenged.seat == state.turn:
        yield "the wrong fighters are in the fight"
    wins = [corner.rounds_won for corner in fight.corners]
    if sum(wins) != (fight.round if state.phase in _AFTER_A_ROUND else fight.round - 1):
        yield "the rounds do not add up"
    most_wins = options.rounds_to_win if fight.decided else options.rounds_to_win - 1
    if max(wins) > most_wins or not 0 <= fight.keeps <= KEPT_AFTER_DEFENCE:
        yield "the fight is out of range"
    if fight.holder not in (None, *fight.seats):
        yield "a bystander holds the position"
    if state.phase in _AFTER_A_ROUND and (fight.holder is None or fight.margin < 1):
        yield "the round has no winner"
    if state.phase not in ("spoils", "keep") and fight.decided != (state.phase == "shed"):
        yield "the phase and the verdict disagree"
    yield from _corners(state, fight)


def _corners(state: State, fight: Fight) -> Iterator[str]:
    for corner in fight.corners:
        fighter = state.fighters[corner.seat]
        counts = (corner.stake, corner.cards_at_start, corner.rounds_won)
        if not all(0 <= count <= _LARGEST_COUNT for count in counts):
            yield "a corner is out of range"
        if sum(abs(bonus.amount) for bonus in corner.bonuses) > _LARGEST_COUNT:
            yield "a bonus is out of range"
        if not 0 <= corner.fresh_injuries <= fighter.injuries:
            yield "the injuries do not add up"
        if fighter.out and state.phase != "shed":
            yield "a fighter who is out is in the fight"
        if corner.set_aside and (fight.decided or state.rules.options.fuel_burns):
            yield "fuel is set aside that will never return"
        if corner.burnt_strength and not any(it.rounds_won for it in fight.corners):
            yield "strength was burnt before the first round"
    for seat in seats_with_fuel(state):
        if lacks_fuel(state, state.hands[seat]):
            yield "a fighter has no fuel for the round"


def _actor(state: State) -> Iterator[str]:
    seat = state.me
    if seat not in _possible_actors(state):
        yield "it is another seat's move"
    # An accuser who concedes does not spare the cheat the rest of the penalty.
    turn = seat if state.phase in ("penalty", "shed") else state.turn
    involved = {seat, turn, seat if state.cheat is None else state.cheat}
    if any(state.fighters[other].out for other in involved) or not state.rivals(seat):
        yield "a fighter who is out is in play"
    if state.phase == "shed" and len(state.hand) <= state.rules.options.hand_limit:
        yield "there is nothing to shed"


def _possible_actors(state: State) -> list[int]:
    fight = state.fight
    if state.cheat is not None:
        return state.rivals(state.cheat)
    if fight is None:
        return list(range(state.seats)) if state.phase == "shed" else [state.turn]
    if state.phase in UNANSWERED:
        return [fight.challenged.seat]
    if state.phase in ("commit", "shed"):
        return list(fight.seats)
    return [seat for seat in fight.seats if (seat == fight.holder) != (state.phase == "keep")]


def _plans(state: State) -> Iterator[str]:
    waiting = committed_seat(state)
    for seat, plan in enumerate(state.plans):
        planning = state.phase == "commit" and seat in (state.actor, waiting)
        if not (_could_pick(state, plan, seat) if planning else plan == NO_PLAN):
            yield "a plan could not have been picked"
        if seat == waiting and lacks_fuel(state, plan.fuel):
            yield "a committed plan has no fuel"


def _could_pick(state: State, plan: Plan, seat: int) -> bool:
    rebuilt = NO_PLAN
    for card in plan.fuel + plan.triad:
        if card not in pickable(state, rebuilt, seat):
            return False
        rebuilt = with_card(state, rebuilt, card)
    return rebuilt == plan and _within(plan.fuel + plan.triad, state.hands[seat])

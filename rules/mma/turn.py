"""A fighter's own turn: the speciality, the draw, the discard and the trade of morale."""

from rules.core.events import Step
from rules.core.phrase import Phrase, say
from rules.core.state import at_lap_limit
from rules.core.values import evolve
from rules.mma import piles
from rules.mma.actions import Discard, Draw, EndTurn, SkipDraw, Specialise, TradeMorale
from rules.mma.events import Discarded, MoraleTraded, Specialised, TookFromBasket, TurnBegan
from rules.mma.prestige import award, end_match, standings
from rules.mma.state import Outlook, Phase, State, Table, among, with_fighter


def first_step(table: Table, seat: int, phase: Phase) -> Phase:
    """A fighter picks a speciality on first looking at their hand, which saves a handover."""
    return phase if table.fighters[seat].speciality else "speciality"


def specialise(state: State, action: Specialise, step: Step) -> State:
    seat = state.me
    step.tell(Specialised(seat, action.style))
    state = with_fighter(state, seat, evolve(state.fighters[seat], speciality=action.style))
    return evolve(state, phase="answer" if state.fight else "draw")


def why_not_draw(me: Outlook, action: Draw) -> Phrase | None:
    most = me.rules.options.most_cards
    if len(me.hand) >= most:
        return say("mma-illegal-hand-full", most=most)
    if action.source == "basket":
        return None if me.basket_size else say("mma-illegal-basket-empty")
    return None if me.deck_size or me.basket_size > 1 else say("mma-illegal-deck-empty")


def draw(state: State, action: Draw, step: Step) -> State:
    seat = state.me
    if action.source == "deck":
        return evolve(piles.draw(state, seat, 1, step), phase="turn")
    card = state.basket[0]
    step.tell(TookFromBasket(seat, card))
    return evolve(piles.gain(state, seat, card), basket=state.basket[1:], phase="turn")


def skip_draw(state: State, action: SkipDraw, step: Step) -> State:
    return evolve(state, phase="turn")


def is_doped(me: Outlook) -> bool:
    return len(me.hand) > me.rules.options.hand_limit


def may_discard(me: Outlook) -> bool:
    """One card, or as many as bring the hand down to the limit."""
    return "discard" not in me.used or is_doped(me)


def why_not_discard(me: Outlook, action: Discard) -> Phrase | None:
    if action.card not in me.hand:
        return say("mma-illegal-not-held")
    return None if may_discard(me) else say("mma-illegal-discarded-already")


def discard(state: State, action: Discard, step: Step) -> State:
    step.tell(Discarded(state.me, action.card))
    return evolve(
        piles.give_up(state, state.me, action.card),
        basket=(action.card, *state.basket),
        used=state.used if "discard" in state.used else (*state.used, "discard"),
    )


def may_trade(me: Outlook) -> bool:
    return len(among(me.hand, me.rules.morale)) >= me.rules.options.morale_per_trade


def why_not_trade(me: Outlook, action: TradeMorale) -> Phrase | None:
    if may_trade(me):
        return None
    return say("mma-illegal-too-little-morale", needed=me.rules.options.morale_per_trade)


def trade_morale(state: State, action: TradeMorale, step: Step) -> State:
    seat, options = state.me, state.rules.options
    cards = among(state.hand, state.rules.morale)[: options.morale_per_trade]
    step.tell(MoraleTraded(seat, cards, options.trade_prestige))
    return award(piles.spend(state, seat, *cards), seat, options.trade_prestige)


def end_turn(state: State, action: EndTurn, step: Step) -> State:
    return pass_turn(with_cowed(state, None), step)


def with_cowed(state: State, rival: int | None) -> State:
    """Notes who, if anyone, refused or lost to the fighter whose turn it is."""
    fighter = state.fighters[state.turn]
    if fighter.cowed == rival:
        return state
    return with_fighter(state, state.turn, evolve(fighter, cowed=rival))


def pass_turn(state: State, step: Step) -> State:
    seat, lap, fought = (state.turn + 1) % state.seats, state.lap, state.fought
    while state.fighters[seat].out:
        seat = (seat + 1) % state.seats
    if seat < state.turn:
        if lap == state.last_lap:
            return end_match(state, at_lap_limit(standings(state), [seat, *state.rivals(seat)]))
        lap, fought = lap + 1, ()
    step.tell(TurnBegan(seat, lap))
    phase = first_step(state, seat, "draw")
    return evolve(
        state, phase=phase, actor=seat, turn=seat, lap=lap, fought=fought, used=(), fight=None
    )

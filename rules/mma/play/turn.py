"""A fighter's own turn: the speciality, the draw, the discard and the trade of morale."""

from rules.core.events import Step
from rules.core.state import at_lap_limit
from rules.core.values import evolve
from rules.mma.actions import Discard, Draw, EndTurn, SkipDraw, Specialise, TradeMorale
from rules.mma.events import Discarded, MoraleTraded, Specialised, TookFromBasket, TurnBegan
from rules.mma.play import piles
from rules.mma.play.prestige import award, end_match, standings
from rules.mma.state import Known, PhaseName, Pile, State, Table, among, with_fighter


def first_step(table: Table, seat: int, phase: PhaseName) -> PhaseName:
    """A fighter picks a speciality on first looking at their hand, which saves a handover."""
    return phase if table.fighters[seat].speciality else "speciality"


def specialise(state: State, action: Specialise, step: Step) -> State:
    seat = state.me
    step.tell(Specialised(seat, action.style))
    state = with_fighter(state, seat, evolve(state.fighters[seat], speciality=action.style))
    return evolve(state, phase="answer" if state.fight else "draw")


def has_card(known: Known, pile: Pile) -> bool:
    """An empty deck is refilled from all but the top card of the basket."""
    return (
        known.basket_size > 0 if pile == "basket" else known.deck_size > 0 or known.basket_size > 1
    )


def draw(state: State, action: Draw, step: Step) -> State:
    seat = state.me
    if action.source == "deck":
        state = piles.draw(state, seat, 1, step)
    else:
        step.tell(TookFromBasket(seat, state.basket[0]))
        state = evolve(piles.gain(state, seat, state.basket[0]), basket=state.basket[1:])
    if state.rules.options.basket_draw == "also" and _may_draw_again(state, action.source):
        return evolve(state, used=(action.source,))
    return evolve(state, phase="turn")


def _may_draw_again(state: State, drawn: Pile) -> bool:
    other: Pile = "basket" if drawn == "deck" else "deck"
    room = len(state.hand) < state.rules.options.most_cards
    return room and other not in state.used and has_card(state, other)


def skip_draw(state: State, action: SkipDraw, step: Step) -> State:
    return evolve(state, phase="turn")


def discard(state: State, action: Discard, step: Step) -> State:
    step.tell(Discarded(state.me, action.card))
    return evolve(
        piles.give_up(state, state.me, action.card),
        basket=(action.card, *state.basket),
        used=state.used if "discard" in state.used else (*state.used, "discard"),
        discard_promised=not state.rules.options.forfeit_buries_discard,
    )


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
        state,
        phase=phase,
        actor=seat,
        turn=seat,
        lap=lap,
        fought=fought,
        used=(),
        discard_promised=False,
        fight=None,
    )

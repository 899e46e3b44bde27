"""Moving cards among the hands, the deck and the basket, and noting what the table sees."""

from rules.core.events import Step
from rules.core.values import evolve, replaced, without
from rules.mma.events import Drew, Received, Reshuffled
from rules.mma.state import Cards, State, with_fighter


def gain(state: State, seat: int, *cards: str) -> State:
    """Cards go into a hand in sight of everyone."""
    return evolve(
        state,
        hands=replaced(state.hands, seat, state.hands[seat] + cards),
        known=replaced(state.known, seat, state.known[seat] + cards),
    )


def give_up(state: State, seat: int, *cards: str) -> State:
    """Cards leave a hand in sight of everyone."""
    known = state.known
    if known[seat]:
        known = replaced(known, seat, _less(known[seat], cards))
    hands = replaced(state.hands, seat, without(state.hands[seat], *cards))
    return evolve(state, hands=hands, known=known)


def show(state: State, seat: int, *cards: str) -> State:
    known = _less(state.known[seat], cards) + cards
    return evolve(state, known=replaced(state.known, seat, known))


def spend(state: State, seat: int, *cards: str) -> State:
    """Cards go from a hand to the basket, under its top card."""
    basket = state.basket[:1] + cards + state.basket[1:]
    return evolve(give_up(state, seat, *cards), basket=basket)


def put_out(state: State, seat: int) -> State:
    """A fighter leaves the match, and their hand goes to the basket."""
    state = spend(state, seat, *state.hands[seat])
    return with_fighter(state, seat, evolve(state.fighters[seat], out=True))


def return_face_up(state: State) -> State:
    """What is left of a cheat's hand or of a beaten triad goes back to its owner."""
    if not state.face_up:
        return state
    owner = state.cheat
    if owner is None:
        assert state.under_way.holder is not None
        owner = state.under_way.rival(state.under_way.holder).seat
    return evolve(gain(state, owner, *state.face_up), cheat=None, face_up=())


def draw(state: State, seat: int, count: int, step: Step) -> State:
    """Up to `count` cards from the deck, which the basket refills but for its top card."""
    if count > len(state.deck) and len(state.basket) > 1:
        step.tell(Reshuffled())
        deck = state.deck + step.shuffled(state.basket[1:])
        state = step.show(evolve(state, deck=deck, basket=state.basket[:1]))
    drawn = state.deck[: max(count, 0)]
    if not drawn:
        return state
    step.tell(Drew(seat, len(drawn)))
    step.tell(Received(seat, drawn))
    hands = replaced(state.hands, seat, state.hands[seat] + drawn)
    return step.show(evolve(state, hands=hands, deck=state.deck[count:]))


def _less(known: Cards, cards: Cards) -> Cards:
    for card in cards:
        if card in known:
            known = without(known, card)
    return known

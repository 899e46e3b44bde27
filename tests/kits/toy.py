from dataclasses import replace

from tests.toy.rules.game import Turned

SHOWS = (Turned,)


def cards(state):
    return sum(state.hands, state.laid + state.deck)


def hidden(state, seat):
    return set(cards(state)) - set(() if seat is None else state.hands[seat])


def scrambled(state, seat, random):
    piles = [*state.hands, state.laid, state.deck]
    pool = [card for index, pile in enumerate(piles) if index != seat for card in pile]
    random.shuffle(pool)
    *hands, laid, deck = (
        pile if index == seat else tuple(pool.pop() for _ in pile)
        for index, pile in enumerate(piles)
    )
    return replace(state, hands=tuple(hands), laid=laid, deck=deck, chance=random.getrandbits(40))

from dataclasses import replace

from rules.treari.events import EventDrawn

SHOWS = (EventDrawn,)


def _in_sight(state):
    fielded = ((one.card, *one.militia, *one.weapons) for one in state.combatants)
    return sum(fielded, state.discards)


def cards(state):
    return sum(state.hands, state.deck + _in_sight(state))


def hidden(state, seat):
    return set(cards(state)) - {*_in_sight(state), *(() if seat is None else state.hands[seat])}


def scrambled(state, seat, random):
    pool = [*state.deck]
    pool += [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    random.shuffle(pool)
    pool.sort(key=lambda card: state.rules.cards[card].colour != "green")  # No hand holds an event.
    hands = tuple(
        hand if other == seat else tuple(pool.pop() for _ in hand)
        for other, hand in enumerate(state.hands)
    )
    random.shuffle(pool)
    return replace(state, hands=hands, deck=tuple(pool), chance=random.getrandbits(40))

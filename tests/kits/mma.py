from collections import Counter
from dataclasses import replace

from rules.mma import events
from rules.mma.state import Plan

# Cards that are shown on their way under the basket's top card.
SHOWS = (
    events.RoundFought,
    events.Healed,
    events.BulkRolled,
    events.MoraleTraded,
    events.Discarded,
)


def cards(state):
    return sum(state.hands, state.deck + state.basket + on_the_table(state))


def on_the_table(state):
    corners = state.fight.corners if state.fight else ()
    return sum((corner.set_aside for corner in corners), state.face_up)


def hidden(state, seat):
    own = () if seat is None else state.hands[seat]
    return set(cards(state)) - set(sum(state.known, own + state.basket[:1] + on_the_table(state)))


def scrambled(state, seat, random):
    piles = [*state.hands, state.deck, state.basket]
    seen = [*state.known, (), state.basket[:1]]
    if seat is not None:
        seen[seat] = piles[seat]
    pool = list((Counter(sum(piles, ())) - Counter(sum(seen, ()))).elements())
    random.shuffle(pool)
    *hands, deck, basket = (
        shown + tuple(pool.pop() for _ in pile[len(shown) :])
        for pile, shown in zip(piles, seen, strict=True)
    )
    plans = tuple(
        plan if owner == seat or plan == Plan() else any_plan(state.rules, hands[owner], random)
        for owner, plan in enumerate(state.plans)
    )
    return replace(
        state,
        hands=tuple(hands),
        plans=plans,
        deck=deck,
        basket=basket,
        chance=random.getrandbits(40),
    )


def any_plan(rules, hand, random):
    fuel = tuple(card for card in hand if card in rules.fuel)
    techniques = tuple(card for card in hand if card in rules.techniques)
    return Plan(fuel[: random.randint(1, 2)], techniques[: random.randint(1, 3)])

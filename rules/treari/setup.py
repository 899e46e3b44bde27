"""The deal, what each seat sees of a state, and what it cannot."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from operator import add

from rules.core.chance import Chance, derive
from rules.core.state import opening
from rules.core.values import projection, without
from rules.treari.ruleset import Rules
from rules.treari.state import State, Table, View

_as_view, _as_state = projection(Table, View), projection(Table, State)


def deal(rules: Rules, seats: int, chance: Chance) -> State:
    hands, deck = share_out(rules, rules.deck, [rules.options.cards_dealt] * seats, chance)
    return State(
        **opening(rules, seats),
        turn=0,
        phase="main",
        lives=(rules.options.lives_for(seats),) * seats,
        combatants=(),
        next_id=0,
        discards=(),
        deployed=0,
        attacked=False,
        attack=None,
        threat=None,
        to_ask=(),
        hands=hands,
        deck=deck,
    )


def share_out(
    rules: Rules, cards: tuple[str, ...], sizes: list[int], chance: Chance
) -> tuple[tuple[tuple[str, ...], ...], tuple[str, ...]]:
    """Hands of those sizes dealt without events, and a deck of the rest with them shuffled in."""
    set_aside = list(filter(rules.event_cards.__contains__, cards))
    pile = list(chance.shuffled(without(cards, *set_aside)))
    hands = tuple(tuple(pile.pop() for _ in range(size)) for size in sizes)
    for card in set_aside:
        pile.insert(chance.below(len(pile) + 1), card)
    return hands, tuple(pile)


def make_view(state: State, seat: int | None) -> View:
    return _as_view(
        state,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        deck_size=len(state.deck),
    )


def imagine(view: View, seed: int) -> State:
    chance = Chance(derive("imagine", seed))
    known = [
        view.hand
        if seat == view.seat
        else tuple(it.card for it in view.comebacks if it.seat == seat)
        for seat in range(view.seats)
    ]
    unseen = without(view.rules.deck, *chain(*known), *cards_in_sight(view))
    sizes = [size - len(cards) for size, cards in zip(view.hand_sizes, known, strict=True)]
    guessed, deck = share_out(view.rules, unseen, sizes, chance)
    hands = tuple(map(add, known, guessed))
    return _as_state(view, hands=hands, deck=deck, chance=chance.position)


def secrets(state: State, seat: int) -> Counter[Hashable]:
    hidden: Counter[Hashable] = Counter(("deck", *place) for place in enumerate(state.deck))
    for other, hand in enumerate(state.hands):
        if other != seat:
            hidden.update(("hand", other, card) for card in hand)
    return hidden


def cards_in_sight(table: Table) -> tuple[str, ...]:
    return (*table.discards, *(card for combatant in table.combatants for card in combatant.cards))

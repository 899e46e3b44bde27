"""The deal, and drawing through events and an empty deck."""

from rules.core.chance import DIE_FACES, Chance
from rules.core.events import Step
from rules.core.values import evolve, replaced, without
from rules.treari import events
from rules.treari.event_cards import happen
from rules.treari.lives import still_in
from rules.treari.ruleset import Rules
from rules.treari.state import State


def deal(rules: Rules, seats: int, chance: Chance) -> State:
    hands, deck = share_out(rules, rules.deck, [rules.options.cards_dealt] * seats, chance)
    return State(
        rules=rules,
        seats=seats,
        actor=0,
        lap=1,
        last_lap=rules.options.max_laps,
        outcome=None,
        chance=0,
        turn=0,
        phase="main",
        lives=(rules.options.dice_for(seats) * DIE_FACES,) * seats,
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


def draw(state: State, seat: int, count: int, step: Step) -> State:
    """Draw `count` cards to keep, or as many as there are. An event is applied and not counted."""
    event_cards = state.rules.event_cards
    while count > 0:
        if event_cards.issuperset(state.deck) and event_cards.issuperset(state.discards):
            break
        if not state.deck:
            step.tell(events.Reshuffled(len(state.discards)))
            state = evolve(state, deck=step.shuffled(state.discards), discards=())
        deck, card = state.deck[:-1], state.deck[-1]
        if card in event_cards:
            step.tell(events.event_drawn(seat, card))
            state = happen(evolve(state, deck=deck), card, step)
        else:
            step.tell(events.drew(seat, card))
            hands = replaced(state.hands, seat, (*state.hands[seat], card))
            state = evolve(state, deck=deck, hands=hands)
            count -= 1
    return state


def refill(state: State, step: Step) -> State:
    size = state.rules.options.refill_to
    for seat in still_in(state, state.turn):
        if len(state.hands[seat]) < size:
            state = draw(state, seat, size - len(state.hands[seat]), step)
    return state

"""Drawing, through event cards and an empty deck."""

from rules.core.events import Step
from rules.core.values import evolve, replaced
from rules.treari import events
from rules.treari.play.effects import Source, take_effect
from rules.treari.play.field import discard
from rules.treari.play.lives import still_in
from rules.treari.state import State, Table

MOST_EVENTS_TOLD = 10  # Event cards in one move.
_NEVER_SKIPPED = (events.Drew, events.TurnBegan, events.EventsSkipped)


def draw(state: State, seat: int, count: int, step: Step) -> State:
    """Draw `count` cards to keep, or as many as there are. An event is applied and not counted."""
    event_cards = state.rules.event_cards
    while count > 0:
        if event_cards.issuperset(state.deck) and event_cards.issuperset(state.discards):
            break
        if not state.deck:
            step.tell(events.Reshuffled(len(state.discards)))
            state = step.show(evolve(state, deck=step.shuffled(state.discards), discards=()))
        deck, card = state.deck[:-1], state.deck[-1]
        if card in event_cards:
            step.tell(events.EventDrawn(seat, card))
            state = _play_event(step.show(evolve(state, deck=deck)), seat, card, step)
        else:
            step.tell(events.Drew(seat, card))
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


def abridge(table: Table, step: Step) -> None:
    """Sum up a very long run of event cards, or a deck full of them would swell the log and the
    save without limit."""
    told = step.events
    drawn = [index for index, event in enumerate(told) if isinstance(event, events.EventDrawn)]
    if skipped := drawn[MOST_EVENTS_TOLD:]:
        kept = [one for one in told[skipped[0] :] if isinstance(one, _NEVER_SKIPPED)]
        told[skipped[0] :] = [events.EventsSkipped(len(skipped), table.lives), *kept]
        step.shown = [(told_by, shown) for told_by, shown in step.shown if told_by <= skipped[0]]
        step.show(table)


def _play_event(state: State, seat: int, card: str, step: Step) -> State:
    for ability in state.rules.triggers["drawn"][card]:
        state = take_effect(state, ability, Source(seat, card), step)
    return discard(state, card)

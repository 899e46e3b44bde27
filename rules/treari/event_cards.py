"""The green cards. Each applies in drawing order, and among equals means the longest fielded."""

from collections.abc import Callable
from functools import partial

from rules.core.events import Step
from rules.core.values import evolve
from rules.treari import events, field
from rules.treari.lives import heal, hurt, still_in
from rules.treari.state import State


def happen(state: State, card: str, step: Step) -> State:
    return field.discard(_EFFECTS[state.rules.kinds[card]](state, card, step), card)


def _explosion(state: State, card: str, step: Step) -> State:
    for seat in still_in(state, state.turn):
        state = hurt(state, seat, state.rules.lives[card], card, step)
    return state


def _truce(state: State, card: str, step: Step) -> State:
    for seat in still_in(state, state.turn):
        state = heal(state, seat, state.rules.lives[card], card, step)
    return state


def _treason(state: State, card: str, step: Step) -> State:
    seats, after = still_in(state, state.turn), state
    for seat, to in zip(seats, seats[1:] + seats[:1], strict=True):
        if own := field.field_of(state, seat):
            traitor = min(own, key=partial(field.strength, state.rules))
            step.tell(events.Defected(seat, traitor.card, traitor.id, to))
            after = field.update(after, evolve(traitor, owner=to))
    return after


def _heroic_call(state: State, card: str, step: Step) -> State:
    for seat in still_in(state, state.turn):
        state, hero = field.salvage(state, "hero")
        if hero:
            step.tell(events.Summoned(seat, hero, state.next_id))
            state = field.enter(state, seat, hero)
    return state


def _magnetic_storm(state: State, card: str, step: Step) -> State:
    for seat in still_in(state, state.turn):
        for combatant in field.field_of(state, seat):
            if state.rules.kinds[combatant.card] == "militia":
                state = field.destroy(state, combatant, step)
            elif militia := combatant.militia:
                step.tell(events.MilitiaWrecked(seat, combatant.card, combatant.id, len(militia)))
                state = field.discard(state, *militia)
                state = field.weaken(state, evolve(combatant, militia=()), step)
    return state


def _meteor(state: State, card: str, step: Step) -> State:
    for seat in still_in(state, state.turn):
        if own := field.field_of(state, seat):
            state = field.kill(state, max(own, key=partial(field.strength, state.rules)), step)
    return state


_EFFECTS: dict[str, Callable[[State, str, Step], State]] = {
    "explosion": _explosion,
    "truce": _truce,
    "treason": _treason,
    "heroic-call": _heroic_call,
    "magnetic-storm": _magnetic_storm,
    "meteor": _meteor,
}

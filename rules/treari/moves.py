"""Carries out a move: the card leaves the hand, the table changes, and the next seat is asked."""

from collections.abc import Callable
from typing import Any

from rules.core.events import Step
from rules.core.values import evolve, replaced, without
from rules.treari import action_cards, answers, attack, turn
from rules.treari.actions import Move, card_of
from rules.treari.state import State

_ByKind = dict[str, Callable[[Any, Any, Step], Any]]

# What each kind of move does in plain sight. These work on a view as well as on a state.
EFFECTS: _ByKind = {
    "deploy": turn.arrive,
    "equip": turn.equip,
    "stun": turn.stun,
    "strike": action_cards.strike,
    "boost": action_cards.boost,
    "heal": action_cards.heal,
    "shield": action_cards.shield,
    "declare": attack.declare,
    "send": attack.send,
    "launch": attack.launch,
    "block": attack.block,
    "fight": attack.fight,
    "call-off": attack.call_off,
}
_PLAYS: _ByKind = {**EFFECTS, "deploy": turn.deploy, "pass": answers.decline, "end-turn": turn.end}
_OPEN_TO_ANSWER = {"strike", "boost", "heal", "shield", "launch", "block", "fight", "call-off"}


def play(state: State, action: Move, step: Step) -> State:
    seat, kind = state.actor, action.kind
    assert seat is not None
    if card := card_of(action):
        state = evolve(state, hands=replaced(state.hands, seat, without(state.hands[seat], card)))
    after: State = _PLAYS[kind](state, action, step)
    if kind in _OPEN_TO_ANSWER:
        return answers.ask_next(after, answers.speaker(state), step)
    return after

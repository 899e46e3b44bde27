"""Treari behind the `Game` interface: its phases, and how each goes on when a player leaves."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, TypeAlias

from rules.core.actions import Action
from rules.core.events import Step, events_in
from rules.core.game import Game, Phase
from rules.core.phrase import Phrase, say
from rules.core.state import LAP_LIMIT, LAST_STANDING
from rules.core.values import evolve, replaced, without
from rules.treari import actions as a
from rules.treari import events, invariants, legal, setup, stats
from rules.treari.actions import AnyAction, CardAction
from rules.treari.play import abilities, action_cards, answers, combat, field, lives, turn
from rules.treari.ruleset import Rules
from rules.treari.state import Known, State, View

_Play: TypeAlias = Callable[[State, Any, Step], State]


# These two add what a preview leaves out, so `previews` unwraps them.
def _from_hand(play: _Play) -> _Play:
    @wraps(play)
    def spending_the_card(state: State, action: CardAction, step: Step) -> State:
        seat = state.me
        hands = replaced(state.hands, seat, without(state.hands[seat], action.card))
        return play(evolve(state, hands=hands), action, step)

    return spending_the_card


def _open_to_answer(play: _Play) -> _Play:
    @wraps(play)
    def asking_the_table(state: State, action: AnyAction, step: Step) -> State:
        return answers.ask_next(play(state, action, step), answers.speaker(state), step)

    return asking_the_table


_AT_ANY_TIME: Mapping[type[Action], _Play] = {
    a.Strike: _open_to_answer(_from_hand(action_cards.strike)),
    a.Boost: _open_to_answer(_from_hand(action_cards.boost)),
    a.Heal: _open_to_answer(_from_hand(action_cards.heal)),
    a.Play: _open_to_answer(_from_hand(action_cards.play)),
}
_WHEN_ASKED: Mapping[type[Action], _Play] = {
    a.Shield: _open_to_answer(_from_hand(action_cards.shield)),
    a.Pass: answers.decline,
}
PHASES = {
    "main": Phase(
        legal.in_turn,
        {
            a.Deploy: _from_hand(turn.deploy),
            a.Equip: _from_hand(turn.equip),
            **_AT_ANY_TIME,
            a.Declare: combat.declare,
            a.EndTurn: turn.end_turn,
        },
        private=True,
    ),
    "aim": Phase(legal.aiming, {a.Aim: turn.aim}),
    "send": Phase(legal.sending, {a.Send: combat.send, a.Launch: _open_to_answer(combat.launch)}),
    "answer": Phase(
        legal.answering,
        {a.Block: _open_to_answer(combat.block), **_AT_ANY_TIME, **_WHEN_ASKED},
        private=True,
    ),
    "call-off": Phase(
        legal.calling_off,
        {
            a.Fight: _open_to_answer(combat.fight),
            a.CallOff: _open_to_answer(combat.call_off),
        },
    ),
    "shield": Phase(legal.shielding, _WHEN_ASKED, private=True),
    "omen": Phase(legal.omens, {a.ChooseOmen: turn.choose_omen}),
}


class Treari(Game[Rules, State, View, AnyAction]):
    name = "treari"
    rule_set, state_type = Rules, State
    phases = PHASES
    event_types = events_in(events)
    endings = (LAST_STANDING, LAP_LIMIT)

    deal = staticmethod(setup.deal)
    make_view = staticmethod(setup.make_view)
    imagine = staticmethod(setup.imagine)
    secrets = staticmethod(setup.secrets)
    broken_invariants = staticmethod(invariants.broken_invariants)
    awards = staticmethod(stats.awards)
    stats = staticmethod(stats.stats)

    def why_absent(self, known: Known, action: AnyAction) -> Phrase:
        if type(action) not in PHASES[known.phase].plays:
            return say(f"treari-illegal-not-in-{known.phase}", move=action.kind)
        return legal.why_absent(known, action)

    def standings(self, view: View) -> tuple[int, ...]:
        return view.lives

    def is_in(self, view: View, seat: int) -> bool:
        return view.lives[seat] > 0

    def concede(self, state: State, seat: int, step: Step) -> State:
        step.tell(events.Withdrew(seat, state.hands[seat]))
        state = step.show(lives.put_out(state, seat))
        if state.outcome:
            return evolve(_at_rest(state), actor=None, omens=state.omens[:1])
        if seat == state.turn:
            return turn.end_turn(_at_rest(state), a.END_TURN, step)
        if state.phase == "aim" and not abilities.candidates(state):
            return abilities.on_arrival(evolve(state, phase="main"), None, step)
        if state.attack and state.attack.rival == seat:
            # An attack that was not launched yet is not spent.
            state = evolve(state, attack=None, attacked=state.phase != "send")
            if not state.threat:
                return _at_rest(state)
        return _ask_on(state, seat, step)


def _ask_on(state: State, gone: int, step: Step) -> State:
    threat = state.threat
    if threat and (threat.seat == gone or not field.find(state, threat.target)):
        return answers.ask_next(evolve(state, threat=None), threat.seat, step)
    if state.phase == "call-off" and not answers.block_stands(state):
        return answers.ask_next(state, gone, step)
    if state.to_ask:
        return answers.ask_the_rest(state, tuple(one for one in state.to_ask if one != gone), step)
    return state


def _at_rest(state: State) -> State:
    return evolve(state, phase="main", actor=state.turn, attack=None, threat=None, to_ask=())


GAME = Treari()

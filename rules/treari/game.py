"""Treari behind the `Game` interface: its phases, and what carries out each action."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, ClassVar, TypeAlias

from rules.core.actions import Action
from rules.core.events import Step, events_in
from rules.core.game import Game, Phase
from rules.core.phrase import Phrase, say
from rules.core.state import LAP_LIMIT, LAST_STANDING
from rules.core.values import evolve, replaced, without
from rules.treari import actions, events, invariants, legal, setup, stats
from rules.treari.actions import AnyAction, CardAction
from rules.treari.play import action_cards, answers, combat, turn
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
    actions.Strike: _open_to_answer(_from_hand(action_cards.strike)),
    actions.Boost: _open_to_answer(_from_hand(action_cards.boost)),
    actions.Heal: _open_to_answer(_from_hand(action_cards.heal)),
    actions.Play: _open_to_answer(_from_hand(action_cards.play)),
}
_WHEN_ASKED: Mapping[type[Action], _Play] = {
    actions.Shield: _open_to_answer(_from_hand(action_cards.shield)),
    actions.Pass: answers.decline,
}
PHASES = {
    "main": Phase(
        legal.in_turn,
        {
            actions.Deploy: _from_hand(turn.deploy),
            actions.Equip: _from_hand(turn.equip),
            **_AT_ANY_TIME,
            actions.Declare: combat.declare,
            actions.EndTurn: turn.end,
        },
        private=True,
    ),
    "aim": Phase(legal.aiming, {actions.Aim: turn.aim}),
    "send": Phase(
        legal.sending, {actions.Send: combat.send, actions.Launch: _open_to_answer(combat.launch)}
    ),
    "answer": Phase(
        legal.answering,
        {actions.Block: _open_to_answer(combat.block), **_AT_ANY_TIME, **_WHEN_ASKED},
        private=True,
    ),
    "call-off": Phase(
        legal.calling_off,
        {
            actions.Fight: _open_to_answer(combat.fight),
            actions.CallOff: _open_to_answer(combat.call_off),
        },
    ),
    "shield": Phase(legal.shielding, _WHEN_ASKED, private=True),
    "omen": Phase(legal.omens, {actions.ChooseOmen: turn.choose_omen}),
}


class Treari(Game[Rules, State, View, AnyAction]):
    name = "treari"
    rule_set, state_type = Rules, State
    phases = PHASES
    event_types = events_in(events)
    former_names: ClassVar[Mapping[str, str]] = {"stun": "aim"}
    endings = (LAST_STANDING, LAP_LIMIT)

    deal = staticmethod(setup.deal)
    make_view = staticmethod(setup.make_view)
    imagine = staticmethod(setup.imagine)
    secrets = staticmethod(setup.secrets)
    concede = staticmethod(turn.concede)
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


GAME = Treari()

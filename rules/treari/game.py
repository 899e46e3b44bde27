"""Treari behind the `Game` interface."""

from collections.abc import Sequence
from typing import get_args

from rules.core.chance import Chance, derive
from rules.core.events import events_in
from rules.core.phrase import Phrase
from rules.core.state import LAP_LIMIT
from rules.core.unported import UnportedGame
from rules.core.values import replaced, without
from rules.treari import drawing, events, figures, moves
from rules.treari.actions import Move
from rules.treari.choices import choices
from rules.treari.flaws import cards_in_sight, flaws
from rules.treari.objections import objection
from rules.treari.resolution import LAST_STANDING
from rules.treari.ruleset import Rules
from rules.treari.state import State, View, as_state, as_view


class Treari(UnportedGame[Rules, State, View, Move]):
    name = "treari"
    rule_set, state_type = Rules, State
    action_types = get_args(Move)
    event_types = events_in(events)
    endings = (LAST_STANDING, LAP_LIMIT)

    deal = staticmethod(drawing.deal)
    play = staticmethod(moves.play)
    broken_invariants = staticmethod(flaws)
    story = staticmethod(figures.story)
    stats = staticmethod(figures.figures)

    def legal(self, state: State) -> Sequence[Move]:
        return [] if state.actor is None else choices(state, state.actor, state.hands[state.actor])

    def why_not(self, view: View, action: Move) -> Phrase | None:
        return objection(view, view.hand, action)

    def objection(self, state: State, action: Move) -> Phrase | None:
        assert state.actor is not None
        return objection(state, state.hands[state.actor], action)

    def view(self, state: State, seat: int | None) -> View:
        return as_view(
            state,
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            hand_sizes=tuple(map(len, state.hands)),
            deck_size=len(state.deck),
        )

    def imagine(self, view: View, seed: int) -> State:
        chance = Chance(derive("imagine", seed))
        unseen = without(view.rules.deck, *view.hand, *cards_in_sight(view))
        sizes = [0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)]
        hands, deck = drawing.share_out(view.rules, unseen, sizes, chance)
        if view.seat is not None:
            hands = replaced(hands, view.seat, view.hand)
        return as_state(view, hands=hands, deck=deck, chance=chance.position)

    def standings(self, view: View) -> tuple[int, ...]:
        return view.lives

    def is_in(self, view: View, seat: int) -> bool:
        return view.lives[seat] > 0


GAME = Treari()

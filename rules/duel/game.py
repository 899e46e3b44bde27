"""Five Parts behind the `Game` interface."""

from collections.abc import Sequence
from typing import get_args

from rules.core.chance import Chance, derive
from rules.core.events import Step, events_in
from rules.core.phrase import Phrase
from rules.core.state import LAP_LIMIT
from rules.core.unported import UnportedGame
from rules.duel import choices, events, exchange, extra_turn, figures, flaws, reckoning, roles
from rules.duel.actions import (
    Attack,
    Defend,
    LeaveToChance,
    Move,
    PickParity,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
from rules.duel.bodies import Body
from rules.duel.previews import pieces_of
from rules.duel.ruleset import Rules
from rules.duel.state import NO_ROLES, State, View, as_state, as_view


class FiveParts(UnportedGame[Rules, State, View, Move]):
    name = "duel"
    rule_set, state_type = Rules, State
    action_types = get_args(Move)
    event_types = events_in(events)
    endings = (extra_turn.LAST_ALIVE, LAP_LIMIT)

    broken_invariants = staticmethod(flaws.flaws)
    story = staticmethod(figures.story)
    stats = staticmethod(figures.figures)

    def deal(self, rules: Rules, seats: int, chance: Chance) -> State:
        return State(
            rules=rules,
            seats=seats,
            actor=0,
            lap=1,
            last_lap=rules.options.max_laps,
            outcome=None,
            chance=0,
            phase="attack",
            bodies=(Body(),) * seats,
            exchanges=0,
            exchange=None,
            choosers=(),
            roles=NO_ROLES,
            problem=None,
            calculation=None,
            whispered=None,
        )

    def legal(self, state: State) -> Sequence[Move]:
        return choices.legal(state)

    def why_not(self, view: View, action: Move) -> Phrase | None:
        return choices.why_not(view, action)

    def objection(self, state: State, action: Move) -> Phrase | None:
        return choices.why_not(state, action)

    def play(self, state: State, action: Move, step: Step) -> State:
        match action:
            case Attack() if state.phase == "attack":
                return exchange.open_with(state, action, step)
            case Attack() | Defend() if state.phase == "answer":
                return exchange.answer(state, action, step)
            case Attack() | Defend():
                return extra_turn.spend(state, action, step)
            case TakeRole() | StandAside():
                return roles.choose(state, action, step)
            case SayNumbers():
                return reckoning.say_numbers(state, action.numbers, step)
            case SayOperation():
                return reckoning.say_operation(state, action.operation, step)
            case SayPieces() | PickParity():
                return reckoning.say_pieces(state, pieces_of(state, action), step)
            case LeaveToChance():
                return reckoning.leave_to_chance(state, step)

    def view(self, state: State, seat: int | None) -> View:
        return as_view(state, seat=seat)

    def imagine(self, view: View, seed: int) -> State:
        # Hidden numbers need no guess: without them, chance draws two when Enigma speaks.
        return as_state(view, whispered=None, chance=derive("imagine", seed))

    def standings(self, view: View) -> tuple[int, ...]:
        return extra_turn.parts_left(view.bodies)

    def is_in(self, view: View, seat: int) -> bool:
        return view.bodies[seat].alive


GAME = FiveParts()

"""Five Parts behind the `Game` interface: its phases, and where everything else is."""

from types import MappingProxyType

from rules.core.events import events_in
from rules.core.game import Game, Phase
from rules.core.state import LAP_LIMIT, Score
from rules.duel import events, invariants, legal, setup, stats
from rules.duel.actions import (
    Attack,
    Defend,
    DuelAction,
    LeaveToChance,
    PickParity,
    PressOn,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
from rules.duel.play import blows, conceding, exchange, reckoning
from rules.duel.ruleset import Rules
from rules.duel.state import State, View

# None is private: everyone decides by what the whole table sees.
PHASES = {
    "attack": Phase(legal.openings, {Attack: exchange.attack}),
    "answer": Phase(legal.answers, {Defend: exchange.defend, Attack: exchange.counter_attack}),
    "counter": Phase(
        legal.answers_to_counter, {Defend: exchange.defend_counter, PressOn: exchange.press_on}
    ),
    "roles": Phase(
        legal.role_choices, {TakeRole: reckoning.take_role, StandAside: reckoning.stand_aside}
    ),
    "alma-fria": Phase(
        legal.numbers,
        {
            SayNumbers: reckoning.say_numbers,
            PickParity: reckoning.vote_with_numbers,
            LeaveToChance: reckoning.leave_to_chance,
        },
        typed={SayNumbers: legal.why_not_numbers},
    ),
    "enigma": Phase(
        legal.operations,
        {SayOperation: reckoning.say_operation, LeaveToChance: reckoning.leave_to_chance},
    ),
    "resolo": Phase(
        legal.parities,
        {
            SayPieces: reckoning.say_pieces,
            PickParity: reckoning.say_pieces,
            LeaveToChance: reckoning.leave_to_chance,
        },
        typed={SayPieces: legal.why_not_pieces},
    ),
    "extra": Phase(legal.extra_turns, {Attack: exchange.spend, Defend: exchange.spend}),
}


class FiveParts(Game[Rules, State, View, DuelAction]):
    name = "duel"
    rule_set, state_type = Rules, State
    phases = MappingProxyType(PHASES)
    event_types = events_in(events)
    endings = (blows.LAST_ALIVE, LAP_LIMIT)

    deal = staticmethod(setup.deal)
    make_view = staticmethod(setup.make_view)
    imagine = staticmethod(setup.imagine)
    secrets = staticmethod(setup.secrets)
    why_absent = staticmethod(legal.why_absent)
    concede = staticmethod(conceding.concede)
    broken_invariants = staticmethod(invariants.broken_invariants)
    awards = staticmethod(stats.awards)
    stats = staticmethod(stats.stats)

    def standings(self, view: View) -> tuple[int, ...]:
        return view.scores

    def score(self, view: View) -> Score:
        if view.bouts_to_win == 1:
            return super().score(view)
        return Score((view.bouts.count(0), view.bouts.count(1)), "bouts")

    def is_in(self, view: View, seat: int) -> bool:
        return view.bodies[seat].alive


GAME = FiveParts()

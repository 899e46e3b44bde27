"""MMA behind the `Game` interface: its phases, and where each action is carried out."""

from collections.abc import Mapping

from rules.core.actions import Action
from rules.core.events import events_in
from rules.core.game import Game, Phase
from rules.core.phrase import Phrase, say
from rules.core.state import LAP_LIMIT, LAST_STANDING
from rules.mma import actions as a
from rules.mma import events, invariants, legal, setup, stats
from rules.mma.play import (
    conceding,
    doping,
    fights,
    injuries,
    prestige,
    rounds,
    spoils,
    turn,
)
from rules.mma.ruleset import Rules
from rules.mma.state import Known, State, View

PHASES: Mapping[str, Phase] = {
    "speciality": Phase(legal.specialities, {a.Specialise: turn.specialise}, private=True),
    "draw": Phase(legal.draws, {a.Draw: turn.draw, a.SkipDraw: turn.skip_draw}, private=True),
    "turn": Phase(
        legal.turn,
        {
            a.Discard: turn.discard,
            a.Heal: injuries.heal,
            a.RollBulk: injuries.roll_bulk,
            a.TradeMorale: turn.trade_morale,
            a.DemandTest: doping.demand_test,
            a.Challenge: fights.challenge,
            a.EndTurn: turn.end_turn,
        },
        private=True,
    ),
    "answer": Phase(
        legal.answers, {a.Accept: fights.accept, a.Refuse: fights.refuse}, private=True
    ),
    "commit": Phase(
        legal.planning,
        {
            a.Pick: rounds.pick,
            a.Commit: rounds.commit,
            a.RollBulk: injuries.roll_bulk,
            a.DemandTest: doping.demand_test,
            a.Retire: fights.retire,
        },
        private=True,
    ),
    "spoils": Phase(legal.cards_to_take, {a.Take: spoils.take}),
    "keep": Phase(legal.cards_to_keep, {a.Keep: spoils.keep}),
    "position": Phase(legal.positions, {a.ChoosePosition: fights.choose_position}),
    "penalty": Phase(legal.cards_to_take, {a.Take: doping.take}),
    "shed": Phase(legal.cards_to_shed, {a.Discard: doping.shed}, private=True),
    "over": Phase(lambda known: (), {}),
}


class MMA(Game[Rules, State, View, Action]):
    name = "mma"
    rule_set, state_type = Rules, State
    phases = PHASES
    event_types = events_in(events)
    endings = (prestige.PRESTIGE, LAST_STANDING, LAP_LIMIT)

    deal = staticmethod(setup.deal)
    make_view = staticmethod(setup.make_view)
    imagine = staticmethod(setup.imagine)
    secrets = staticmethod(setup.secrets)
    concede = staticmethod(conceding.concede)
    broken_invariants = staticmethod(invariants.broken_invariants)
    awards = staticmethod(stats.awards)
    stats = staticmethod(stats.stats)

    def why_absent(self, known: Known, action: Action) -> Phrase:
        if type(action) not in PHASES[known.phase].plays:
            return say("mma-illegal-not-now", phase=known.phase)
        return legal.why_absent(known, action)

    def standings(self, view: View) -> tuple[int, ...]:
        return prestige.standings(view)

    def is_in(self, view: View, seat: int) -> bool:
        return not view.fighters[seat].out


GAME = MMA()

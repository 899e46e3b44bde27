"""MMA behind the `Game` interface: its phases, and how each goes on when a player leaves."""

from rules.core.actions import Action
from rules.core.events import Step, events_in
from rules.core.game import Game, Phase
from rules.core.phrase import Phrase, say
from rules.core.state import LAP_LIMIT, LAST_STANDING, Outcome
from rules.mma import actions as a
from rules.mma import events, invariants, legal, setup, stats
from rules.mma.play import doping, fights, injuries, piles, prestige, rounds, spoils, turn
from rules.mma.ruleset import Rules
from rules.mma.state import UNANSWERED, Known, State, View

PHASES = {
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

    def concede(self, state: State, seat: int, step: Step) -> State:
        if state.fight and seat in state.fight.seats:
            return _leave_fight(state, seat, step)
        if seat == state.cheat or len(state.rivals(seat)) == 1:
            state = step.show(_leave(piles.return_face_up(state), seat))
            return state if state.outcome else doping.shed_or_resume(state, step)
        state = step.show(_leave(state, seat))
        if seat != state.actor:
            return state
        if state.phase == "penalty":
            return doping.pass_penalty_on(state, step)
        go_on = doping.shed_or_resume if state.phase == "shed" else turn.pass_turn
        return go_on(state, step)


def _leave_fight(state: State, seat: int, step: Step) -> State:
    """A challenge that has no answer yet lapses. A fight under way is lost as by retiring."""
    if state.phase in UNANSWERED:
        state = step.show(_leave(turn.with_cowed(state, None), seat))
        return state if state.outcome else turn.pass_turn(state, step)
    state = piles.return_face_up(state)
    if not state.under_way.decided:
        state = fights.decide(
            step.show(state), state.under_way.rival(seat).seat, "retirement", step
        )
    state = step.show(_leave(state, seat))
    go_on = doping.shed_or_resume if state.phase == "shed" else fights.close
    return go_on(state, step)


def _leave(state: State, seat: int) -> State:
    state = piles.put_out(state, seat)
    left = state.rivals(seat)
    if state.outcome or len(left) > 1:
        return state
    return prestige.end_match(state, Outcome((left[0],), LAST_STANDING))


GAME = MMA()

"""Five Parts behind the `Game` interface: its phases, and how each goes on when a player leaves."""

from rules.core.actions import Action
from rules.core.events import Step, events_in
from rules.core.game import Game, Phase
from rules.core.phrase import Phrase
from rules.core.state import LAP_LIMIT, Score
from rules.core.values import evolve, replaced
from rules.duel import actions as a
from rules.duel import events, invariants, legal, setup, stats
from rules.duel.play import blows, exchange, reckoning
from rules.duel.ruleset import Rules
from rules.duel.state import Body, State, View

# None is private: everyone decides by what the whole table sees.
PHASES = {
    "attack": Phase(legal.openings, {a.Attack: exchange.attack}),
    "answer": Phase(legal.answers, {a.Defend: exchange.defend, a.Attack: exchange.counter_attack}),
    "counter": Phase(
        legal.answers_to_counter, {a.Defend: exchange.defend_counter, a.PressOn: exchange.press_on}
    ),
    "roles": Phase(
        legal.role_choices, {a.TakeRole: reckoning.take_role, a.StandAside: reckoning.stand_aside}
    ),
    "alma-fria": Phase(
        legal.numbers,
        {
            a.SayNumbers: reckoning.say_numbers,
            a.PickParity: reckoning.vote_with_numbers,
            a.LeaveToChance: reckoning.leave_to_chance,
        },
    ),
    "enigma": Phase(
        legal.operations,
        {a.SayOperation: reckoning.say_operation, a.LeaveToChance: reckoning.leave_to_chance},
    ),
    "resolo": Phase(
        legal.parities,
        {
            a.SayPieces: reckoning.say_pieces,
            a.PickParity: reckoning.say_pieces,
            a.LeaveToChance: reckoning.leave_to_chance,
        },
    ),
    "extra": Phase(legal.extra_turns, {a.Attack: exchange.spend, a.Defend: exchange.spend}),
}


class FiveParts(Game[Rules, State, View, a.AnyAction]):
    name = "duel"
    rule_set, state_type = Rules, State
    phases = PHASES
    event_types = events_in(events)
    endings = (blows.LAST_ALIVE, LAP_LIMIT)

    deal = staticmethod(setup.deal)
    make_view = staticmethod(setup.make_view)
    imagine = staticmethod(setup.imagine)
    secrets = staticmethod(setup.secrets)
    why_absent = staticmethod(legal.why_absent)
    broken_invariants = staticmethod(invariants.broken_invariants)
    awards = staticmethod(stats.awards)
    stats = staticmethod(stats.stats)

    def why_not(self, known: State | View, action: Action) -> Phrase | None:
        """Numbers and pieces have free values, so no list of verdicts holds them."""
        match known.phase, action:
            case "alma-fria", a.SayNumbers() as said:
                return legal.why_not_numbers(known, said)
            case "resolo", a.SayPieces() as cut:
                return legal.why_not_pieces(known, cut)
        return super().why_not(known, action)

    def standings(self, view: View) -> tuple[int, ...]:
        return view.scores

    def score(self, view: View) -> Score:
        if view.bouts_to_win == 1:
            return super().score(view)
        return Score((view.bouts.count(0), view.bouts.count(1)), "bouts")

    def is_in(self, view: View, seat: int) -> bool:
        return view.bodies[seat].alive

    def concede(self, state: State, seat: int, step: Step) -> State:
        """The others play on (D25)."""
        bodies = replaced(state.bodies, seat, Body((), conceded=True))
        state = step.show(blows.rested(evolve(state, bodies=bodies), seat))
        if state.exchange is None:
            passes = seat == state.actor or len(state.living) == 1
            return blows.pass_turn(state, seat) if passes else state
        if seat in (duellists := (state.exchange.attacker, state.exchange.rival)):
            step.tell(events.CalledOff(*duellists))
            return blows.end_exchange(state, state.bodies)
        return _without_onlooker(state, seat, step)


def _without_onlooker(state: State, seat: int, step: Step) -> State:
    """Chance takes over their role, and numbers that nobody has seen leave with them."""
    state = evolve(
        state,
        choosers=tuple(chooser for chooser in state.choosers if chooser != seat),
        roles=tuple(None if holder == seat else holder for holder in state.roles),
        whispered=None if seat == state.holder("alma-fria") else state.whispered,
    )
    if seat != state.actor:
        return state
    if state.phase == "roles":
        return reckoning.ask_next(state, state.choosers, state.roles, step)
    return reckoning.chance_speaks(state, step)


GAME = FiveParts()

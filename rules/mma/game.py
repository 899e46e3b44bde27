"""MMA behind the `Game` interface."""

from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.events import Step, events_in
from rules.core.phrase import Phrase
from rules.core.state import LAP_LIMIT
from rules.core.unported import UnportedGame
from rules.mma import events, figures, flaws, legal, moves, prestige, secrets
from rules.mma.ruleset import Rules
from rules.mma.state import NO_PLAN, Fighter, State, View


class MMA(UnportedGame[Rules, State, View, Action]):
    name = "mma"
    rule_set, state_type = Rules, State
    action_types = moves.ACTION_TYPES
    event_types = events_in(events)
    endings = (prestige.PRESTIGE, prestige.LAST_STANDING, LAP_LIMIT)

    view = staticmethod(secrets.view)
    imagine = staticmethod(secrets.imagine)
    broken_invariants = staticmethod(flaws.flaws)
    story = staticmethod(figures.story)
    stats = staticmethod(figures.figures)

    def deal(self, rules: Rules, seats: int, chance: Chance) -> State:
        deck, size = chance.shuffled(rules.deck), rules.options.starting_cards
        return State(
            rules=rules,
            seats=seats,
            actor=0,
            lap=1,
            last_lap=rules.options.max_laps,
            outcome=None,
            chance=0,
            phase="speciality",
            turn=0,
            fighters=(Fighter(prestige=rules.options.starting_prestige),) * seats,
            known=((),) * seats,
            hands=tuple(deck[seat * size : (seat + 1) * size] for seat in range(seats)),
            plans=(NO_PLAN,) * seats,
            deck=deck[seats * size :],
            basket=(),
        )

    def legal(self, state: State) -> list[Action]:
        return legal.CHOICES[state.phase](state)

    def why_not(self, view: View, action: Action) -> Phrase | None:
        return moves.why_not(view, action)

    def objection(self, state: State, action: Action) -> Phrase | None:
        return moves.why_not(state, action)

    def play(self, state: State, action: Action, step: Step) -> State:
        return moves.MOVES[state.phase][type(action)].play(state, action, step)

    def standings(self, view: View) -> tuple[int, ...]:
        return prestige.standings(view)

    def is_in(self, view: View, seat: int) -> bool:
        return not view.fighters[seat].out


GAME = MMA()

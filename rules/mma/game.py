"""MMA behind the `Game` interface."""

from collections.abc import Iterable, Sequence

from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.events import Event, Step, events_in
from rules.core.figures import Figure, StoryLine
from rules.core.game import Game
from rules.core.phrase import Phrase
from rules.core.position import LAP_LIMIT
from rules.mma import events, figures, flaws, legal, moves, prestige, secrets
from rules.mma.bots.strategy import Bots
from rules.mma.ruleset import Rules
from rules.mma.state import NO_PLAN, Fighter, State, View


class MMA(Game[Rules, State, View, Action]):
    name = "mma"
    rule_set, state_type, strategy = Rules, State, Bots
    action_types = moves.ACTION_TYPES
    event_types = events_in(events)
    endings = (prestige.PRESTIGE, prestige.LAST_STANDING, LAP_LIMIT)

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

    def legal(self, state: State) -> Sequence[Action]:
        return legal.CHOICES[state.phase](state)

    def why_not(self, view: View, action: Action) -> Phrase | None:
        return moves.why_not(view, action)

    def objection(self, state: State, action: Action) -> Phrase | None:
        return moves.why_not(state, action)

    def play(self, state: State, action: Action, step: Step) -> State:
        return moves.MOVES[state.phase][type(action)].play(state, action, step)

    def view(self, state: State, seat: int | None) -> View:
        return secrets.view(state, seat)

    def imagine(self, view: View, seed: int) -> State:
        return secrets.imagine(view, seed)

    def standings(self, view: View) -> tuple[int, ...]:
        return prestige.standings(view)

    def is_in(self, view: View, seat: int) -> bool:
        return not view.fighters[seat].out

    def flaws(self, state: State) -> Iterable[str]:
        return flaws.flaws(state)

    def story(self, view: View, events: Sequence[Event]) -> Iterable[StoryLine]:
        return figures.story(view, events)

    def figures(self, state: State, events: Sequence[Event]) -> Iterable[Figure]:
        return figures.figures(state, events)


GAME = MMA()

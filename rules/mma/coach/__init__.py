"""What the coach needs to know about MMA. A decision in a round is the whole plan."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from rules.coach import expert
from rules.coach.expert import Cause, Fact, Facts, Line
from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.events import Event
from rules.core.phrase import Named, Who
from rules.core.values import evolve, replaced
from rules.mma import actions as a
from rules.mma import events as e
from rules.mma.bots import hard
from rules.mma.bots.tactics import sound_fuel, sound_triad
from rules.mma.coach import words
from rules.mma.coach.signs import progress, signs
from rules.mma.setup import committed_seat
from rules.mma.state import Plan, State, View

# One card more or less moves the chances by less than the coach could measure.
_CHORES = (a.Specialise, a.Draw, a.SkipDraw, a.Discard, a.Heal, a.RollBulk, a.Take, a.Keep)


class Expert(expert.Expert[State, View]):
    laps_ahead = 0  # A turn holds a whole fight.
    contrasts = frozenset(
        f"mma-coach-why-{it}" for it in ("fight-on", "position", "specialist", "dead-card", "fuel")
    )
    signs = staticmethod(signs)
    progress = staticmethod(progress)
    describe = staticmethod(words.describe)
    remark = staticmethod(words.remark)

    def turn(self, state: State) -> Hashable:
        return state.lap, state.turn

    def goes_on(self, action: Action, after: State) -> bool:
        return isinstance(action, a.Pick)

    def is_slight(self, view: View, line: Line) -> bool:
        return isinstance(line[-1], _CHORES)

    def options(
        self, view: View, legal: Sequence[Action], finish: Callable[[Action], Line]
    ) -> Iterator[Line]:
        if view.phase == "commit" and (plan := hard.best_plan(view, Chance(view.lap))):
            cards = plan.fuel[len(view.plan.fuel) :] + plan.triad[len(view.plan.triad) :]
            yield (*(a.Pick(card=card) for card in cards), a.Commit())
        for action in legal:
            if isinstance(action, a.DemandTest):
                if words.cards_tested(view, action.rival) > view.rules.options.hand_limit:
                    yield (action,)
            elif not isinstance(action, (*_CHORES, a.Pick, a.Commit)):
                yield (action,)

    def needs_counting(self, line: Line) -> bool:
        return isinstance(line[-1], a.DemandTest)

    def uncounted(self, view: View) -> View:
        """As if no rival could be doped."""
        limit, fight = view.rules.options.hand_limit, view.fight
        sizes = [
            size if seat == view.seat else max(min(size, limit), len(view.known[seat]))
            for seat, size in enumerate(view.hand_sizes)
        ]
        for corner in fight.corners if fight else ():
            if fight and corner.seat != view.seat and corner.cards_at_start > limit:
                fight = fight.with_corner(evolve(corner, cards_at_start=limit))
        deck_size = view.deck_size + sum(view.hand_sizes) - sum(sizes)
        return evolve(view, hand_sizes=tuple(sizes), deck_size=deck_size, fight=fight)

    def imagine(self, view: View, seed: int) -> State:
        """A rival who has committed did so with a sound plan, and not with any."""
        world, rival = self.game.imagine(view, seed), committed_seat(view)
        if rival is None:
            return world
        hand = world.hands[rival]
        triad = Chance(seed).shuffled(sound_triad(world, rival, hand))
        plan = Plan(sound_fuel(world, rival, hand), triad)
        return evolve(world, plans=replaced(world.plans, rival, plan))

    def has_told(self, before: State, after: State) -> bool:
        """A plan's or a position's first result is its round."""
        if before.phase not in ("commit", "position") or after.fight is None:
            return False
        return _rounds_fought(after) > _rounds_fought(before)

    def facts(self, before: State, events: Sequence[Event], seat: int) -> Facts:
        facts: Counter[Fact] = Counter()
        for fact, amount in _facts(events, seat, of_a_round=before.phase in ("commit", "position")):
            facts[fact] += amount
        return facts

    def luck_in(self, events: Sequence[Event]) -> Cause | None:
        for event in events:
            if isinstance(event, e.BulkRolled):
                return "roll"
            if isinstance(event, e.RoundFought) and event.victory != "defence":
                return "roll"
        return "draw" if any(isinstance(event, e.Drew) for event in events) else None

    def with_other_luck(self, state: State, seed: int) -> State:
        return evolve(state, chance=seed + 1, deck=Chance(seed * 2).shuffled(state.deck))


def _rounds_fought(state: State) -> int:
    return sum(corner.rounds_won for corner in state.bout.corners)


def _facts(events: Sequence[Event], seat: int, of_a_round: bool) -> Iterable[tuple[Fact, int]]:
    for event in events:
        match event:
            case e.RoundFought() if of_a_round and event.winner == seat:
                yield Fact("mma-coach-wins-round", 6), 1
                for played in event.side(seat).triad:
                    if played.effect == "comes-off":
                        yield Fact("mma-coach-comes-off", 5, Named(played.card)), 1
            case e.FightEnded(winner=int(winner)) if winner == seat:
                yield Fact("mma-coach-wins-fight", 5), 1
                yield Fact("mma-coach-gains", 2, counted=True), event.gain
            case e.FightEnded(winner=int(winner)):
                yield Fact("mma-coach-gives", -2, Who(winner), counted=True), event.gain
                if event.finish in ("ko", "submission"):
                    yield Fact("mma-coach-knocked-out", -5), 1
            case e.Refused(challenger=challenger, gain=gain) if challenger != seat:
                yield Fact("mma-coach-gives", -2, Who(challenger), counted=True), gain
            case e.Refused(gain=gain) | e.MoraleTraded(gain=gain):
                yield Fact("mma-coach-gains", 2, counted=True), gain

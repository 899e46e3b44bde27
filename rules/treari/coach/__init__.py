"""What the coach needs to know about Treari. An attack is one decision, and so is each card."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice, takewhile

from rules.coach import expert
from rules.coach.expert import Cause, Fact, Facts, Line
from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.events import Event
from rules.core.phrase import Named, Who
from rules.core.values import evolve
from rules.treari import events as e
from rules.treari.actions import AnyAction, Declare, EndTurn
from rules.treari.bots.hard import is_sensible
from rules.treari.coach import attacks, words
from rules.treari.coach.signs import progress, signs
from rules.treari.state import State, View

_MIDWAY = ("send", "aim")
_ATTACKS_TRIED = 40  # In the search for a lethal one.


class Expert(expert.Expert[State, View]):
    signs = staticmethod(signs)
    progress = staticmethod(progress)
    describe = staticmethod(words.describe)
    remark = staticmethod(words.remark)

    def turn(self, state: State) -> Hashable:
        return state.lap, state.turn

    def goes_on(self, action: Action, after: State) -> bool:
        return after.phase in _MIDWAY and after.actor is not None

    def is_midway(self, view: View) -> bool:
        return view.phase in _MIDWAY

    def leads_on(self, view: View, line: Line) -> bool:
        return view.phase == "main" and not isinstance(line[0], Declare | EndTurn)

    def is_idle(self, line: Line) -> bool:
        return line[0].kind in ("pass", "call-off")

    def options(
        self, view: View, legal: Sequence[AnyAction], finish: Callable[[Action], Line]
    ) -> Iterator[Line]:
        for action in legal:
            if isinstance(action, Declare):
                yield finish(action)
                tried = list(islice(attacks.with_everyone(view, action.rival), _ATTACKS_TRIED))
                yield from tried[:1]
                yield from islice((it for it in tried if attacks.is_lethal(view, it)), 1)
        for action in legal:
            if not isinstance(action, Declare) and is_sensible(view, action):
                yield finish(action)

    def facts(self, before: State, events: Sequence[Event], seat: int) -> Facts:
        facts: Counter[Fact] = Counter()
        for event in takewhile(lambda it: not isinstance(it, e.TurnEnded), events):
            for fact, amount in _facts(event, seat):
                facts[fact] = facts[fact] + amount if fact.counted else 1
        return facts

    def luck_in(self, events: Sequence[Event]) -> Cause | None:
        if any(isinstance(event, e.EventDrawn) for event in events):
            return "event"
        return "draw" if any(isinstance(event, e.Drew) for event in events) else None

    def with_other_luck(self, state: State, seed: int) -> State:
        return evolve(state, chance=seed + 1, deck=Chance(seed * 2).shuffled(state.deck))


def _facts(event: Event, seat: int) -> Iterator[tuple[Fact, int]]:
    match event:
        case e.Eliminated() if event.seat != seat:
            yield Fact("treari-coach-puts-out", 8, Who(event.seat)), 1
        case e.Died() | e.Defected() if event.seat == seat:
            yield Fact("treari-coach-loses", -3, Named(event.card)), 1
        case e.Died():
            yield Fact("treari-coach-kills", 3, Named(event.card)), 1
        case e.Hit() | e.Hurt() | e.Healed() if event.seat == seat:
            yield Fact("treari-coach-costs-lives", -1, counted=True), event.before - event.after
        case e.Hit() | e.Hurt():
            taken = event.before - event.after
            yield Fact("treari-coach-takes-lives", 1, Who(event.seat), counted=True), taken
        case e.Deployed() if event.seat == seat:
            yield Fact("treari-coach-fields", 2, Named(event.card), is_plain=True), 1
        case e.Equipped() if event.seat == seat:
            yield Fact("treari-coach-arms", 1, Named(event.card), is_plain=True), 1
        case e.Stunned() if event.seat != seat:
            yield Fact("treari-coach-stuns", 1, Named(event.card)), 1
        case e.Struck() | e.Boosted() | e.ThreatShielded() | e.AttackerShielded() if (
            event.seat == seat
        ):
            yield Fact("treari-coach-spends", -1, Named(event.card)), 1

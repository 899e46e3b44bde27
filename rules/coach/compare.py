"""Compares a decision's options from what its player could know, and says why one is better.

Where the game is solved, that is exact. Elsewhere every option meets the same imagined worlds, so
most of the luck cancels. A glance at them all picks a challenger, and a longer look, in new worlds,
tells whether it is really better: the worlds that picked it would flatter it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from rules.coach.chances import Weights, chances
from rules.coach.expert import LOSES, WINS, Fact, Facts, Line, Worth, expert_for
from rules.core.actions import Action
from rules.core.bots import strategy_for
from rules.core.chance import Chance, derive
from rules.core.events import Event
from rules.core.game import AnyGame
from rules.core.phrase import Phrase, say
from rules.core.registry import GAMES
from rules.core.state import State, View

SMALLEST = 0.04  # A smaller difference in chances is not worth a word.
WORTH_A_LOOK = SMALLEST / 2  # At a glance.
CLEAR = 2.75  # In standard errors.
# Each round of the glance tries so many of the best options in so many more worlds.
_GLANCES = ((20, 3), (4, 5))
_FEWEST_WORLDS, _MOST_WORLDS, _BATCH = 16, 160, 8
_MOST_MOVES = 9000  # Imagined in one longer look. A count, so that any machine agrees.
_LAST_LAPS = 2  # The chances know nothing of the lap limit, so these are played to the end.

_NOTHING_AT_ONCE = say("coach-in-the-long-run")
_MOST_SENTENCES = 2
_SMALLEST_SHARE, _SMALLEST_AMOUNT = 0.1, 0.3
_LIKELY = 0.4
_STEP = 5  # A few dozen worlds cannot tell a percentage more finely.


@dataclass(frozen=True)
class Comparison:
    better: Line
    other: Line
    chance: float  # Of winning the match, with the better one.
    lead: float  # In that chance.
    noise: float  # Its standard error; 0 where the game is solved.
    why: tuple[Phrase, ...]

    @property
    def is_clear(self) -> bool:
        return self.lead >= SMALLEST and self.lead > CLEAR * self.noise


class _Trial(NamedTuple):
    worth: Worth
    moves: int


class Coach:
    """For the decision that is due in `view`, which is the actor's. It never sees the state."""

    def __init__(self, game: AnyGame, weights: Weights, view: View, seed: int = 0) -> None:
        self._game, self._weights, self._view, self._seed = game, weights, view, seed
        self._seat, self._expert = view.me, expert_for(game)
        self._policy = strategy_for(game).normal
        self.moves_imagined = 0  # In its longer looks.

    def legal(self) -> list[Action]:
        return self._game.legal(self._world)

    def options(self) -> list[Line]:
        """The normal bot's first."""
        world, legal, chance = self._world, self.legal(), Chance(derive("options", self._seed))

        def finish(action: Action) -> Line:
            line, state = [action], self._game.apply(world, action)[0]
            while self._expert.goes_on(line[-1], state):
                line.append(self._usual(state, chance))
                state = self._game.apply(state, line[-1])[0]
            return tuple(line)

        usual = finish(self._usual(world, chance))
        return list(dict.fromkeys([usual, *self._expert.options(self._view, legal, finish)]))

    def decision_in(self, actions: Sequence[Action]) -> Line | None:
        """The first. None if they do not finish it, or if it was begun before them."""
        state = self._world
        for made, action in enumerate(() if self._expert.is_midway(self._view) else actions, 1):
            state = self._game.apply(state, action)[0]
            if not self._expert.goes_on(action, state):
                return tuple(actions[:made])
        return None

    def case_for(self, line: Line) -> Phrase | None:
        """In one sentence, and quickly: against the next best option, or else by what it brings."""
        others = [it for it in self.options() if not self._expert.needs_counting(it)]
        gains = self.glance(line, others)
        solved = self._expert.solved(self._view, line)
        if solved and max(gains.values(), default=0) >= SMALLEST:
            return None
        worse = next((it for it in gains if gains[it] < 0), None)
        remark = self._expert.remark(self._view, line, worse) if worse else None
        if remark and remark.key not in self._expert.contrasts:
            return remark
        if self._expert.leads_on(self._view, line) or self._expert.is_idle(line):
            return None
        if solved:
            return _outlook([solved.facts])
        worlds = islice(self._worlds("look"), _FEWEST_WORLDS)
        return _outlook([self._try(world, line, turns=0).worth.facts for world in worlds])

    def glance(self, par: Line, options: Sequence[Line]) -> dict[Line, float]:
        """Roughly what each of the other options gains on `par`, the best first."""
        others = [line for line in options if line != par]
        if solved := self._expert.solved(self._view, par):
            exact = {line: self._solved(line).chance - solved.chance for line in others}
            return {line: exact[line] for line in sorted(others, key=lambda it: -exact[it])}
        gains: dict[Line, list[float]] = defaultdict(list)
        worlds, dropped = self._worlds("glance"), list[Line]()
        for width, times in _GLANCES if others else ():
            others, dropped = others[:width], others[width:] + dropped
            for world in islice(worlds, times):
                level = self._try(world, par, turns=0).worth.chance
                for line in others:
                    gains[line].append(self._try(world, line, turns=0).worth.chance - level)
            others.sort(key=lambda line: -fmean(gains[line]))
        return {line: fmean(gains[line]) for line in others + dropped if line in gains}

    def improvement(
        self, line: Line, sequel: Line = (), gains: dict[Line, float] | None = None
    ) -> Comparison | None:
        """A clearly better decision, if there is one. `gains` saves it a `glance`."""
        gains = self.glance(line, self.options()) if gains is None else gains
        challenger = next(iter(gains), None)
        if challenger is None or gains[challenger] < WORTH_A_LOOK:
            return None
        found = self.compare(challenger, line, sequel)
        return found if found.is_clear else None

    def compare(self, better: Line, other: Line, sequel: Line = ()) -> Comparison:
        """`sequel` is what the player went on to do in that turn. It may be what made sense of
        `other`, which is therefore judged both with it and without."""
        if solved := self._expert.solved(self._view, better):
            return self._summed(better, other, [solved], [self._solved(other)])
        found = self._look(better, other, other)
        if sequel and found.is_clear:
            return min(found, self._look(better, other, other + sequel), key=lambda it: it.lead)
        return found

    def _look(self, better: Line, other: Line, script: Line) -> Comparison:
        """It stops as soon as the answer is plain, either way."""
        ours: list[Worth] = []
        theirs: list[Worth] = []
        turns, spent = self._turns_ahead(), 0
        for world in self._worlds("look"):
            for line, worths in ((better, ours), (script, theirs)):
                trial = self._try(world, line, turns)
                worths.append(trial.worth)
                spent += trial.moves
                self.moves_imagined += trial.moves
            if len(ours) >= _FEWEST_WORLDS and len(ours) % _BATCH == 0:
                lead, noise = _difference(ours, theirs)
                left = min(_MOST_WORLDS / len(ours), _MOST_MOVES / spent)
                hopeless = lead + noise < max(SMALLEST, CLEAR * noise / sqrt(left))
                if left <= 1 or hopeless or lead - CLEAR * noise > SMALLEST:
                    break
        return self._summed(better, other, ours, theirs)

    def _summed(
        self, better: Line, other: Line, ours: Sequence[Worth], theirs: Sequence[Worth]
    ) -> Comparison:
        remark = self._expert.remark(self._view, better, other)
        why = _reasons(remark, [it.facts for it in ours], [it.facts for it in theirs])
        prepares = any(self._expert.leads_on(self._view, it) for it in (better, other))
        if prepares and why[-1] not in (remark, _NOTHING_AT_ONCE):
            why += (say("coach-whole-turn"),)
        chance = fmean(it.chance for it in ours)
        return Comparison(better, other, chance, *_difference(ours, theirs), why)

    def _turns_ahead(self) -> float:
        """With no chances to trust, it is the rest of the match."""
        view = self._view
        if not self._weights.fitted or view.last_lap - view.lap < _LAST_LAPS:
            return inf
        return 1 + self._expert.laps_ahead * view.seats

    def _solved(self, line: Line) -> Worth:
        worth = self._expert.solved(self._view, line)
        assert worth is not None
        return worth

    @cached_property
    def _world(self) -> State:
        return next(self._worlds("options"))

    def _worlds(self, purpose: str) -> Iterator[State]:
        return (self._expert.imagine(self._view, derive(purpose, self._seed, it)) for it in count())

    def _try(self, world: State, line: Line, turns: float) -> _Trial:
        """Plays the line and then on, by normal bots, to its first result and for so many turns."""
        game, expert, seat = self._game, self._expert, self._seat
        state, script, chance = world, list(line), Chance(derive("bots", world.chance))
        events: list[Event] = []
        facts, moves = None, 0
        while state.actor is not None and (facts is None or turns > 0):
            if script and state.actor == seat and not game.why_not(state, script[0]):
                action = script.pop(0)
            else:
                action = self._usual(state, chance)
            turn = expert.turn(state)
            state, happened = game.apply(state, action)
            events += happened
            moves += 1
            if turn_ended := state.actor is None or expert.turn(state) != turn:
                script, turns = [], turns - 1
            if facts is None and (turn_ended or expert.has_told(world, state)):
                facts = self._facts(world, state, events)
        return _Trial(Worth(chances(game, state, self._weights)[seat], facts or {}), moves)

    def _facts(self, before: State, after: State, events: Sequence[Event]) -> dict[Fact, float]:
        facts: dict[Fact, float] = {}
        for fact, amount in self._expert.facts(before, events, self._seat):
            facts[fact] = facts.get(fact, 0) + amount if fact.counted else 1
        if after.outcome:
            facts[WINS if self._seat in after.winners else LOSES] = 1
        elif not self._game.is_in(self._game.view(after, None), self._seat):
            facts[LOSES] = 1
        return facts

    def _usual(self, state: State, chance: Chance) -> Action:
        legal: list[Action] = self._game.legal(state)
        if len(legal) > 1:
            legal = [self._policy(self._game.view(state, state.actor), legal, chance)]
        return legal[0]


def reason_for(weights: Weights, view: View, advised: Sequence[Action]) -> Phrase | None:
    """The whole decision that a hint begins, and what comes of it. None for a chore, or where the
    coach has nothing plain to add to a rule of thumb."""
    game = GAMES[view.rules.game]
    expert = expert_for(game)
    view = expert.uncounted(view)
    coach = Coach(game, weights, view)
    line = coach.decision_in(advised)
    if line is None or expert.is_slight(view, line):
        return None
    why = coach.case_for(line)
    return say("coach-hint", move=expert.describe(view, line), why=why) if why else None


def _difference(ours: Sequence[Worth], theirs: Sequence[Worth]) -> tuple[float, float]:
    """Its mean, world by world, and the standard error of that."""
    leads = [one.chance - other.chance for one, other in zip(ours, theirs, strict=True)]
    return fmean(leads), stdev(leads) / sqrt(len(leads)) if len(leads) > 1 else 0.0


def _reasons(
    remark: Phrase | None, better: Sequence[Facts], other: Sequence[Facts]
) -> tuple[Phrase, ...]:
    """Where their results in the same worlds differ most, after the game's own remark if any."""
    found: list[tuple[float, Fact, Phrase]] = []
    for fact in dict.fromkeys(fact for facts in (*better, *other) for fact in facts):
        ours, theirs = (fmean(facts.get(fact, 0) for facts in side) for side in (better, other))
        more, less = (ours, theirs) if fact.weight > 0 else (theirs, ours)
        if more - less >= (_SMALLEST_AMOUNT if fact.counted else _SMALLEST_SHARE):
            found.append((abs(fact.weight) * (more - less), fact, _sentence(fact, more, less)))
    found.sort(key=lambda it: -it[0])
    telling = [sentence for _, fact, sentence in found if not fact.is_plain]
    told = [*filter(None, [remark]), *telling] or [sentence for *_, sentence in found]
    return tuple(told[:_MOST_SENTENCES]) or (_NOTHING_AT_ONCE,)


def _outlook(results: Sequence[Facts]) -> Phrase | None:
    """The best of what a decision is likely to bring."""
    found: list[tuple[float, Fact, float]] = []
    for fact in dict.fromkeys(fact for facts in results for fact in facts if fact.weight > 0):
        mean = fmean(facts.get(fact, 0) for facts in results)
        if mean >= _LIKELY and not fact.is_plain:
            found.append((fact.weight * mean, fact, mean))
    if not found:
        return None
    _, fact, mean = max(found, key=lambda it: it[0])
    what = say(fact.key, subject=fact.subject, amount=_tenths(mean))
    if fact.counted:
        return say("coach-likely-amount", what=what)
    return say("coach-likely", what=what, percent=_percent(mean))


def _sentence(fact: Fact, more: float, less: float) -> Phrase:
    good, what = fact.weight > 0, say(fact.key, subject=fact.subject, amount=_tenths(more))
    if fact.counted:
        return say("coach-on-average", good=good, what=what, less=_tenths(less))
    if (more, less) == (1, 0):
        return say("coach-only", good=good, what=what)
    return say("coach-how-often", good=good, what=what, more=_percent(more), less=_percent(less))


def _percent(share: float) -> int:
    """Only what always happened is 100, and only what never did is 0."""
    rounded = _STEP * round(100 * share / _STEP)
    return rounded if share in (0, 1) else max(_STEP, min(100 - _STEP, rounded))


def _tenths(amount: float) -> Phrase:
    units, tenths = divmod(round(10 * amount), 10)
    return say("coach-amount", units=units, tenths=tenths)

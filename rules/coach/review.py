"""A finished match looked back over: its chances, its luck, and each person's own decisions."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from rules.coach.chances import Weights, chances
from rules.coach.compare import WORTH_A_LOOK, Coach, Comparison
from rules.coach.expert import Cause, Line, expert_for
from rules.core.actions import Action, ChangeSeat, TableAction
from rules.core.chance import derive
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.recording import Recording
from rules.core.state import State

_OTHER_LUCKS = 16  # What else a move might have met.
_SMALLEST_STROKE, _MOST_STROKES = 0.08, 3
_BEST_MOVES_TRIED = 3
# Imagined in longer looks, for each seat. They bound the wait, and any machine agrees on a count.
_MOVES_FOR_MISTAKES, _MOVES_FOR_A_BEST = 18_000, 4_000
_GLANCING, _LOOKING = 0.3, 0.55  # Their usual shares of the wait.


class Decision(NamedTuple):
    move: int  # Its first, from 0.
    seat: int
    line: Line
    sequel: Line  # What else they did in that turn.


class _Glance(NamedTuple):
    decision: Decision
    coach: Coach
    gains: dict[Line, float]  # Of its other options, the best first.

    @property
    def middling(self) -> Line:
        return list(self.gains)[(len(self.gains) - 1) // 2]


@dataclass(frozen=True)
class Lesson:
    """A mistake, where `other` is what was played; or a good move, where `better` is."""

    move: int
    seat: int
    is_mistake: bool
    comparison: Comparison
    better: Phrase
    other: Phrase


class Luck(NamedTuple):
    move: int
    cause: Cause
    gains: tuple[float, ...]  # By seat, beside what the same move brings on average.

    @property
    def seat(self) -> int:
        return self.gains.index(max(self.gains))


class Review:
    """The chances and the luck are quick. The lessons come as `judge` is run through."""

    def __init__(self, recording: Recording, weights: Weights) -> None:
        """It raises a `Refusal` for a match that is not over, or that cannot be replayed."""
        match = recording.finished()
        if not (states := match.replayed()):
            raise Refusal(say("review-other-version"))
        self.match, self.weights = match, weights
        self.states: Sequence[State] = states  # Before each move, and after the last.
        self._game, self.expert = match.game, expert_for(match.game)
        self._mistakes: dict[Hashable, Lesson] = {}
        self.best_moves: list[Lesson] = []
        self.is_judged = False

    @cached_property
    def chances(self) -> list[tuple[float, ...]]:
        """In each of `states`, by seat."""
        return [chances(self._game, state, self.weights) for state in self.states]

    @property
    def mistakes(self) -> list[Lesson]:
        """In the order of play, and one at most for a person in a turn."""
        return sorted(self._mistakes.values(), key=lambda it: it.move)

    def turn(self, move: int) -> Hashable:
        return self.expert.turn(self.states[move])

    @cached_property
    def luck(self) -> list[Luck]:
        """Of every move in which chance had a say."""
        causes = (self.expert.luck_in(move.events) for move in self.match.moves)
        return [self._luck(move, cause) for move, cause in enumerate(causes) if cause]

    def luck_by_cause(self, seat: int) -> dict[Cause, float]:
        totals: dict[Cause, float] = defaultdict(float)
        for each in self.luck:
            totals[each.cause] += each.gains[seat]
        return dict(sorted(totals.items()))

    def strokes_of_luck(self) -> list[Luck]:
        """The greatest, in the order of play, and one at most in a turn."""
        greatest: dict[Hashable, Luck] = {}
        for each in sorted(self.luck, key=lambda it: -max(it.gains)):
            if max(each.gains) >= _SMALLEST_STROKE and len(greatest) < _MOST_STROKES:
                greatest.setdefault(self.turn(each.move), each)
        return sorted(greatest.values())

    def _luck(self, move: int, cause: Cause) -> Luck:
        state, action = self.states[move], self.match.moves[move].action
        others = []
        for number in range(_OTHER_LUCKS):
            other = self.expert.with_other_luck(state, derive("luck", move, number))
            others.append(chances(self._game, self._game.apply(other, action)[0], self.weights))
        usual = map(fmean, zip(*others, strict=True))
        gains = (got - due for got, due in zip(self.chances[move + 1], usual, strict=True))
        return Luck(move, cause, tuple(gains))

    @cached_property
    def choices(self) -> list[Decision]:
        """The decisions of those who could still win, and had a choice that matters."""
        return [it for it in self._every_decision() if self._is_worth_judging(it)]

    @cached_property
    def decisions(self) -> list[Decision]:
        """The choices that people made."""
        return [it for it in self.choices if self.is_person(it.seat, it.move)]

    @cached_property
    def people(self) -> list[int]:
        """The seats that a person held at some time."""
        return sorted({*self.match.humans, *(it.seat for it in self.decisions)})

    def judge(self) -> Iterator[float]:
        """Finds the lessons, and yields how much is done. It may be left at any point."""
        suspects: list[_Glance] = []
        promising: dict[int, list[_Glance]] = defaultdict(list)
        for done, decision in enumerate(self.decisions, 1):
            coach = self.coach(decision.move)
            if gains := coach.glance(decision.line, coach.options()):
                is_suspect = max(gains.values()) >= WORTH_A_LOOK
                pile = suspects if is_suspect else promising[decision.seat]
                pile.append(_Glance(decision, coach, gains))
            yield _GLANCING * done / len(self.decisions)
        for share in self._find_mistakes(suspects):
            yield _GLANCING + _LOOKING * share
        for done, seat in enumerate(self.people, 1):
            self.best_moves += self._best_of(promising[seat])
            yield 1 - (1 - _GLANCING - _LOOKING) * (1 - done / len(self.people))
        self.is_judged = True

    def coach(self, move: int) -> Coach:
        state = self.states[move]
        return Coach(self._game, self.weights, self._game.view(state, state.actor), seed=move)

    def _find_mistakes(self, suspects: list[_Glance]) -> Iterator[float]:
        """The gravest first, so that only the slightest are left when the allowance is spent."""
        allowed, spent = _MOVES_FOR_MISTAKES * len(self.match.players), 0
        suspects.sort(key=lambda it: -max(it.gains.values()))
        for done, (decision, coach, gains) in enumerate(suspects, 1):
            key = decision.seat, self.turn(decision.move)
            if key in self._mistakes:
                continue
            if found := coach.improvement(decision.line, decision.sequel, gains):
                self._mistakes[key] = self._lesson(decision, found)
            spent += coach.moves_imagined
            yield min(1, max(done / len(suspects), spent / allowed))
            if spent >= allowed:
                return

    def _best_of(self, promising: list[_Glance]) -> list[Lesson]:
        """The move that nothing bettered, and that most clearly beat a middling one."""
        spoilt, spent = {self.turn(it.move) for it in self.mistakes}, 0
        clean = [it for it in promising if self.turn(it.decision.move) not in spoilt]
        for each in sorted(clean, key=lambda it: it.gains[it.middling])[:_BEST_MOVES_TRIED]:
            found = each.coach.compare(each.decision.line, each.middling)
            if found.is_clear:
                return [self._lesson(each.decision, found)]
            if (spent := spent + each.coach.moves_imagined) >= _MOVES_FOR_A_BEST:
                break
        return []

    def _lesson(self, decision: Decision, found: Comparison) -> Lesson:
        view = self._game.view(self.states[decision.move], decision.seat)
        better, other = (self.expert.describe(view, it) for it in (found.better, found.other))
        is_mistake = found.other == decision.line
        return Lesson(decision.move, decision.seat, is_mistake, found, better, other)

    def _every_decision(self) -> Iterator[Decision]:
        """One that the table broke into, by conceding say, is left out."""
        moves, first, is_whole = self.match.moves, 0, True
        for number, move in enumerate(moves):
            is_whole = is_whole and not isinstance(move.action, TableAction)
            if isinstance(move.action, TableAction) and first == number:
                first, is_whole = number + 1, True
            elif not self.expert.goes_on(move.action, self.states[number + 1]):
                if is_whole:
                    line = tuple(it.action for it in moves[first : number + 1])
                    yield Decision(first, move.seat, line, tuple(self._sequel(number)))
                first, is_whole = number + 1, True

    def _sequel(self, last: int) -> Iterator[Action]:
        moves = self.match.moves
        for number in range(last + 1, len(moves)):
            if self.turn(number) != self.turn(last):
                return
            action = moves[number].action
            if moves[number].seat == moves[last].seat and not isinstance(action, TableAction):
                yield action

    def _is_worth_judging(self, decision: Decision) -> bool:
        states = self.states[decision.move : decision.move + len(decision.line)]
        view = self._game.view(states[0], decision.seat)
        return (
            self._game.is_in(view, decision.seat)
            and any(len(self._game.legal(state)) > 1 for state in states)
            and not self.expert.is_slight(view, decision.line)
        )

    def is_person(self, seat: int, move: int) -> bool:
        """At that move. A seat that first changed hands to a bot is taken to have been one's."""
        changes = [
            (number, it.action.bot)
            for number, it in enumerate(self.match.moves)
            if isinstance(it.action, ChangeSeat) and it.action.seat == seat
        ]
        if not changes:
            return not self.match.players[seat].bot
        earlier = [bot for number, bot in changes if number < move]
        return not earlier[-1] if earlier else bool(changes[0][1])

"""A finished match looked back over: the chances after each move, and its turning points."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import fsum

from rules.core.actions import Action, TableAction
from rules.core.bots import strategy_for
from rules.core.chance import Chance, derive
from rules.core.chances import chances
from rules.core.errors import IllegalAction
from rules.core.match import Match
from rules.core.phrase import Phrase
from rules.core.state import State

_MOST_POINTS = 5
_SMALLEST_SWING = 0.05
_IMAGINED = 12


@dataclass(frozen=True)
class TurningPoint:
    move: int  # From 0.
    seat: int  # Whose chance rose most.
    before: float
    after: float
    is_luck: bool
    chooser: int  # Who made the last real choice that led there.
    advice: Phrase  # What a good bot would have done in their place, and why.
    was_followed: bool


@dataclass(frozen=True)
class Review:
    chances: tuple[tuple[float, ...], ...]  # After each move, by seat.
    turning_points: tuple[TurningPoint, ...]  # In the order of play.


class Reviewer:
    """`states` has the state before each move, and after the last."""

    def __init__(self, match: Match, states: Sequence[State], weights: Mapping[str, float]) -> None:
        self._game, self._moves, self._states = match.game, match.moves, states
        self._weights = weights
        self._chances = [self._chances_in(state) for state in states]

    def review(self) -> Review:
        swings = {move: max(self._gains(move)) for move in range(len(self._moves))}
        largest = sorted(swings, key=swings.__getitem__, reverse=True)[:_MOST_POINTS]
        points = (move for move in sorted(largest) if swings[move] >= _SMALLEST_SWING)
        return Review(tuple(self._chances[1:]), tuple(map(self._turning_point, points)))

    def _chances_in(self, state: State) -> tuple[float, ...]:
        return chances(self._game, state, self._weights)

    def _gains(self, move: int) -> list[float]:
        pairs = zip(self._chances[move], self._chances[move + 1], strict=True)
        return [after - before for before, after in pairs]

    def _turning_point(self, move: int) -> TurningPoint:
        gains = self._gains(move)
        seat, chosen = gains.index(max(gains)), self._last_choice(move)
        state, chooser = self._states[chosen], self._moves[chosen].seat
        view, legal = self._game.view(state, chooser), self._game.legal(state)
        advice = strategy_for(self._game).hint(view, legal, Chance(derive("hint", chosen)))
        return TurningPoint(
            move,
            seat,
            self._chances[move][seat],
            self._chances[move + 1][seat],
            is_luck=self._foreseeable_gain(move, seat) < gains[seat] / 2,
            chooser=chooser,
            advice=advice.reason,
            was_followed=advice.action == self._moves[chosen].action,
        )

    def _last_choice(self, move: int) -> int:
        earlier = range(move, -1, -1)
        return next((it for it in earlier if len(self._game.legal(self._states[it])) > 1), move)

    def _foreseeable_gain(self, move: int, seat: int) -> float:
        """What the move gives that seat on average, over the dice and the cards that its player
        could not see. The rest of the swing is luck."""
        action: Action = self._moves[move].action
        if isinstance(action, TableAction):
            return self._gains(move)[seat]
        view, gains = self._game.view(self._states[move], self._moves[move].seat), []
        for seed in range(_IMAGINED):
            before = self._game.imagine(view, derive("review", seed))
            with suppress(IllegalAction):
                after = self._game.apply(before, action)[0]
                gains.append(self._chances_in(after)[seat] - self._chances_in(before)[seat])
        return fsum(gains) / max(1, len(gains))

"""The hard bot: it plays each sensible move out to the end of the turn, in imagined worlds.

The shared `Search` would run on into the refill, whose luck drowns the differences between moves.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rules.core.chance import Chance
from rules.core.game import Game
from rules.treari.actions import Move
from rules.treari.bots.outlook import outlook
from rules.treari.field import get
from rules.treari.state import State, View

# Each round tries so many of the best challengers, beside the usual move, in so many new worlds.
ROUNDS = ((24, 2), (4, 3), (2, 6))
# What one choice may spend. A simulated decision costs 1 more for each combatant on the field.
BUDGET, DECISION_COST = 9000, 4


@dataclass
class Lookahead:
    game: Game[Any, State, View, Move]
    policy: Callable[[View, Sequence[Move], Chance], Move]
    chance: Chance
    stop: Callable[[], bool]
    spent: int = 0

    def best(self, view: View, legal: Sequence[Move]) -> Move:
        """The policy's usual move, unless a challenger does better in the same worlds."""
        assert view.seat is not None
        usual = self.policy(view, legal, self.chance)
        sensible = [move for move in legal if move != usual and is_sensible(view, move)]
        leads = dict.fromkeys(self.chance.shuffled(sensible), 0.0)
        for width, worlds in ROUNDS:
            ranked = sorted(leads, key=leads.__getitem__, reverse=True)
            leads = {move: leads[move] for move in ranked[:width]}
            for _ in range(worlds if leads else 0):
                self._compare(view, view.seat, usual, leads)
            leads = {move: lead for move, lead in leads.items() if lead > 0}
        return max(leads, key=leads.__getitem__, default=usual)

    def _compare(self, view: View, seat: int, usual: Move, leads: dict[Move, float]) -> None:
        """Add to each challenger's lead what it gains on the usual move in one more world."""
        if self._must_hurry():
            return
        world = self.game.imagine(view, self.chance.seed())
        par = self._worth(world, usual, seat)
        for move in leads:
            if not self._must_hurry():
                leads[move] += self._worth(world, move, seat) - par

    def _must_hurry(self) -> bool:
        return self.spent >= BUDGET or self.stop()

    def _worth(self, state: State, move: Move, seat: int) -> float:
        """The outlook as the turn ends, or sooner if the seat does better to keep a card."""
        game, best = self.game, 0.0
        while move.kind != "end-turn":
            state, _ = game.apply(state, move)
            self.spent += DECISION_COST + len(state.combatants)
            if state.actor is None:
                break
            move = self.policy(game.view(state, state.actor), game.legal(state), self.chance)
            if state.phase == "main" and state.turn == seat and move.kind == "strike":
                best = max(best, outlook(state, seat))
        return max(best, outlook(state, seat))


def is_sensible(view: View, move: Move) -> bool:
    """It does not harm its player's own side, or help a rival who is in no danger."""
    if move.kind == "strike":
        return get(view, move.target).owner != view.seat
    if move.kind == "boost":
        return get(view, move.target).owner == view.seat
    if move.kind == "heal":
        return move.seat == view.seat or (
            view.attack is not None and move.seat == view.attack.rival
        )
    return True

"""The hard bot: it plays each sensible move out to the end of the turn, in imagined worlds.

The shared `Search` would run on into the refill, whose luck drowns the differences between moves.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp, fsum
from typing import Any

from rules.core.bots import Stop, share_of_win
from rules.core.chance import Chance
from rules.core.game import Game
from rules.treari.actions import AnyAction
from rules.treari.bots.traits import WEIGHTS, traits
from rules.treari.play.field import get
from rules.treari.state import State, View

# Each round tries so many of the best challengers, beside the usual move, in so many new worlds.
ROUNDS = ((24, 2), (4, 3), (2, 6))
# What one choice may spend. A simulated decision costs 1 more for each combatant on the field.
BUDGET, DECISION_COST = 5500, 4
# In a crowd a blow helps the bystanders too, so a bot that only cared to win would seldom strike.
# A win counts this much less for each life that the rivals still have.
HASTE = 0.08


@dataclass
class Lookahead:
    game: Game[Any, State, View, AnyAction]
    policy: Callable[[View, Sequence[AnyAction], Chance], AnyAction]
    chance: Chance
    stop: Stop
    spent: int = 0

    def best(self, view: View, legal: Sequence[AnyAction]) -> AnyAction:
        """The policy's usual move, unless a challenger does better in the same worlds."""
        usual = self.policy(view, legal, self.chance)
        sensible = [move for move in legal if move != usual and is_sensible(view, move)]
        leads = dict.fromkeys(self.chance.shuffled(sensible), 0.0)
        for width, worlds in ROUNDS:
            ranked = sorted(leads, key=leads.__getitem__, reverse=True)
            leads = {move: leads[move] for move in ranked[:width]}
            for _ in range(worlds if leads else 0):
                self._compare(view, usual, leads)
            leads = {move: lead for move, lead in leads.items() if lead > 0}
        return max(leads, key=leads.__getitem__, default=usual)

    def _compare(self, view: View, usual: AnyAction, leads: dict[AnyAction, float]) -> None:
        """Add to each challenger's lead what it gains on the usual move in one more world."""
        if self._must_hurry():
            return
        world = self.game.imagine(view, self.chance.seed())
        par = self._worth(world, usual, view.me)
        for move in leads:
            if not self._must_hurry():
                leads[move] += self._worth(world, move, view.me) - par

    def _must_hurry(self) -> bool:
        return self.spent >= BUDGET or self.stop()

    def _worth(self, state: State, move: AnyAction, seat: int) -> float:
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


def outlook(state: State, seat: int) -> float:
    """A seat's chance of winning as a turn ends."""
    if state.outcome or not state.lives[seat]:
        return share_of_win(state, seat)
    table = list(traits(state))
    scores = {}
    for place, (one, found) in enumerate(table):
        at = column(len(table), place)
        scores[one] = fsum([WEIGHTS[trait][at] * amount for trait, amount in found.items()])
    best = max(scores.values())
    chance = exp(scores[seat] - best) / fsum(exp(score - best) for score in scores.values())
    if state.seats == 2:
        return chance
    return chance * exp(-HASTE * (sum(state.lives) - state.lives[seat]))


def column(seats_in: int, place: int) -> int:
    """Which of a trait's weights counts for a seat that has `place` turns to wait."""
    first = 2 if seats_in > 2 else 0
    return first + 1 if place else first


def is_sensible(view: View, move: AnyAction) -> bool:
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

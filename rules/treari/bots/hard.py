"""The hard bot: it plays each sensible move out to the end of the turn, in imagined worlds,
and weighs the traits of what is left.

The shared `Search` would run on into the refill, whose luck drowns the differences between moves.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import exp, fsum, log, sqrt
from typing import Any

from rules.core.bots import Stop, share_of_win
from rules.core.chance import Chance
from rules.core.game import Game
from rules.core.values import evolve
from rules.treari.actions import AnyAction
from rules.treari.bots.plans import best_plan
from rules.treari.bots.units import Unit, unit
from rules.treari.play.field import get
from rules.treari.play.lives import still_in
from rules.treari.ruleset import Rules
from rules.treari.state import State, View

# Each round tries so many of the best challengers, beside the usual move, in so many new worlds.
ROUNDS = ((24, 2), (4, 3), (2, 6))
# What one choice may spend. A simulated decision costs 1 more for each combatant on the field.
BUDGET, DECISION_COST = 5500, 4
# In a crowd a blow helps the bystanders too, so a bot that only cared to win would seldom strike.
# A win counts this much less for each life that the rivals still have.
HASTE = 0.08

# The log-odds of winning that a unit of each trait adds. `make weights` prints this table.
# The columns are for the next to play and for a seat that waits, with two players left, and then
# with more. A card kept is one that the refill does not bring, so a poor one counts against.
WEIGHTS: dict[str, tuple[float, float, float, float]] = {
    "seat": (0.203, -0.203, 0.029, -0.029),
    "lives": (0.177, 0.234, 0.677, 0.694),
    "peril": (0.405, 0.263, 0.075, -0.354),
    "attack": (0.083, 0.055, 0.009, -0.014),
    "defence": (0.063, 0.111, 0.099, 0.127),
    "bulk": (-0.121, -0.228, -0.070, -0.188),
    "weakest": (-0.032, -0.026, -0.011, -0.010),
    "strongest": (0.014, 0.018, -0.013, -0.006),
    "bolt-proof": (0.041, 0.040, 0.031, 0.030),
    "steady": (0.018, 0.018, 0.024, 0.026),
    "escorted": (0.153, 0.192, 0.120, 0.172),
    "unmatched": (0.009, 0.145, 0.066, 0.029),
    "towering": (0.175, 0.157, 0.067, 0.075),
    "colossal": (0.142, 0.146, 0.012, 0.041),
    "threat": (0.076, 0.022, 0.002, 0.005),
    "race": (0.632, 0.343, -0.019, 0.103),
    "overrun": (0.794, 0.444, 0.222, 0.173),
    "held hero": (0.049, -0.088, 0.074, 0.036),
    "held militia": (0.132, 0.044, 0.093, 0.146),
    "held weapon": (-0.198, -0.237, -0.076, 0.001),
    "held bolt": (0.002, 0.317, -0.046, 0.082),
    "held shield": (-0.108, 0.000, 0.015, 0.053),
    "held shot": (-0.121, -0.058, -0.025, 0.005),
    "held punch": (-0.144, -0.065, -0.020, 0.081),
    "held healing": (-0.194, -0.092, -0.010, 0.070),
    "best hero": (0.164, 0.141, 0.092, 0.102),
    "spare heroes": (-0.522, -0.404, -0.296, -0.219),
    "idle gear": (-0.270, -0.217, -0.097, -0.184),
    "weaponry": (0.269, 0.250, 0.123, 0.112),
    "shot's bearer": (0.084, 0.188, -0.004, 0.055),
    "bolt's prey": (0.073, 0.108, 0.022, 0.023),
    "shield's ward": (0.035, 0.047, 0.020, 0.025),
}

Traits = dict[str, float]

PLAIN_STRENGTH = 3  # Of the hero that anyone may field next.
TOWERING, COLOSSAL = 5, 6  # Above every hero, and above every hero with a Shot.
MOST_THREAT, MOST_RACE = 12, 2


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


def traits(state: State) -> Iterator[tuple[int, Traits]]:
    """What it notices about each seat still in as a turn ends, the next to play first."""
    mover, *others = still_in(state, state.turn)
    fields = _fields(state)
    for seat in (*others, mover):
        own = fields[seat]
        rivals = [one for field in fields if field is not own for one in field]
        prey = min((one for one in (*others, mover) if one != seat), key=state.lives.__getitem__)
        # Those who must wait will meet the defenders awake.
        defenders = [
            one._replace(stunned=False) if one.stunned and seat != others[0] else one
            for one in fields[prey]
        ]
        lives = state.lives[seat]
        yield (
            seat,
            {"seat": 1, "lives": log(lives), "peril": 1 / lives}
            | _of_field(state.rules, own, rivals)
            | _of_menace(state.rules, own, defenders, state.lives[prey])
            | _of_hand(state.rules, state.hands[seat], own, rivals),
        )


def _fields(state: State) -> list[list[Unit]]:
    """As the next turn will find them."""
    fields: list[list[Unit]] = [[] for _ in state.lives]
    for combatant in state.combatants:
        if combatant.boost or combatant.wounds or combatant.stunned or combatant.waiting:
            stunned = combatant.stunned and combatant.owner != state.turn
            combatant = evolve(combatant, boost=0, wounds=0, stunned=stunned, waiting=False)
        fields[combatant.owner].append(unit(state, combatant))
    return fields


def _of_field(rules: Rules, own: list[Unit], rivals: list[Unit]) -> Traits:
    if not own:
        return {}
    wall = max([one.defence for one in rivals], default=0)
    return {
        "attack": fsum([one.attack for one in own]),
        "defence": fsum([one.defence for one in own]),
        "bulk": sqrt(fsum([one.worth for one in own])),
        "weakest": min(own, key=lambda one: one.strength).worth,  # What a Treason takes,
        "strongest": max(own, key=lambda one: one.strength).worth,  # and a Meteor.
        "bolt-proof": fsum([one.worth for one in own if one.bolt_proof]),
        "steady": fsum([one.worth for one in own if rules.powers[one.card].traits["steady"]]),
        "escorted": sum([one.loss < one.worth for one in own]),
        "unmatched": sum([one.attack > wall for one in own]),
        "towering": sum([one.attack >= TOWERING for one in own]),
        "colossal": sum([one.attack >= COLOSSAL for one in own]),
    }


def _of_menace(rules: Rules, own: list[Unit], defenders: list[Unit], lives: int) -> Traits:
    """Against the rival with the fewest lives."""
    blows = sum([one.damage for one in own if one.attacks]) + 1  # With a newcomer.
    unblocked, plan = blows - len(defenders), best_plan(rules, own, defenders, lives)
    return {
        "threat": min(plan.gain, MOST_THREAT),
        "race": min(len(own) / lives, MOST_RACE),
        "overrun": min(max(unblocked, 0) / lives, MOST_RACE),
    }


def _of_hand(rules: Rules, hand: tuple[str, ...], own: list[Unit], rivals: list[Unit]) -> Traits:
    kinds = [rules.kinds[card] for card in hand]
    found: Traits = {f"held {kind}": kinds.count(kind) for kind in kinds if kind != "action"}
    if heroes := _strengths(rules, hand, "hero"):
        found["best hero"] = max(heroes) - PLAIN_STRENGTH
        found["spare heroes"] = len(heroes) - 1
    elif not own:
        found["idle gear"] = "weapon" in kinds or "militia" in kinds
    if "weapon" in kinds:
        found["weaponry"] = sum(_strengths(rules, hand, "weapon"))
    if "shot" in kinds:
        found["shot's bearer"] = bool(own)
    if "bolt" in kinds:
        found["bolt's prey"] = _most_exposed(rivals)
    if "shield" in kinds:
        found["shield's ward"] = _most_exposed(own)
    return found


def _strengths(rules: Rules, hand: tuple[str, ...], kind: str) -> list[int]:
    return [rules.strengths[card] for card in hand if rules.kinds[card] == kind]


def _most_exposed(field: list[Unit]) -> float:
    return max([one.worth for one in field if not one.bolt_proof], default=0)

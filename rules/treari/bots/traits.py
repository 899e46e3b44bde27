"""What the hard bot notices about each seat as a turn ends."""

from collections.abc import Iterator
from math import fsum, log, sqrt

from rules.core.values import evolve
from rules.treari.bots.plans import best_plan, limits
from rules.treari.bots.units import Unit, unit
from rules.treari.play.lives import still_in
from rules.treari.ruleset import Rules
from rules.treari.state import State

Traits = dict[str, float]

PLAIN_STRENGTH = 3  # Of the hero that anyone may field next.
TOWERING, COLOSSAL = 5, 6  # Above every hero, and above every hero with a Shot.
MOST_THREAT, MOST_RACE = 12, 2


def traits(state: State) -> Iterator[tuple[int, Traits]]:
    """Of each seat still in, the next to play first."""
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
        if combatant.boost or combatant.wounds or combatant.stunned:
            stunned = combatant.stunned and combatant.owner != state.turn
            combatant = evolve(combatant, boost=0, wounds=0, stunned=stunned)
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
        "steady": fsum([one.worth for one in own if rules.powers[one.card].steady]),
        "escorted": sum([one.loss < one.worth for one in own]),
        "unmatched": sum([one.attack > wall for one in own]),
        "towering": sum([one.attack >= TOWERING for one in own]),
        "colossal": sum([one.attack >= COLOSSAL for one in own]),
    }


def _of_menace(rules: Rules, own: list[Unit], defenders: list[Unit], lives: int) -> Traits:
    """Against the rival with the fewest lives."""
    attackers = tuple([one for one in own if not one.stunned])
    unblocked = sum([one.damage for one in attackers]) + 1 - len(defenders)  # With a newcomer.
    plan = best_plan(attackers, tuple(defenders), lives, *limits(rules))
    return {
        "threat": min(plan.gain, MOST_THREAT),
        "race": min(len(own) / lives, MOST_RACE),
        "overrun": min(max(unblocked, 0) / lives, MOST_RACE),
    }


def _of_hand(rules: Rules, hand: tuple[str, ...], own: list[Unit], rivals: list[Unit]) -> Traits:
    kinds = [rules.kinds[card] for card in hand]
    found: Traits = {f"held {kind}": kinds.count(kind) for kind in kinds}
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

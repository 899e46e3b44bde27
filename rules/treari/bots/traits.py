"""What the hard bot notices about each seat as a turn ends, and how much each thing weighs."""

from collections.abc import Iterator
from math import fsum, log, sqrt

from rules.core.values import evolve
from rules.treari.bots.plans import best_plan, limits
from rules.treari.bots.units import Unit, unit
from rules.treari.play.lives import still_in
from rules.treari.ruleset import Rules
from rules.treari.state import State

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
        "steady": fsum([one.worth for one in own if rules.powers[one.card].steady]),
        "escorted": sum([one.loss < one.worth for one in own]),
        "unmatched": sum([one.attack > wall for one in own]),
        "towering": sum([one.attack >= TOWERING for one in own]),
        "colossal": sum([one.attack >= COLOSSAL for one in own]),
    }


def _of_menace(rules: Rules, own: list[Unit], defenders: list[Unit], lives: int) -> Traits:
    """Against the rival with the fewest lives."""
    attackers = tuple([one for one in own if one.attacks])
    unblocked = sum([one.damage for one in attackers]) + 1 - len(defenders)  # With a newcomer.
    plan = best_plan(attackers, tuple(defenders), lives, *limits(rules))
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

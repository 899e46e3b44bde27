"""What tells how well a seat stands. It reads every hand, so no bot may use it."""

from math import fsum, log, sqrt

from rules.core.chance import DIE_FACES
from rules.treari.bots.units import unit
from rules.treari.play.combat import reckon
from rules.treari.play.field import field_of
from rules.treari.play.lives import still_in
from rules.treari.state import State

LANDS = 0.75  # How much of a blow still in the air is counted, since it may be answered.
MOST_RACE = 2
OPENING_LAPS = 4


def progress(state: State) -> float:
    """Half of it is that the fields fill up, and half that the lives run out."""
    lives = [each for each in state.lives if each]
    lost = 1 - fsum(lives) / len(lives) / (state.rules.options.dice_for(state.seats) * DIE_FACES)
    return (min(1, (state.lap - 1) / OPENING_LAPS) + lost) / 2


def signs(state: State, seat: int) -> dict[str, float]:
    """Each counts differently with two players left and in a crowd, so it has two names."""
    rival_lives = [state.lives[one] for one in still_in(state, seat)[1:]]
    lives, found = float(state.lives[seat]), _of_field(state, seat)
    if state.attack:
        lost, hurt = _at_stake(state, seat)
        lives -= LANDS * hurt
        found["at-stake"] = lost
    has_turn = state.turn == seat
    found |= {
        "lives": log(lives),
        "peril": 1 / lives,
        "race": min(found["ready"] / min(rival_lives), MOST_RACE),
        "may-attack": has_turn and not state.attacked,
        "may-field": has_turn and not state.deployed,
        "plays-next": still_in(state, state.turn + 1)[0] == seat,
    }
    if _has_yet_to_open(state, seat):
        found["head-start"] = state.rules.options.last_seat_fields
    kinds = [state.rules.kinds[card] for card in state.hands[seat]]
    found |= {f"held-{kind}": kinds.count(kind) for kind in kinds}
    found["held-hero"] = sqrt(found.get("held-hero", 0))  # They are fielded one at a time.
    table = "two" if len(rival_lives) == 1 else "crowd"
    return {f"{table}-{name}": amount for name, amount in found.items()}


def _of_field(state: State, seat: int) -> dict[str, float]:
    own = [unit(state, one) for one in field_of(state, seat)]
    worth, threat = fsum(one.worth for one in own), state.threat
    found = {
        "field": worth,
        "bulk": sqrt(worth),
        "ready": sum(not one.stunned for one in own),
        "strongest": max((one.attack for one in own), default=0),
    }
    for one in own:
        if threat and threat.target == one.id:
            found[f"facing-{state.rules.kinds[threat.card]}"] = one.worth
    return found


def _at_stake(state: State, seat: int) -> tuple[float, int]:
    """The combatants' worth and the lives that the attack would cost it, as it stands."""
    result = reckon(state)
    beaten = [side.combatant for side in result.sides if side.fate != "survives"]
    lost = fsum(unit(state, one).loss for one in field_of(state, seat) if one.id in beaten)
    return lost, result.before - result.after if result.rival == seat else 0


def _has_yet_to_open(state: State, seat: int) -> bool:
    """Whether it is the last seat, and has not fielded its extra combatant."""
    is_waiting = state.turn != seat or state.deployed <= state.rules.options.combatants_per_turn
    return state.lap == 1 and seat == state.seats - 1 and is_waiting

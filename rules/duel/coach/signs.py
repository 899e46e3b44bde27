"""What tells how well a seat stands."""

from math import log

from rules.duel.bots import lookahead
from rules.duel.play.blows import land
from rules.duel.state import PARTS, State

# Keeps a bout that perfect play has decided short of certain, since players slip.
_DOUBT = 0.03


def progress(state: State) -> float:
    """The share of their parts that the living have lost in this bout."""
    return 1 - sum(state.parts_left) / (len(PARTS) * len(state.living))


def signs(state: State, seat: int) -> dict[str, float]:
    """A duel of two, a final before the dead, and a crowd are each weighed apart."""
    options, final = state.rules.options, len(state.living) == 2
    kind = "crowd" if not final else "two" if state.seats == 2 else "final"
    exchange = state.exchange
    bodies = land(state.bodies, exchange.in_air)[0] if exchange else state.bodies
    found = {
        "lives": log(state.bodies[seat].lives),
        "lives-after": log(bodies[seat].lives + 1),
        "extra-turn": state.phase == "extra" and state.actor == seat,
        "winded": seat in state.winded,
    }
    if options.roles == "players" and not options.sealed_sides:
        # The dead side against their killers, and the first of them to choose is Resolo.
        found["grudges"] = sum(body.killer == seat for body in state.bodies) / (state.seats - 1)
    if final and lookahead.covers(options):
        chance = _of_the_match(state, seat, lookahead.chance_as_it_stands(state, seat))
        found |= {"solved": log(chance + _DOUBT)}
    if state.bouts_to_win > 1:
        found["bouts"] = state.bouts.count(seat)
    return {f"{kind}-{name}": float(value) for name, value in found.items()}


def _of_the_match(state: State, seat: int, of_the_bout: float) -> float:
    """Taking the bouts still to come as even."""

    def needing(own: int, other: int) -> float:
        if not (own and other):
            return float(not own)
        return (needing(own - 1, other) + needing(own, other - 1)) / 2

    won = state.bouts.count(seat)
    own, other = state.bouts_to_win - won, state.bouts_to_win - (len(state.bouts) - won)
    return of_the_bout * needing(own - 1, other) + (1 - of_the_bout) * needing(own, other - 1)

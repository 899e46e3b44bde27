"""What tells how well a seat stands, for the review to weigh into its chance of winning."""

from math import log

from rules.duel.bots import lookahead
from rules.duel.play.blows import land
from rules.duel.state import State

# Keeps a bout that perfect play has decided short of certain, since players slip.
_DOUBT = 0.03


def of(state: State, seat: int) -> dict[str, float]:
    """A final is weighed apart from a crowd, in which the onlookers turn on whoever leads."""
    options, final = state.rules.options, len(state.living) == 2
    house = lookahead.covers(options)
    kind = f"{'house' if house else 'standard'}_{'final' if final else 'crowd'}"
    exchange = state.exchange
    bodies = land(state.bodies, exchange.in_air)[0] if exchange else state.bodies
    signs = {
        "lives": log(state.bodies[seat].lives),
        "lives_after": log(bodies[seat].lives + 1),
        "extra_turn": state.phase == "extra" and state.actor == seat,
        "winded": seat in state.winded,
    }
    if options.roles == "players" and not options.sealed_sides:
        # The dead side against their killers, and the first of them to choose is Resolo.
        signs["grudges"] = sum(body.killer == seat for body in state.bodies) / (state.seats - 1)
    if house and final:
        chance = _of_the_match(state, seat, lookahead.chance_as_it_stands(state, seat))
        signs |= {"solved": log(chance + _DOUBT)}
    if state.bouts_to_win > 1:
        signs["bouts"] = state.bouts.count(seat)
    return {f"{kind}_{name}": float(value) for name, value in signs.items()}


def _of_the_match(state: State, seat: int, of_the_bout: float) -> float:
    """Taking the bouts still to come as even."""

    def needing(own: int, other: int) -> float:
        if not (own and other):
            return float(not own)
        return (needing(own - 1, other) + needing(own, other - 1)) / 2

    won = state.bouts.count(seat)
    own, other = state.bouts_to_win - won, state.bouts_to_win - (len(state.bouts) - won)
    return of_the_bout * needing(own - 1, other) + (1 - of_the_bout) * needing(own, other - 1)

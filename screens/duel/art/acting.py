"""The duellists' poses: those that an exchange holds them in, and the way through a script.

Every pose here faces right, from the duellist's own spot, with the rival `APART` ahead.
"""

from typing import Literal, NamedTuple

from rules.core.events import Event
from rules.duel.events import (
    Attacked,
    CounterDefended,
    Countered,
    Defended,
    Died,
    Guarded,
    Healed,
    Landed,
)
from rules.duel.state import Blow, Part, View
from screens.art.motion import during, eased
from screens.art.skeleton import Pose, poses
from screens.duel.scenes import IMPACT, Script

APART = 104
_LUNGE = 40  # It takes a strike's tip to the rival's body.
_LEAN = 0.4  # How much of a move shows while it is only being considered.


class Flash(NamedTuple):
    kind: Literal["hit", "stopped", "healed"]
    seat: int
    part: Part
    share: float


class Acting(NamedTuple):
    poses: dict[int, Pose]  # By seat.
    in_air: tuple[Blow, ...] = ()
    flash: Flash | None = None
    soul: tuple[int, float] | None = None  # Whose is rising, and how far it has got.


def held(view: View) -> Acting:
    """The table at rest. Attacks hang in the air, and a stopped one stays on its block."""
    cast = {seat: _at_ease(view, seat) for seat in range(view.seats)}
    if not (exchange := view.exchange):
        return Acting(cast)
    for blow in exchange.in_air:
        cast[blow.seat] = _pose("strike", blow.part)
    if exchange.defended:
        cast |= _stopped(exchange.attacker, exchange.rival, exchange.part)
    elif exchange.counter and exchange.counter_defended:
        cast |= _stopped(exchange.rival, exchange.attacker, exchange.counter)
    return Acting(cast, exchange.in_air)


def considering(view: View, seat: int, part: Part) -> Acting:
    """The actor leans into an attack on that part, or into its defence if it is their own."""
    assert view.actor is not None
    acting, move = held(view), _pose("block" if seat == view.actor else "strike", part)
    if all(blow.seat != view.actor for blow in acting.in_air):
        acting.poses[view.actor] = poses("duel")["stance"].towards(move, _LEAN)
    return acting


def acted(script: Script, progress: float) -> Acting:
    acting, (now, share) = held(script.before), script.at(progress)
    for index, beat in enumerate(script.beats[: now + 1]):
        acting = _act(acting._replace(flash=None), script, beat, share if index == now else 1)
    return acting if progress < 1 else acting._replace(flash=None)


def _act(start: Acting, script: Script, beat: Event, share: float) -> Acting:
    cast, in_air, stance = dict(start.poses), start.in_air, poses("duel")["stance"]
    coming, after = eased(during(share, 0, IMPACT)), during(share, IMPACT, 1)
    flash = soul = None
    match beat:
        case Attacked(part, seat, target) | Countered(part, seat, target):
            cast[seat] = cast[seat].towards(_pose("strike", part), eased(share))
            in_air += (Blow(seat, target, part),)
        case Defended(part, seat) | CounterDefended(part, seat):
            for each, pose in _stopped(script.exchange.other(seat), seat, part).items():
                cast[each] = cast[each].towards(pose, coming)
            in_air, flash = (), Flash("stopped", seat, part, after)
        case Guarded(part, seat) | Healed(part, seat):
            other = script.exchange.other(seat)
            cast[seat] = cast[seat].towards(_pose("block", part), coming)
            if not in_air:
                cast[other] = cast[other].towards(stance, coming)
            flash = Flash("healed", seat, part, after) if isinstance(beat, Healed) else None
        case Landed(part, seat, target, effect):
            in_air = in_air[1:]
            if effect == "void":
                cast[seat] = cast[seat].towards(stance, share * script.bodies_at(1)[seat].alive)
                return start._replace(poses=cast, in_air=in_air)
            lunge = _pose("strike", part).moved(_LUNGE)
            cast[seat] = cast[seat].towards(lunge, coming).towards(stance, after**2)
            if effect == "hit":
                cast[target] = cast[target].towards(_pose("flinch", part), min(1, 3 * after))
            else:
                cast[target] = cast[target].towards(_pose("block", part), coming)
            flash = Flash("hit" if effect == "hit" else "stopped", target, part, after)
        case Died(seat, killer):
            kneeling = cast[seat].towards(poses("duel")["kneel"], eased(during(share, 0, 0.3)))
            cast[seat] = kneeling.towards(poses("duel")["fallen"], during(share, 0.35, 0.6) ** 2)
            cast[killer] = cast[killer].towards(poses()["triumph"], eased(during(share, 0.6, 0.9)))
            in_air, soul = (), (seat, during(share, 0.6, 1))
    return Acting(cast, in_air, flash if after else None, soul)


def _at_ease(view: View, seat: int) -> Pose:
    if view.outcome and seat in view.outcome.winners:
        return poses()["triumph"]
    if not view.bodies[seat].alive:
        return poses("duel")["kneel" if view.bodies[seat].conceded else "fallen"]
    return poses("duel")["winded" if seat in view.winded else "stance"]


def _stopped(striker: int, blocker: int, part: Part) -> dict[int, Pose]:
    return {striker: _pose("strike", part).moved(_LUNGE * 0.7), blocker: _pose("block", part)}


def _pose(move: str, part: Part) -> Pose:
    return poses("duel")[f"{move}-{part}"]

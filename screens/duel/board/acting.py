"""The duellists' poses, and how a step moves them."""

from rules.duel.events import BoutWon, CounterDefended, Defended, Died, Guarded, Healed, Landed
from rules.duel.state import Blow, Part, View
from screens.art.colours import BLOOD
from screens.art.motion import during, eased
from screens.art.people import body_of
from screens.art.skeleton import Pose, poses
from screens.duel.art.fight import Duellist, Fight, Flash
from screens.duel.board.status import IMPACT, Status
from screens.duel.targets import PartTarget

_LUNGE = 38  # It takes a strike's tip to the rival's body.
_LEAN = 0.3  # How much of a move shows while it is only being considered.
_FLASHES = {"struck": BLOOD, "saved": "#8fd3ff", "healed": "#7fd48a"}


def fight_of(status: Status) -> Fight:
    progress, flash, soul = status.model.progress, None, None
    duellists = []
    for seat, facing in zip(status.duellists, (1, -1), strict=False):
        rest = _acted(status, seat) or _held(status.view, status.in_air, seat)
        look, pose = body_of(status.model.players[seat]), _on_the_way(status, seat, rest)
        duellists.append(Duellist(seat, status.bodies[seat], look, facing, pose, rest))
    if status.acted and status.touched and (colour := _FLASHES.get(status.touched[1])):
        target = status.touched[0]
        flash = Flash(colour, target.seat, target.part, 0.7 * during(progress, IMPACT, 1))
    if status.acted and isinstance(status.event, Died):
        soul = status.event.seat, during(progress, 0.6, 1)
    return Fight(tuple(duellists), status.in_air, flash, soul)


def _held(view: View, in_air: tuple[Blow, ...], seat: int) -> Pose:
    if not view.bodies[seat].alive:
        return poses("duel")["kneel" if view.bodies[seat].conceded else "fallen"]
    if view.outcome and seat in view.outcome.winners:
        return poses()["triumph"]
    strikes = [_pose("strike", blow.part) for blow in in_air if blow.seat == seat]
    return strikes[-1] if strikes else poses("duel")["winded" if seat in view.winded else "stance"]


def _acted(status: Status, seat: int) -> Pose | None:
    """Where the step leaves that duellist, if it moves them."""
    match status.acted and status.event:
        case Defended(part, blocker) | CounterDefended(part, blocker):
            stopped = _pose("strike", part).moved(_LUNGE * 0.7)
            return _pose("block", part) if seat == blocker else stopped
        case Guarded(part, own) | Healed(part, own) if own == seat:
            return _pose("block", part)
        case Landed(part, striker, _, effect) if effect != "void":
            taken = _pose("flinch" if effect == "hit" else "block", part)
            return _pose("strike", part).moved(_LUNGE) if seat == striker else taken
        case Died(_, winner) | BoutWon(winner) if winner == seat:
            return poses()["triumph"]
    return None


def _on_the_way(status: Status, seat: int, rest: Pose) -> Pose:
    progress, target, view = status.model.progress, status.model.target, status.view
    if status.acted and progress < 1:
        before, event = status.acted.before, status.event
        start = _held(before, before.exchange.in_air if before.exchange else (), seat)
        stretch = 0.0, IMPACT
        if isinstance(event, Landed) and event.target == seat and event.effect == "hit":
            stretch = IMPACT, 0.7
        elif isinstance(event, Died) and event.seat == seat:
            start, stretch = poses("duel")["kneel"], (0.2, 0.6)
        return start.towards(rest, eased(during(progress, *stretch)))
    if isinstance(target, PartTarget) and seat == view.actor:
        return rest.towards(_pose("block" if target.seat == seat else "strike", target.part), _LEAN)
    return rest


def _pose(move: str, part: Part) -> Pose:
    return poses("duel")[f"{move}-{part}"]

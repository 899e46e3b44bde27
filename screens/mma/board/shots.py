"""What the fighters are doing at each instant of a fight and of its steps."""

from rules.mma import actions as a
from rules.mma import events as e
from screens.art.motion import during, eased
from screens.mma.art.cage import Shot
from screens.mma.art.faces import move_of
from screens.mma.art.fighters import Duet, duet
from screens.mma.board.status import Status
from screens.mma.scenes import Pair, corners, decisive, pairs

_LANDS = 0.4  # The share of a step at which a blow lands.
# A finish's move, and the sprite over its loser.
_FINISHES = {
    "points": ("won", ""),
    "ko": ("knockout", "ko"),
    "submission": ("rear-naked-choke", "tap"),
    "retirement": ("gave-up", "towel"),
    "exhaustion": ("gave-up", "towel"),
    "doping": ("gave-up", "flask"),
    "draw": ("draw", ""),
}


def shot_of(status: Status) -> Shot:
    fight, event, target, fought = status.view.bout, status.event, status.target, status.fought
    where = target.position if isinstance(target, a.ChoosePosition) else fight.position
    start = _still(status, where, fought.holder if fought else fight.holder)
    called_out = _still(status, "call-out", fight.challenger.seat)
    if isinstance(event, e.FightEnded):
        return _verdict(status, start, event)
    if isinstance(event, e.Refused):
        refusal = _still(status, "refusal", event.challenger)
        return _acted(called_out, refusal.duet, status.progress * _LANDS)
    if fight.decided:
        return _still(status, "won", fight.holder)
    if not (fought and status.happening):
        return called_out if status.is_weighing_up else start
    if (index := status.happening.pair) is not None:
        return _acted(start, _duet_of(status, pairs(fought)[index]) or start.duet, status.progress)
    # Once the dice have landed, the winner's best moment comes back.
    best = _duet_of(status, decisive(fought)) or _still(status, "shove", fought.winner).duet
    return _acted(start, best, during(status.progress, 1 - _LANDS, 1))


def _still(status: Status, move: str, doer: int | None) -> Shot:
    """That move or position, done or held by the seat `doer`."""
    left, right = corners(status.view)
    bodies = status.bodies[left], status.bodies[right]
    return Shot(duet(move, int(doer == right)), (left, right), bodies)


def _verdict(status: Status, start: Shot, ended: e.FightEnded) -> Shot:
    blow = _duet_of(status, decisive(status.fought)) if status.fought else None
    move, sign = _FINISHES[ended.finish]
    end = _still(status, move, ended.winner)
    last = blow if blow and ended.finish == "submission" else end.duet
    share = eased(during(status.progress, 0.1, 0.7))
    return end._replace(
        duet=(blow or start.duet).towards(last, share),
        sign=sign if share == 1 else "",
        sign_side=int(ended.loser == end.seats[1]),
        roaring=share == 1 and ended.winner is not None,
    )


def _duet_of(status: Status, pair: Pair | None) -> Duet | None:
    if pair and pair.best:
        return duet(move_of(status.view.rules, pair.best.card), pair.winner)
    return duet("clash") if pair and pair.outcome == "tie" else None


def _acted(start: Shot, end: Duet, share: float) -> Shot:
    if share < _LANDS:
        return start._replace(duet=start.duet.towards(end, eased(share / _LANDS)))
    flash = during(share, _LANDS, 0.8)
    return start._replace(duet=end, flash=flash if flash < 1 else None)

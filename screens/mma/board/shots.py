"""What the fighters are doing at each instant of a fight and of its scenes."""

from rules.mma import events as e
from rules.mma.state import Position, View
from screens.art.motion import during, eased
from screens.mma.art.cage import Shot
from screens.mma.art.faces import move_of
from screens.mma.art.fighters import Duet, duet
from screens.mma.scenes import Pair, Sight, corners

_LANDS = 0.4  # The share of a beat at which a blow lands.
_RESTING_FLASH = 0.76  # The share of a beat at which a round's last picture stops.
# A finish's move, and the sprite over its loser.
_FINISHES = {
    "points": ("won", ""),
    "ko": ("knockout", "ko"),
    "retirement": ("gave-up", "towel"),
    "exhaustion": ("gave-up", "towel"),
    "doping": ("gave-up", "flask"),
    "draw": ("draw", ""),
}


def still(view: View, move: str, doer: int | None) -> Shot:
    """That move or position, done or held by the seat `doer`."""
    left, right = corners(view)
    injuries = view.fighters[left].injuries, view.fighters[right].injuries
    return Shot(duet(move, int(doer == right)), (left, right), injuries)


def in_position(view: View, position: Position | None = None) -> Shot:
    return still(view, position or view.bout.position, view.bout.holder)


def in_scene(before: View, sight: Sight, progress: float) -> Shot:
    match sight.event:
        case e.RoundFought():
            return _round(before, sight, progress)
        case e.FightEnded() as ended:
            return _verdict(sight, ended, progress)
        case e.Refused(challenger=challenger):
            called = still(before, "call-out", challenger)
            return _acted(called, still(before, "refusal", challenger).duet, progress * _LANDS)
    return in_position(before)


def _round(before: View, sight: Sight, progress: float) -> Shot:
    """Each pair in turn. While the dice roll, the winner's best moment comes back."""
    start, (index, share) = in_position(before), sight.beat(progress)
    if index < len(sight.pairs) and progress < 1:
        return _acted(start, _duet_of(before, sight.pairs[index]) or start.duet, share)
    if share < 1 - _LANDS:
        return start
    assert isinstance(sight.event, e.RoundFought)
    won = still(sight.settled, "shove", sight.event.winner)
    best = _duet_of(before, sight.decisive) if sight.decisive else None
    landing = during(share, 1 - _LANDS, 1) * _RESTING_FLASH
    return _acted(won._replace(duet=start.duet), best or won.duet, landing)


def _verdict(sight: Sight, ended: e.FightEnded, progress: float) -> Shot:
    view = sight.settled
    blow = _duet_of(view, sight.decisive) if sight.decisive else None
    if ended.finish == "submission":
        end = still(view, "rear-naked-choke", ended.winner)
        end, sign = end._replace(duet=blow or end.duet), "tap"
    else:
        move, sign = _FINISHES[ended.finish]
        end = still(view, move, ended.winner)
    share = eased(during(progress, 0.1, 0.7))
    return end._replace(
        duet=(blow or in_position(view).duet).towards(end.duet, share),
        sign=sign * (share == 1),
        sign_side=int(ended.loser == end.seats[1]),
        roaring=share == 1 and ended.winner is not None,
    )


def _duet_of(view: View, pair: Pair) -> Duet | None:
    if pair.best:
        return duet(move_of(view.rules, pair.best.card), pair.winner)
    return duet("clash") if pair.clashes else None


def _acted(start: Shot, end: Duet, share: float) -> Shot:
    if share < _LANDS:
        return start._replace(duet=start.duet.towards(end, eased(share / _LANDS)))
    flash = during(share, _LANDS, 0.8)
    return start._replace(duet=end, flash=flash if flash < 1 else None)

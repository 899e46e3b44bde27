"""The picture in the middle: two fighters in the cage, or everyone lined up between fights."""

from typing import NamedTuple

from rich.cells import cell_len

from rules.mma import actions as a
from rules.mma import events as e
from screens.art.colours import GOLD, NIGHT, SNOW
from screens.art.motion import during, eased
from screens.art.picture import Art, art
from screens.mma import text
from screens.mma.art.cage import Shot, Stand, fight_picture, line_up
from screens.mma.art.fighters import Duet, duet
from screens.mma.board.status import Status
from screens.mma.faces import move_of
from screens.mma.scenes import Pair, decisive, left_to_right, pairs
from screens.play.looks import SeatTarget
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.drawing import Drawing
from screens.widgets.text import first_fitting

_LOWEST, _ROOM_FOR_WORDS = 3, 7  # Rows.
_GOOD, _BAD = "#8fe39a", "#ff9a8c"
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


class Spectacle(NamedTuple):
    picture: Art
    fighters: tuple[tuple[int, str, str], ...]  # From the left: a seat, its name and a note.
    stamp: tuple[str, str] | None  # Words and their colour.
    quip: str
    fleeting: bool  # A frame of an animation is seen once, so it stays out of the cache.


class Cage(Drawing[Spectacle]):
    def paint(self, canvas: Canvas, subject: Spectacle) -> None:
        if canvas.height < _LOWEST:
            return
        picture, foot, ink = subject.picture, canvas.height - 1, f"{SNOW} on {NIGHT}"
        if subject.fleeting:
            canvas.picture(picture.draw(canvas.width, 2 * canvas.height, *picture.arguments))
        else:
            canvas.illustrate(picture)
        share, has_words = canvas.width // len(subject.fighters), canvas.height >= _ROOM_FOR_WORDS
        quip = subject.quip and first_fitting(canvas.width, f" {subject.quip} ")
        for index, (seat, name, note) in enumerate(subject.fighters):
            place = canvas.area(index * share, 0, share, canvas.height)
            place.mark(SeatTarget(seat))
            if has_words and not quip:
                label = first_fitting(share, f" {name} ", f" {seat + 1} ")
                note = first_fitting(share - cell_len(label), note and f" {note} ")
                x = (share - cell_len(label + note)) // 2
                place.put(place.put(x, foot, label, seat_chip(seat)), foot, note, ink)
        if subject.stamp:
            words, colour = subject.stamp
            canvas.centre(0, first_fitting(canvas.width, f"   {words}   ", words), chip(colour))
        if has_words and quip:  # On the floor, where it hides no head.
            canvas.centre(foot, quip, f"italic {ink}")


def spectacle(status: Status) -> Spectacle:
    voice, view, done = status.voice, status.view, status.progress == 1
    if view.fight:
        picture = art(fight_picture, _shot_of(status))
        fighters = [(seat, voice.names[seat], "") for seat in left_to_right(view)]
    else:
        picture = art(line_up, tuple(_stand(status, seat) for seat in range(view.seats)))
        notes = [text.dealings(voice, seen) for seen in status.seen] or [""] * view.seats
        fighters = [(seat, voice.names[seat], note) for seat, note in enumerate(notes)]
    quip = status.happening.quip if status.happening and done else ""
    return Spectacle(picture, tuple(fighters), _stamp(status), quip, bool(view.fight) and not done)


def _stand(status: Status, seat: int) -> Stand:
    view, aim = status.view, status.event or status.target
    aimed = isinstance(aim, a.DemandTest | e.DopingTested) and aim.rival == seat
    if seat in view.winners:
        return Stand("cheering", status.bodies[seat], lit=True)
    pose = "stance" if seat == status.actor else "waiting"
    if view.fighters[seat].out or seat == view.cheat:
        pose = "sitting"
    return Stand(pose, status.bodies[seat], lit=aimed or seat == status.actor)


def _stamp(status: Status) -> tuple[str, str] | None:
    voice = status.voice
    match status.event:
        case e.DopingTested() if status.progress < 1:
            return f"{voice('mma-table-testing')} {'●' * (1 + int(status.progress * 4)):4}", SNOW
        case _ if status.progress < 1:
            return None
        case e.FightEnded(finish=finish):
            return voice("mma-table-finish", finish=finish).upper(), GOLD
        case e.Refused():
            return voice("mma-table-no-fight").upper(), GOLD
        case e.DopingTested(caught=caught):
            return voice("mma-table-test-result", caught=caught).upper(), _BAD if caught else _GOOD
        case e.BulkRolled(healed=healed):
            return voice("mma-table-bulk-result", healed=healed), _GOOD if healed else _BAD
    return None


def _shot_of(status: Status) -> Shot:
    fight, event, target, fought = status.view.under_way, status.event, status.target, status.fought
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
    left, right = left_to_right(status.view)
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

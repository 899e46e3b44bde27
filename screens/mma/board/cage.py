"""The picture in the middle: two fighters in the cage, or everyone lined up between fights."""

from typing import NamedTuple

from rich.cells import cell_len

from rules.mma import actions as a
from rules.mma import events as e
from screens.art.colours import GOLD, NIGHT, SNOW
from screens.art.picture import Art, art
from screens.mma import scenes, text
from screens.mma.art.cage import Stand, fight_picture, line_up
from screens.mma.board.shots import shot_of
from screens.mma.board.status import Status
from screens.play.looks import SeatTarget
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.drawing import Drawing
from screens.widgets.text import first_fitting

_LOWEST, _ROOM_FOR_WORDS = 3, 7  # Rows.
_GOOD, _BAD = "#8fe39a", "#ff9a8c"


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
        picture = art(fight_picture, shot_of(status))
        fighters = [(seat, voice.names[seat], "") for seat in scenes.corners(view)]
    else:
        picture = art(line_up, tuple(_stand(status, seat) for seat in range(view.seats)))
        notes = [text.dealings(voice, seen) for seen in status.seen] or [""] * view.seats
        fighters = [(seat, voice.names[seat], note) for seat, note in enumerate(notes)]
    quip = status.happening.quip if status.happening and done else ""
    return Spectacle(picture, tuple(fighters), _stamp(status), quip, bool(view.fight) and not done)


def _stand(status: Status, seat: int) -> Stand:
    view, aim = status.view, status.event or status.target
    aimed = isinstance(aim, a.DemandTest | e.DopingTested) and aim.rival == seat
    if view.outcome and seat in view.outcome.winners:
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

"""The picture of an exchange: two duellists in the courtyard, and what flies between them."""

from math import cos, sin, tau
from typing import NamedTuple

from rules.duel.state import Body, Part
from screens.art.colours import BLOOD, GOLD, SEAT_COLOURS, SNOW, darker, lighter
from screens.art.motion import between, eased, sparks
from screens.art.picture import Picture, Point, art
from screens.art.skeleton import Pose
from screens.duel.art.acting import APART, Acting, Flash
from screens.duel.art.body import draw_duellist, ghost, point_of
from screens.duel.art.courtyard import courtyard, floor_of

_FLASHES = {"hit": BLOOD, "stopped": "#8fd3ff", "healed": "#7fd48a"}
_TRAIL_DOTS = 5


class Duellist(NamedTuple):
    seat: int
    body: Body
    facing: int  # 1 on the left, and -1 on the right.


def body_height(width: int, height: int) -> float:
    """It leaves room at each side for the names of the parts."""
    return min(height * 0.78, width * 0.42)


def fight(
    width: int,
    height: int,
    duellists: tuple[Duellist, ...],
    acting: Acting,
    aim: tuple[int, Part] | None = None,
) -> Picture:
    picture, tall = art(courtyard).at(width, height).copy(), body_height(width, height)
    floor, placed = floor_of(height), dict[int, Pose]()
    for seat, _, facing in duellists:
        pose = acting.poses[seat].moved(-APART / 2)
        placed[seat] = (pose if facing > 0 else pose.mirrored()).placed(width / 2, floor, tall)
        _draw_shadow(picture, placed[seat].hip[0], floor, tall)
    # Whoever reaches further is drawn in front.
    for seat, body, facing in sorted(duellists, key=lambda it: max(acting.poses[it.seat])):
        draw_duellist(picture, placed[seat], seat, body, tall, facing)
    for blow in acting.in_air:
        tip = placed[blow.seat][acting.poses[blow.seat].index(max(acting.poses[blow.seat]))]
        colour = lighter(SEAT_COLOURS[blow.seat], 0.4)
        _draw_trail(picture, tip, point_of(placed[blow.target], blow.part), colour, tall)
    if aim and aim[0] in placed:
        colour = SNOW if SEAT_COLOURS[aim[0]] == GOLD else GOLD
        _draw_sight(picture, point_of(placed[aim[0]], aim[1]), colour, tall)
    if acting.flash:
        _draw_flash(picture, acting.flash, placed[acting.flash.seat], tall)
    if acting.soul and acting.soul[1]:
        seat, risen = acting.soul
        soul = ghost(seat).fitted(max(8, round(tall * 0.4)), max(9, round(tall * 0.45)))
        y = floor - soul.height - tall * (0.1 + 0.35 * eased(risen))
        picture.paste(soul, placed[seat].hip[0] - soul.width / 2, y)
    return picture


def _draw_shadow(picture: Picture, x: float, floor: int, tall: float) -> None:
    first, stop = max(0, round(x - tall * 0.28)), round(x + tall * 0.28)
    for row in picture.rows[floor - 1 : floor + 1]:
        row[first:stop] = [pixel and darker(pixel, 0.35) for pixel in row[first:stop]]


def _draw_trail(picture: Picture, start: Point, end: Point, colour: str, tall: float) -> None:
    for dot in range(1, _TRAIL_DOTS):
        picture.disc(between(start, end, dot / _TRAIL_DOTS), tall * 0.014, colour)


def _draw_sight(picture: Picture, centre: Point, colour: str, tall: float) -> None:
    for quarter in range(4):
        angle = tau * (quarter + 0.5) / 4
        edge = centre[0] + cos(angle) * tall * 0.21, centre[1] + sin(angle) * tall * 0.21
        picture.line(between(centre, edge, 0.65), edge, colour, tall * 0.03)


def _draw_flash(picture: Picture, flash: Flash, pose: Pose, tall: float) -> None:
    sparks(picture, point_of(pose, flash.part), tall * 0.3, flash.share, _FLASHES[flash.kind])

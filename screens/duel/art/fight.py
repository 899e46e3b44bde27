"""The picture of an exchange: two duellists in the courtyard, and what flies between them."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.duel.state import Blow, Body, Part
from screens.art.colours import SEAT_COLOURS, darker, lighter
from screens.art.motion import between, eased, sparks
from screens.art.picture import Picture, Point, art
from screens.art.skeleton import Look, Pose
from screens.duel.art.courtyard import courtyard, floor_of
from screens.duel.art.players import back_of, draw_duellist, ghost, point_of

APART = 100  # In hundredths of a body's height, like a pose.
_TRAIL_DOTS = 5


@dataclass(frozen=True)
class PartTarget:
    seat: int
    part: Part


class Duellist(NamedTuple):
    """Both poses face right, from the duellist's own spot."""

    seat: int
    body: Body
    look: Look
    facing: int  # 1 on the left, and -1 on the right.
    pose: Pose
    rest: Pose  # Where this step leaves them. The labels wait there.

    def placed(self, pose: Pose, width: int, height: int) -> Pose:
        pose = pose.moved(-APART / 2)
        pose = pose if self.facing > 0 else pose.mirrored()
        return pose.placed(width / 2, floor_of(height), _tall(width, height))


class Flash(NamedTuple):
    colour: str
    seat: int
    part: Part
    share: float


class Fight(NamedTuple):
    duellists: tuple[Duellist, ...]
    in_air: tuple[Blow, ...] = ()
    flash: Flash | None = None
    soul: tuple[int, float] | None = None  # Whose is rising, and how far it has got.

    def picture(self, width: int, height: int) -> Picture:
        return _picture(self, width, height)

    def spot(self, target: Hashable, width: int, height: int) -> Point:
        assert isinstance(target, PartTarget)
        owner = next(it for it in self.duellists if it.seat == target.seat)
        x, y = back_of(owner.placed(owner.rest, width, height), target.part, owner.facing)
        return x - owner.facing * _tall(width, height) * 0.06, y


def _tall(width: int, height: int) -> float:
    return min(height * 0.82, width * 0.5)


@lru_cache(maxsize=4)  # Each half is drawn by its own widget.
def _picture(fight: Fight, width: int, height: int) -> Picture:
    picture, tall = art(courtyard).at(width, height).copy(), _tall(width, height)
    floor, cast = floor_of(height), {it.seat: it for it in fight.duellists}
    placed = {seat: it.placed(it.pose, width, height) for seat, it in cast.items()}
    for pose in placed.values():
        _draw_shadow(picture, pose.hip[0], floor, tall)
    for it in sorted(fight.duellists, key=lambda it: max(it.pose)):  # The striker is in front.
        draw_duellist(picture, placed[it.seat], it.seat, it.body, it.look, tall, it.facing)
    for seat, target, part, _ in fight.in_air:
        pose, colour = cast[seat].pose, lighter(SEAT_COLOURS[seat], 0.4)
        ends = placed[seat][pose.index(max(pose))], point_of(placed[target], part)
        for dot in range(1, _TRAIL_DOTS):
            picture.disc(between(*ends, dot / _TRAIL_DOTS), tall * 0.014, colour)
    if (flash := fight.flash) and flash.share:
        centre = point_of(placed[flash.seat], flash.part)
        sparks(picture, centre, tall * 0.3, flash.share, flash.colour)
    if fight.soul and fight.soul[1]:
        seat, risen = fight.soul
        soul = ghost(seat).fitted(max(8, round(tall * 0.4)), max(9, round(tall * 0.45)))
        y = floor - soul.height - tall * (0.1 + 0.35 * eased(risen))
        picture.paste(soul, placed[seat].hip[0] - soul.width / 2, y)
    return picture


def _draw_shadow(picture: Picture, x: float, floor: int, tall: float) -> None:
    first, stop = max(0, round(x - tall * 0.28)), round(x + tall * 0.28)
    for row in picture.rows[floor - 1 : floor + 1]:
        row[first:stop] = [pixel and darker(pixel, 0.35) for pixel in row[first:stop]]

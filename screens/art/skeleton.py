"""People as skeletons: a pose is eleven joints, and limbs are thick lines between them.

Poses are in `poses.toml`, in a game's art or the common one. A joint is `[x, y]`, with x towards
the rival and y up from the floor, in hundredths of a standing body's height.
"""

from collections.abc import Mapping
from functools import cache
from math import hypot
from typing import NamedTuple

from screens.art.colours import HAIRS, NIGHT, SEAT_COLOURS, SKINS, darker, lighter
from screens.art.motion import between
from screens.art.picture import Picture, Point
from seeds.folders import art_file


class Pose(NamedTuple):
    head: Point
    neck: Point
    hip: Point
    near_elbow: Point
    near_hand: Point
    far_elbow: Point
    far_hand: Point
    near_knee: Point
    near_foot: Point
    far_knee: Point
    far_foot: Point

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(between(*ends, share) for ends in zip(self, other, strict=True)))

    def moved(self, across: float) -> "Pose":
        return Pose(*((x + across, y) for x, y in self))

    def mirrored(self) -> "Pose":
        return Pose(*((-x, y) for x, y in self))

    def placed(self, x: float, floor: float, height: float) -> "Pose":
        """In a picture's pixels, for a body that would stand `height` tall at `x` on `floor`."""
        return Pose(*((x + a * height / 100, floor - b * height / 100) for a, b in self))


class Look(NamedTuple):
    skin: str
    hair: str
    kit: str  # Shorts, and gloves that have no colour of their own.
    # Those in a colour of their own: gloves, head, torso, near_arm, far_arm, near_leg or far_leg.
    parts: tuple[tuple[str, str], ...] = ()


def look_of(seat: int) -> Look:
    return Look(SKINS[seat], HAIRS[seat], SEAT_COLOURS[seat])


@cache
def poses(game: str | None = None) -> Mapping[str, Pose]:
    return {name: Pose(*map(tuple, joints)) for name, joints in art_file(game, "poses").items()}


def draw_body(picture: Picture, pose: Pose, look: Look, height: float, facing: int = 1) -> None:
    """`pose` is already `placed`. `facing` is 1 for right and -1 for left."""
    draw_limbs(picture, pose, look, height, near=False)
    draw_trunk(picture, pose, look, height, facing)
    draw_limbs(picture, pose, look, height, near=True)


def draw_limbs(picture: Picture, pose: Pose, look: Look, height: float, *, near: bool) -> None:
    """One side's leg and arm. Two bodies are tangled by drawing one between the other's sides."""
    side, shade, parts = "near" if near else "far", 0.0 if near else 0.28, dict(look.parts)
    elbow, hand, knee, foot = pose[3:5] + pose[7:9] if near else pose[5:7] + pose[9:11]

    def colour(part: str, usual: str) -> str:
        return darker(parts.get(f"{side}_{part}", usual), shade)

    picture.line(knee, foot, colour("leg", look.skin), height * 0.085)
    picture.line(pose.hip, knee, colour("leg", look.skin), height * 0.11)
    picture.line(pose.hip, between(pose.hip, knee, 0.55), colour("leg", look.kit), height * 0.14)
    shoulder, arm = between(pose.neck, pose.hip, 0.12), colour("arm", lighter(look.skin, 0.08))
    picture.line(shoulder, elbow, arm, height * 0.085)
    picture.line(elbow, hand, arm, height * 0.07)
    picture.disc(hand, height * 0.06, colour("arm", parts.get("gloves", look.kit)))


def draw_trunk(picture: Picture, pose: Pose, look: Look, height: float, facing: int) -> None:
    parts, radius = dict(look.parts), height * 0.088
    torso, chest = parts.get("torso", darker(look.skin, 0.1)), between(pose.neck, pose.hip, 0.22)
    picture.line(pose.head, pose.neck, torso, height * 0.07)
    picture.line(chest, pose.hip, torso, height * 0.15)
    picture.line(chest, between(pose.neck, pose.hip, 0.45), torso, height * 0.19)
    picture.disc(pose.hip, height * 0.085, look.kit)
    (x, y), up_x, up_y = pose.head, pose.head[0] - pose.neck[0], pose.head[1] - pose.neck[1]
    length = hypot(up_x, up_y) or 1
    up_x, up_y = up_x / length * radius, up_y / length * radius
    ahead_x, ahead_y = -up_y * facing, up_x * facing
    picture.disc((x + (up_x - ahead_x) * 0.25, y + (up_y - ahead_y) * 0.25), radius, look.hair)
    face = x + (ahead_x - up_x) * 0.12, y + (ahead_y - up_y) * 0.12
    picture.disc(face, radius * 0.9, parts.get("head", look.skin))
    if radius >= 2.4:
        picture.dot(x + ahead_x * 0.5, y + ahead_y * 0.5, NIGHT)

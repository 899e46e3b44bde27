"""Two bodies at a time: the moves of `moves.toml`, and how they are drawn."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from screens.art.colours import BLOOD, GOLD, HAIRS, SKINS, SNOW, darker, mix
from screens.art.motion import between
from screens.art.picture import Picture, Point
from screens.art.skeleton import Look, Pose, draw_body, draw_limbs, draw_trunk, poses
from seeds.folders import art_file


class Move(NamedTuple):
    doer: str
    rival: str
    kind: str = ""
    lands: str = ""  # The rival's joint that takes the blow.


class Duet(NamedTuple):
    """Two poses around the middle of the cage, for the left corner and the right one."""

    left: Pose
    right: Pose
    front: int = 0  # Whose near limbs lie over the other.
    impact: Point | None = None

    def swapped(self) -> "Duet":
        """The same, done by the other corner."""
        impact = self.impact and (-self.impact[0], self.impact[1])
        return Duet(self.right.mirrored(), self.left.mirrored(), 1 - self.front, impact)

    def towards(self, other: "Duet", share: float) -> "Duet":
        left, right = self.left.towards(other.left, share), self.right.towards(other.right, share)
        return Duet(left, right, other.front if share > 0.5 else self.front)


class Body(NamedTuple):
    look: Look
    injuries: int = 0


@cache
def moves() -> Mapping[str, Move]:
    return {name: Move(**move) for name, move in art_file("mma", "moves").items()}


@cache
def duet(name: str, doer: int = 0) -> Duet:
    """That move, done by the left corner (0) or the right one (1)."""
    move, known = moves()[name], poses("mma")
    facing = move.rival.removeprefix("mirrored ")
    rival = known[facing] if facing == move.rival else known[facing].mirrored()
    made = Duet(known[move.doer], rival, impact=getattr(rival, move.lands) if move.lands else None)
    return made.swapped() if doer else made


def draw_duet(
    picture: Picture, both: Duet, bodies: tuple[Body, Body], x: float, floor: float, height: float
) -> None:
    """The one in front is drawn around the other, so that a hold looks like a hold."""
    placed = both.left.placed(x, floor, height), both.right.placed(x, floor, height)
    front, back = both.front, 1 - both.front
    draw_limbs(picture, placed[front], bodies[front].look, height, near=False)
    draw_fighter(picture, placed[back], bodies[back], height, 1 - 2 * back)
    draw_trunk(picture, placed[front], bodies[front].look, height, 1 - 2 * front)
    draw_limbs(picture, placed[front], bodies[front].look, height, near=True)
    _draw_injuries(picture, placed[front], bodies[front].injuries, height)


def draw_fighter(picture: Picture, pose: Pose, body: Body, height: float, facing: int = 1) -> None:
    draw_body(picture, pose, body.look, height, facing)
    _draw_injuries(picture, pose, body.injuries, height)


def technique_picture(width: int, height: int, name: str, colour: str) -> Picture:
    """For a card. The rival is a shadow, and is left out of a small picture of a strike."""
    picture, both = Picture(width, height), duet(name)
    alone = moves()[name].kind.endswith("strike") and width < 16 and both.right.hip[1] > 30
    # The feet may leave the frame, so that the grip can be seen.
    joints = both.left if alone else (*both.left[:8], *both.right[:8])
    xs, ys = [x for x, _ in joints], [y for _, y in joints]
    # A low window shows a standing fighter from the knees up rather than shrink them to a speck.
    base = 22 if height < 10 and alone and both.left.near_foot[1] < 8 > both.left.far_foot[1] else 0
    tall = 100 * min(width / (max(xs) - min(xs) + 10), height / (max(ys) + 9 - base))
    x = width / 2 - (max(xs) + min(xs)) / 200 * tall
    floor = (height + (max(ys) + 9 + base) / 100 * tall) / 2
    doer, shadow = Body(Look(SKINS[0], HAIRS[4], colour)), mix(darker(colour, 0.6), "#6a6d7c", 0.6)
    if alone:
        draw_fighter(picture, both.left.placed(x, floor, tall), doer, tall)
    else:
        rival = Body(Look(shadow, darker(shadow), darker(shadow, 0.15)))
        draw_duet(picture, both, (doer, rival), x, floor, tall)
    if both.impact and tall >= 14:
        picture.disc(
            (x + both.impact[0] * tall / 100, floor - both.impact[1] * tall / 100), tall / 22, GOLD
        )
    return picture


def _draw_injuries(picture: Picture, pose: Pose, injuries: int, height: float) -> None:
    """A cut on the face, then bandages on the ribs, a knee and an arm."""
    places = (
        between(pose.head, pose.neck, 0.25),
        between(pose.neck, pose.hip, 0.55),
        pose.near_knee,
        pose.near_elbow,
    )
    for number, place in enumerate(places[:injuries]):
        if number:
            picture.disc(place, height * 0.06, SNOW)
        picture.disc(place, height * (0.025 if number else 0.04), BLOOD)

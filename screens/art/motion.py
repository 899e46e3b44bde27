"""Timing for animations, whose progress runs from 0 to 1, and the effects that games share."""

from math import cos, sin, tau
from zlib import crc32

from screens.art.colours import GOLD, SNOW
from screens.art.picture import Picture, Point


def during(progress: float, start: float, end: float) -> float:
    """How far that stretch of an animation has got, from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def scatter(*keys: object) -> float:
    """A number from 0 to 1 that looks random, and is always the same for the same keys."""
    return (crc32(repr(keys).encode()) * 2654435761 >> 8) % 1000 / 1000


def sparks(picture: Picture, centre: Point, radius: float, share: float, tint: str = GOLD) -> None:
    """An impact that spreads to `radius` as `share` goes to 1."""
    if share < 0.4:
        picture.disc(centre, radius * (0.45 - share / 2), SNOW)
    for spark in range(9):
        angle, reach = tau * (spark + scatter(spark)) / 9, 0.6 + 0.4 * scatter(spark, "reach")
        tip = centre[0] + cos(angle) * radius * reach, centre[1] + sin(angle) * radius * reach
        tail = between(centre, tip, share * 0.85)
        picture.line(tail, between(centre, tip, 0.3 + share * 0.7), tint if spark % 3 else SNOW)

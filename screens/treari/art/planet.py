"""The planet Treari, and what the event cards do to it."""

from collections.abc import Callable
from math import cos, hypot, pi, sin, tau

from screens.art.colours import GOLD, SNOW, darker, lighter, mix
from screens.art.motion import between, during, scatter, sparks
from screens.art.picture import Picture, Point, art
from screens.treari.art.effects import FIRE, SPARK, icon, lightning

_BANDS = ("#8a55c0", "#6a44a8", "#9a62c4", "#7549b0", "#5a3f9c", "#a86fc0")
_RAINBOW = ("#f2564d", "#f6c445", "#5fcf6f", "#579fff")
_SHADES = 4


def planet(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    (across, down), radius = _globe(picture)
    for y, row in enumerate(picture.rows):
        for x in range(width):
            u, v = (x + 0.5 - across) / radius, (y + 0.5 - down) / radius
            if hypot(u, v) <= 1:
                band = _BANDS[int((v + 1.4 + u * 0.2 + sin(u * 5) * 0.05) * 4.5) % len(_BANDS)]
                shade = min(_SHADES, int(hypot(u + 0.45, v + 0.45) ** 2 * 1.9))
                row[x] = darker(band, shade * 0.17) if shade else lighter(band, 0.1)
    picture.disc((across - radius * 1.15, down - radius * 0.75), radius * 0.11, "#b9b4cc")
    return picture


def stricken(width: int, height: int, event: str, progress: float) -> Picture:
    """`event` is the name of its card's picture. At 1, what is left of it."""
    picture = art(planet).at(width, height).copy()
    if event in _EVENTS:
        _EVENTS[event](picture, *_globe(picture), progress)
    else:
        side = round(_globe(picture)[1] * (0.4 + progress))
        picture.paste(icon(side, side, event), (width - side) / 2, (height - side) / 2)
    return picture


def _globe(picture: Picture) -> tuple[Point, float]:
    return (picture.width * 0.56, picture.height / 2), min(picture.width, picture.height) * 0.41


def _fireball(picture: Picture, centre: Point, radius: float) -> None:
    for share, colour in zip((1, 0.75, 0.5, 0.25), FIRE, strict=True):
        for lobe in range(7):
            angle, reach = lobe * tau / 7 + share, radius * share * (0.4 + 0.3 * scatter(lobe))
            at = centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach
            picture.disc(at, radius * share * 0.5, colour)


def _explosion(picture: Picture, centre: Point, radius: float, progress: float) -> None:
    spot = centre[0] - radius * 0.3, centre[1] - radius * 0.2
    sparks(picture, spot, radius * 1.4, progress)
    _fireball(picture, spot, radius * sin(progress * pi * 0.78) * 0.9)


def _meteor(picture: Picture, centre: Point, radius: float, progress: float) -> None:
    start, spot = (0.0, 0.0), (centre[0] - radius * 0.3, centre[1] - radius * 0.25)
    head, burst = between(start, spot, during(progress, 0, 0.5)), during(progress, 0.5, 1)
    for share, colour in zip((1, 0.65, 0.3), FIRE, strict=False):
        picture.line(between(head, start, share), head, colour, radius * 0.28 * share)
    if burst:
        sparks(picture, spot, radius, burst)
        _fireball(picture, spot, radius * 0.45 * burst)
    picture.disc(head, radius * 0.17, "#5a4436")


def _storm(picture: Picture, centre: Point, radius: float, progress: float) -> None:
    flicker = int(progress * 8)
    for arc in range(6):
        angle = (arc + scatter(arc, flicker)) * tau / 6
        tip = centre[0] + cos(angle) * radius * 1.25, centre[1] + sin(angle) * radius * 1.25
        lightning(picture, between(centre, tip, 0.25), tip, SPARK, flicker + arc)


def _truce(picture: Picture, centre: Point, radius: float, progress: float) -> None:
    for band, colour in enumerate(_RAINBOW):
        reach = radius * (1.15 - band * 0.09)
        for step in range(int(progress * 90)):
            angle = pi + step * pi / 90
            at = centre[0] + cos(angle) * reach, centre[1] + radius * 0.2 + sin(angle) * reach
            picture.disc(at, radius * 0.06, colour)


def _treason(picture: Picture, centre: Point, radius: float, progress: float) -> None:
    """Its halves slide apart."""
    shift, middle = round(radius * 0.25 * progress), round(centre[1])
    for y, row in enumerate(picture.rows):
        if y < middle:
            row[:] = [*row[shift:], *[None] * shift]
        else:
            row[:] = [pixel and mix(pixel, FIRE[1], 0.4 * progress) for pixel in row]
    lightning(picture, (centre[0] - radius - shift, middle), (centre[0] + radius, middle), GOLD, 0)


def _call(picture: Picture, centre: Point, radius: float, progress: float) -> None:
    """A signal in the sky."""
    lamp = centre[0] + radius * 0.2, centre[1] + radius * 0.5
    sign = between(lamp, (centre[0] - radius * 0.75, centre[1] - radius * 0.65), progress)
    for step in range(1, 13):
        picture.disc(between(lamp, sign, step / 12), radius * 0.035 * step, darker(GOLD, 0.2))
    picture.disc(sign, radius * 0.42, lighter(GOLD, 0.5))
    for point in range(5):
        angle = point * tau / 5 - pi / 2
        tip = sign[0] + cos(angle) * radius * 0.33, sign[1] + sin(angle) * radius * 0.33
        picture.line(sign, tip, FIRE[0], max(1, radius * 0.08))
    picture.disc(lamp, radius * 0.08, SNOW)


_EVENTS: dict[str, Callable[[Picture, Point, float, float], None]] = {
    "explosion": _explosion,
    "meteor": _meteor,
    "magnetic-storm": _storm,
    "truce": _truce,
    "treason": _treason,
    "heroic-call": _call,
}

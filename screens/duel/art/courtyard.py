"""Where the duel is fought: a courtyard at dusk, with an arcade, lanterns and a tiled floor."""

from math import pi, sin

from screens.art.colours import GOLD, SNOW, darker, mix
from screens.art.motion import scatter
from screens.art.picture import Picture

_ZENITH, _HORIZON, _WALL, _ROOF, _TILE = "#10122b", "#7a3550", "#25223a", "#5a2f33", "#6b4636"
_STRING, _MOON = "#1c1424", "#8d86c4"
_SKY_BANDS = 8
_LANTERNS = (GOLD, "#ff9a45", "#ffe9a8")


def floor_of(height: int) -> int:
    """The row of pixels that the duellists stand on."""
    return height - max(1, height // 14)


def courtyard(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    roof, ground = round(height * 0.3), floor_of(height) - max(1, height // 12)
    _draw_sky(picture, roof)
    _draw_arcade(picture, roof, ground)
    _draw_tiles(picture, ground)
    for x in range(width):  # A string of lanterns, in two swags.
        y = height * (0.04 + 0.13 * abs(sin(2 * pi * x / width)))
        picture.dot(x, y, _STRING)
        if x % max(4, width // 16) == 2:
            picture.disc((x + 0.5, y + 1), height / 70, _LANTERNS[x % len(_LANTERNS)])
    return picture


def _draw_sky(picture: Picture, roof: int) -> None:
    width, height = picture.width, picture.height
    for y in range(roof):
        picture.box(0, y, width, 1, mix(_ZENITH, _HORIZON, y * _SKY_BANDS // roof / _SKY_BANDS))
    for star in range(width // 12):
        place = scatter(star, "x") * width, scatter(star, "y") * roof * 0.6
        picture.dot(*place, mix(_ZENITH, SNOW, 0.25))
    picture.disc((width // 2, round(roof * 0.62)), round(height * 0.1) - 0.1, _MOON)


def _draw_arcade(picture: Picture, roof: int, ground: int) -> None:
    width, tall = picture.width, ground - roof
    picture.box(0, roof, width, tall, _WALL)
    eaves = max(1, tall // 12)
    for tile in range(0, width, 2 * eaves):
        picture.box(tile, roof, eaves, eaves, _ROOF)
        picture.box(tile + eaves, roof, eaves, eaves, darker(_ROOF, 0.25))
    arches = max(3, round(width / max(1, tall) / 0.75) | 1)
    for arch in range(arches):
        x, radius = width * (arch + 0.5) / arches, min(width / arches * 0.36, tall * 0.3)
        spring = roof + tall * 0.22 + radius
        for grow, colour in ((1, mix(_WALL, SNOW, 0.08)), (0, darker(_WALL, 0.45))):
            picture.disc((x, spring), radius + grow, colour)
            picture.box(x - radius - grow, spring, 2 * (radius + grow), ground - spring, colour)


def _draw_tiles(picture: Picture, ground: int) -> None:
    width, deep = picture.width, picture.height - ground
    for row in range(deep):
        side, course = picture.height / 9 * (1 + row / deep / 2), row * 3 // max(3, deep)
        for x in range(width):
            off_centre = x + 0.5 - width / 2
            shade = 0.2 * ((off_centre // side + course) % 2) + abs(off_centre) * 8 // width / 8
            picture.dot(x, ground + row, darker(_TILE, shade))

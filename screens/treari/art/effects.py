"""What flies over the table, drawn in pixels. Each `share` runs from 0 to 1."""

from itertools import pairwise
from math import hypot

from screens.art.colours import NIGHT, SNOW
from screens.art.motion import between, scatter
from screens.art.picture import Art, Picture, Point, art
from screens.art.sprites import sprite

FIRE = ("#d8322c", "#ff8a2a", "#ffd84a", "#fff6d8")
SPARK, MEND = "#6ff3f0", "#5fcf6f"
_TRIM = 2  # Losing this many pixels at its edges harms a picture less than shrinking it.


def icon(width: int, height: int, name: str) -> Picture:
    picture = sprite("treari", name)
    scale = min((width + _TRIM) // picture.width, (height + _TRIM) // picture.height)
    if not scale:
        return picture.fitted(width, height)
    sized = picture.resized(picture.width * scale, picture.height * scale)
    frame = Picture(width, height)
    frame.paste(sized, (width - sized.width) // 2, (height - sized.height) // 2)
    return frame


def lightning(
    picture: Picture, start: Point, end: Point, colour: str, flicker: int, thickness: float = 1
) -> None:
    joints = max(3, int(hypot(end[0] - start[0], end[1] - start[1]) / 6))
    points = [start]
    for joint in range(1, joints):
        x, y = between(start, end, joint / joints)
        points.append(
            (x + scatter(joint, flicker) * 5 - 2.5, y + scatter(flicker, joint) * 5 - 2.5)
        )
    for one, other in pairwise([*points, end]):
        picture.line(one, other, colour, thickness)
        if thickness > 1:
            picture.line(one, other, SNOW)


def place(picture: Picture, figure: Art, centre: Point, side: int) -> None:
    picture.paste(figure.at(side, side), centre[0] - side / 2, centre[1] - side / 2)


def shield_flash(picture: Picture, centre: Point, side: int, share: float) -> None:
    shield = art(icon, "shield").at(side, side)
    if int(share * 6) % 2:
        shield = shield.recoloured(lambda _: SNOW)
    picture.paste(shield, centre[0] - side / 2, centre[1] - side / 2)


def falling_pips(picture: Picture, centre: Point, count: int, share: float) -> None:
    for pip in range(count):
        x = centre[0] + (4 + 7 * scatter(pip, "pip")) * share * (1 if pip % 2 == 0 else -0.5)
        y = centre[1] - 14 * share + 24 * share * share
        picture.box(x - 1, y - 1, 3, 3, SNOW)
        picture.dot(round(x), round(y), NIGHT)


def rising_crosses(picture: Picture, centre: Point, colour: str, share: float) -> None:
    for cross in range(4):
        x = centre[0] - 6 + cross * 4
        y = centre[1] + 4 + 5 * scatter(cross, "rise") - 12 * share
        picture.box(x - 1, y, 3, 1, colour)
        picture.box(x, y - 1, 1, 3, colour)

"""What flies over the table, drawn in pixels. Each `share` runs from 0 to 1."""

from itertools import pairwise
from math import hypot

from screens.art.motion import between, scatter, sparks
from screens.art.picture import Picture, Point, sprite

FIRE = ("#d8322c", "#ff8a2a", "#ffd84a", "#fff6d8")
SPARK, MEND, HARM = "#6ff3f0", "#7fd48a", "#ff8272"
_TRIM = 2  # Losing this many pixels at its edges harms a picture less than shrinking it.


def icon(width: int, height: int, name: str) -> Picture:
    picture = sprite("treari", name)
    scale = min((width + _TRIM) // picture.width, (height + _TRIM) // picture.height)
    if not scale:
        return picture.fitted(width, height)
    return picture.resized(picture.width * scale, picture.height * scale).centred(width, height)


def lightning(picture: Picture, start: Point, end: Point, colour: str, flicker: int) -> None:
    joints = max(3, int(hypot(end[0] - start[0], end[1] - start[1]) / 6))
    points = [start]
    for joint in range(1, joints):
        x, y = between(start, end, joint / joints)
        points.append(
            (x + scatter(joint, flicker) * 5 - 2.5, y + scatter(flicker, joint) * 5 - 2.5)
        )
    for one, other in pairwise([*points, end]):
        picture.line(one, other, colour)


def blow(width: int, height: int, colour: str, share: float) -> Picture:
    """Harm bursts in sparks, and anything else rises in crosses."""
    picture = Picture(width, height)
    if colour == HARM:
        sparks(picture, (width / 2, height / 2), max(height, 8), share, FIRE[1])
        return picture
    for cross in range(width // 5):
        x, y = 2 + 5 * cross, (height + 2) * (1 - share) + 4 * scatter(cross, "rise") - 2
        picture.box(x - 1, y, 3, 1, colour)
        picture.box(x, y - 1, 1, 3, colour)
    return picture

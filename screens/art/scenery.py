"""The pictures that belong to no one game: the table after dinner, and a champion."""

from math import hypot

from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SNOW, darker, mix
from screens.art.motion import scatter
from screens.art.picture import Picture
from screens.art.skeleton import draw_body, look_of, poses
from screens.art.sprites import sprite

_GLOW_STEPS = 7  # Bands, not a smooth slope: a row of few colours is quick to paint.


def glow(width: int, height: int, light: str, dark: str = NIGHT) -> Picture:
    """A backdrop lit from the middle."""
    bands = [mix(light, dark, step / _GLOW_STEPS) for step in range(_GLOW_STEPS + 1)]

    def band(x: int, y: int) -> str:
        distance = hypot((x + 0.5) / width - 0.5, ((y + 0.5) / height - 0.55) * 0.7)
        return bands[min(_GLOW_STEPS, int(distance * 2 * _GLOW_STEPS))]

    return Picture.of([[band(x, y) for x in range(width)] for y in range(height)])


def champion(width: int, height: int, seats: tuple[int, ...]) -> Picture:
    """The winners on a podium, under confetti."""
    picture = glow(width, height, darker(SEAT_COLOURS[seats[0]], 0.55))
    for piece in range(width * height // 45):
        colour = SEAT_COLOURS[piece % len(SEAT_COLOURS)]
        picture.dot(scatter(piece) * width, scatter(piece, "y") ** 2 * height * 0.9, colour)
    floor, tall = height * 0.9, min(height * 0.62, width / len(seats) * 1.3)
    for place, seat in enumerate(seats):
        x = width * (place + 0.5) / len(seats)
        picture.box(x - tall * 0.4, floor, tall * 0.8, height - floor, darker(SNOW, 0.35))
        picture.box(x - tall * 0.4, floor, tall * 0.8, 1, GOLD)
        side = max(5, round(tall * 0.4))
        picture.paste(sprite(None, "cup").fitted(side, side), x - side / 2, floor - tall - side)
        draw_body(picture, poses()["triumph"].placed(x, floor, tall), look_of(seat), tall)
    return picture

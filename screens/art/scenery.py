"""The pictures that belong to no one game: a backdrop, a champion and the circuit's climb."""

from math import hypot

from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SNOW, STEEL, darker, mix
from screens.art.motion import scatter
from screens.art.picture import Picture
from screens.art.skeleton import Look, draw_body, poses
from screens.art.sprites import sprite

_GLOW_STEPS = 7  # Bands, not a smooth slope: a row of few colours is quick to paint.


def glow(width: int, height: int, light: str, dark: str = NIGHT) -> Picture:
    """A backdrop lit from the middle."""
    bands = [mix(light, dark, step / _GLOW_STEPS) for step in range(_GLOW_STEPS + 1)]

    def band(x: int, y: int) -> str:
        distance = hypot((x + 0.5) / width - 0.5, ((y + 0.5) / height - 0.55) * 0.7)
        return bands[min(_GLOW_STEPS, int(distance * 2 * _GLOW_STEPS))]

    return Picture.of([[band(x, y) for x in range(width)] for y in range(height)])


def champion(width: int, height: int, winners: tuple[Look, ...]) -> Picture:
    """The winners on a podium, under confetti."""
    picture = glow(width, height, darker(winners[0].kit, 0.55))
    for piece in range(width * height // 45):
        colour = SEAT_COLOURS[piece % len(SEAT_COLOURS)]
        picture.dot(scatter(piece) * width, scatter(piece, "y") ** 2 * height * 0.9, colour)
    floor, tall = height * 0.9, min(height * 0.62, width / len(winners) * 1.3)
    for place, look in enumerate(winners):
        x = width * (place + 0.5) / len(winners)
        picture.box(x - tall * 0.4, floor, tall * 0.8, height - floor, darker(SNOW, 0.35))
        picture.box(x - tall * 0.4, floor, tall * 0.8, 1, GOLD)
        side = max(5, round(tall * 0.4))
        picture.paste(sprite(None, "cup").fitted(side, side), x - side / 2, floor - tall - side)
        draw_body(picture, poses()["triumph"].placed(x, floor, tall), look, tall)
    return picture


def stairs(width: int, height: int, climber: Look | None, won: int, steps: int) -> Picture:
    """The steps that are won are gold, and the climber stands on the last. The cup is on top."""
    picture = glow(width, height, darker(STEEL, 0.6))
    run, rise = width / (steps + 2), height * 0.7 / (steps + 1)
    for step in range(steps + 1):
        colour = GOLD if 0 < step <= won else STEEL
        x, top = (step + 1) * run if step else 0, height - (step + 1) * rise
        picture.box(x, top, width, rise + 1, darker(colour, 0.4))
        picture.box(x, top, width, 1, colour)
    tall = min(height * 0.3, run * 4)
    x, floor = (won + 1.3) * run, height - (won + 1) * rise
    side, is_champion = max(5, round(min(tall * 0.6, run * 2))), won >= steps
    cup_floor = height * 0.3 - (tall * 0.8 if is_champion else 0)
    picture.paste(sprite(None, "cup").fitted(side, side), width - side, cup_floor - side)
    if climber:
        pose = poses()["triumph" if is_champion else "standing"]
        draw_body(picture, pose.placed(x, floor, tall * (0.7 if is_champion else 1)), climber, tall)
    return picture

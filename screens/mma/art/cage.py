"""The arena, with two fighters in its cage or with everyone lined up between fights."""

from typing import NamedTuple

from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SKINS, darker, lighter, mix
from screens.art.motion import scatter, sparks
from screens.art.picture import Picture, Point, art, glow, sprite
from screens.art.skeleton import poses
from screens.mma.art.fighters import Body, Duet, draw_duet, draw_fighter

_LIGHT, _RAIL, _MAT = "#3d4062", "#565870", "#9a9a9e"
_CLOSEST = 1.3
_MAT_ROWS = 4  # Of pixels.


class Shot(NamedTuple):
    """One instant in the cage."""

    duet: Duet
    seats: tuple[int, int]
    bodies: tuple[Body, Body]
    flash: float | None = None  # How far the sparks of an impact have spread.
    sign: str = ""  # A sprite over the right corner's head or, with `sign_side` 0, the left's.
    sign_side: int = 1
    roaring: bool = False


class Stand(NamedTuple):
    """One fighter of the line-up."""

    pose: str
    body: Body
    lit: bool


def fight_picture(width: int, height: int, shot: Shot) -> Picture:
    picture = art(_arena, shot.roaring).at(width, height).copy()
    floor, tall = _floor(height), min(_floor(height) * 0.94 - height // 40 * 12, width * 0.36)
    for side, seat in enumerate(shot.seats):
        post, top = max(2, width // 60), _rail(height) - 1
        x = width / 2 + (2 * side - 1) * max(width * 0.23, tall * 0.9) - post / 2
        picture.box(x, top, post, floor - top, darker(SEAT_COLOURS[seat], 0.25))
    # The camera closes in when the fight goes to the ground.
    highest = max(y for _, y in (*shot.duet.left, *shot.duet.right))
    tall *= min(_CLOSEST, max(0.88, 86 / highest))

    def placed(point: Point) -> Point:
        return width / 2 + point[0] * tall / 100, floor - point[1] * tall / 100

    for pose in (shot.duet.left, shot.duet.right):
        shadow = placed(pose.hip)[0] - tall * 0.25
        picture.box(shadow, floor - 1, tall * 0.5, 1 + tall // 30, darker(_MAT))
    draw_duet(picture, shot.duet, shot.bodies, width / 2, floor, tall)
    # Sparks that linger would hide a small fighter's face.
    if shot.flash is not None and shot.duet.impact and (tall > 20 or shot.flash < 0.8):
        sparks(picture, placed(shot.duet.impact), tall * 0.26, shot.flash)
    if shot.sign:
        sign, scale = sprite("mma", shot.sign), max(1, round(tall / 20))
        sign = sign.resized(sign.width * scale, sign.height * scale)
        x, y = placed(((2 * shot.sign_side - 1) * 30, 100))
        x, y = round(x - sign.width / 2), max(1, round(y))
        picture.box(x - 1, y - 1, sign.width + 2, sign.height + 2, NIGHT)
        picture.paste(sign, x, y)
    return picture


def line_up(width: int, height: int, stands: tuple[Stand, ...]) -> Picture:
    picture, share = art(_arena, False).at(width, height).copy(), width / len(stands)
    floor = _floor(height)
    tall = min(floor * 0.9 - height // 40 * 10, share * 1.7)
    for seat, stand in enumerate(stands):
        x, facing = share * (seat + 0.5), 1 if 2 * seat < len(stands) else -1
        if stand.lit:
            _spotlight(picture, x, min(share / 2, tall * 0.55))
        pose = poses("mma")[stand.pose]
        pose = pose.moved(-(pose.hip[0] + pose.head[0]) / 2)
        pose = pose if facing > 0 else pose.mirrored()
        draw_fighter(picture, pose.placed(x, floor, tall), stand.body, tall, facing)
    return picture


def portrait(width: int, height: int, body: Body) -> Picture:
    picture, tall = Picture(width, height), min(height, width * 1.5)
    pose = poses("mma")["stance"].moved(35).placed(width / 2, (height + tall) / 2, tall)
    draw_fighter(picture, pose, body, tall)
    return picture


def _floor(height: int) -> int:
    return height - (_MAT_ROWS if height >= 28 else _MAT_ROWS // 2) - height // 60 * 2 + 1


def _rail(height: int) -> int:
    return height // 4 // 4 * 4 + height // 28 * 4 - height // 56 * 4


def _arena(width: int, height: int, roaring: bool) -> Picture:
    picture, rail, mat = glow(width, height, _LIGHT), _rail(height), _floor(height) - 1
    mesh = 8 if height < 50 else 14  # Each wire costs the terminal two changes of colour.
    for y in range(rail, mat):
        row = picture.rows[y]
        for x in {*range(y % mesh, width, mesh), *range(-y % mesh, width, mesh)}:
            row[x] = lighter(row[x] or NIGHT, 0.05)
    for y in range(0, rail, 4):
        for x in range(y // 4 % 2, width, 3):
            _spectator(picture, x, y, roaring)
    picture.box(0, rail, width, 1, _RAIL)
    picture.box(0, mat, width, height - mat, _MAT)
    picture.box(0, height - 2, width, 2, darker(_MAT, 0.62))
    return picture


def _spectator(picture: Picture, x: int, y: int, roaring: bool) -> None:
    dim, jump = (0.3 if roaring else 0.62), (1 if roaring and scatter(x, y, "up") < 0.5 else 0)
    shirt = (*SEAT_COLOURS[:4], _RAIL, _RAIL, _RAIL)[int(scatter(x, y) * 7)]
    picture.dot(x, y + 1 - jump, mix(SKINS[int(scatter(y, x) * 8)], NIGHT, dim))
    picture.box(x, y + 2 - jump, 2, 2 + jump, mix(shirt, NIGHT, dim + 0.08))


def _spotlight(picture: Picture, x: float, reach: float) -> None:
    for y, row in enumerate(picture.rows[:-2]):
        half = reach * (0.3 + 0.7 * y / picture.height)
        lit = slice(max(0, round(x - half)), round(x + half))
        row[lit] = [mix(pixel or NIGHT, GOLD, 0.2) for pixel in row[lit]]

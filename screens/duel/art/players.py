"""A player's pictures: a body with its bandages and shields, or the portrait of a role."""

from rules.duel.state import Body, Part, Role
from screens.art.colours import BLOOD, SEAT_COLOURS, SNOW, STEEL, darker
from screens.art.motion import between
from screens.art.picture import Picture, Point, sprite
from screens.art.skeleton import Look, Pose, draw_limbs, draw_trunk, look_of, poses

WHOLE = Body()
_SHIELD_GROWS_AT = 22, 42  # A body's height, in pixels.
ROLE_COLOURS: dict[Role, str] = {"alma-fria": "#8fd3ff", "enigma": "#c9a2ff", "resolo": "#7fd48a"}
SMALL, LARGE = 6, 12  # The sides of the sprites.


def point_of(pose: Pose, part: Part) -> Point:
    """Where that part is hit."""
    points: dict[Part, Point] = {
        "head": pose.head,
        "arms": between(pose.near_elbow, pose.near_hand, 0.4),
        "centre": between(pose.neck, pose.hip, 0.6),
        "legs": pose.near_knee,
        "feet": pose.near_foot,
    }
    return points[part]


def back_of(pose: Pose, part: Part, facing: int) -> Point:
    """Where a label can touch that part without hiding the body."""
    pairs: dict[Part, tuple[Point, Point]] = {
        "arms": (between(pose.neck, pose.hip, 0.2), between(pose.neck, pose.near_elbow, 0.5)),
        "centre": (between(pose.neck, pose.hip, 0.8), pose.hip),
        "legs": (pose.near_knee, pose.far_knee),
        "feet": (pose.near_foot, pose.far_foot),
    }
    return min(pairs.get(part, (pose.head,)), key=lambda point: point[0] * facing)


def draw_duellist(
    picture: Picture, pose: Pose, seat: int, body: Body, own: Look, tall: float, facing: int = 1
) -> None:
    """`pose` is already `placed`."""
    look, shoe = (
        _dressed(own, seat, body),
        SNOW if "feet" in body.hits else darker(SEAT_COLOURS[seat], 0.5),
    )
    draw_limbs(picture, pose, look, tall, near=False)
    _draw_foot(picture, pose.far_foot, darker(shoe, 0.15), tall, facing)
    draw_trunk(picture, pose, look, tall, facing)
    draw_limbs(picture, pose, look, tall, near=True)
    _draw_foot(picture, pose.near_foot, shoe, tall, facing)
    if "legs" in body.hits:  # However bandaged, a body keeps some of its colour.
        picture.disc(pose.hip, tall * 0.085, SEAT_COLOURS[seat])
    for part in body.hits:
        x, y = point_of(pose, part)
        picture.disc((x, y - tall * 0.04 if part == "head" else y), tall * 0.03, BLOOD)
    for part in body.guards:
        (x, y), size = point_of(pose, part), sum(tall >= least for least in _SHIELD_GROWS_AT)
        shield = sprite("duel", f"shield-{size}")
        top = min(y - shield.height / 2, picture.height - shield.height)
        picture.paste(shield, x + facing * tall * 0.1 - shield.width / 2, top)


def standing_body(
    width: int, height: int, seat: int = 0, body: Body = WHOLE, look: Look | None = None
) -> Picture:
    """A whole body from the front, on a clear ground: for a seat, Inspect and a body sheet."""
    picture, tall = Picture(width, height), min(height * 0.95, width * 1.5)
    if body.alive:
        pose = poses("duel")["stand"].placed(width / 2, (height + tall) / 2, tall)
        draw_duellist(picture, pose, seat, body, look or look_of(seat), tall)
    elif not body.conceded:
        picture.paste(ghost(seat).fitted(width * 3 // 4, height * 3 // 4), width / 8, height / 8)
    return picture


def ghost(seat: int) -> Picture:
    return sprite("duel", "ghost", R=SEAT_COLOURS[seat])


def role_portrait(
    width: int,
    height: int,
    role: Role,
    seat: int | None = 0,
    alive: bool = True,
    look: Look | None = None,
) -> Picture:
    """On a clear ground. Chance, which is no seat, has a die for a head, and the dead a skull."""
    side = LARGE if min(width, height) >= LARGE else SMALL
    face = "chance" if seat is None else "living" if alive else "dead"
    robe = darker(STEEL) if seat is None else SEAT_COLOURS[seat]
    skin, hair, *_ = look or look_of(seat or 0)
    colours = {"R": robe, "r": darker(robe), "S": skin, "s": darker(skin), "H": hair}
    layers = (f"{layer}-{side}" for layer in ("robe", face, role))
    sized = side * max(1, min(width, height) // side)
    picture = Picture(width, height)
    portrait = sprite("duel", *layers, **colours).resized(sized, sized)
    picture.paste(portrait, (width - sized) // 2, (height - sized + 1) // 2)
    return picture


def _dressed(own: Look, seat: int, body: Body) -> Look:
    """Their own face and gloves, and the clothes of their seat."""
    colour = SEAT_COLOURS[seat]
    legs = SNOW if "legs" in body.hits else darker(colour, 0.15)
    parts = {"torso": SNOW if "centre" in body.hits else colour, "near_leg": legs, "far_leg": legs}
    if "arms" in body.hits:
        parts |= {"near_arm": SNOW, "far_arm": SNOW}
    if "head" in body.hits:
        parts["head"] = SNOW
    return own._replace(parts=(*own.parts, *parts.items()))


def _draw_foot(picture: Picture, ankle: Point, colour: str, tall: float, facing: int) -> None:
    x, y = ankle
    picture.line((x, y), (x + facing * tall * 0.07, y), colour, tall * 0.09)

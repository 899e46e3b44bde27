"""How each player looks, alone, on the podium and on the circuit's climb.

A person looks as they chose, a rival as drawn, and any other bot like a robot.
"""

from collections.abc import Iterable
from dataclasses import fields

from rules.core.match import Appearance, Player
from screens.art.colours import GOLD, HAIRS, SEAT_COLOURS, SKINS, SNOW, STEEL, darker
from screens.art.motion import scatter
from screens.art.picture import Art, Picture, art, glow, sprite
from screens.art.portraits import Portrait, described, invented, portrait
from screens.art.skeleton import Look, draw_body, poses
from seeds.folders import art_file

_METAL, _DARK_METAL = "#aab0c0", "#62677a"


def choices_of(part: str) -> int:
    """How many there are for that part of an `Appearance`."""
    data = art_file(None, "portraits")
    colours = {"skin": SKINS, "hair_colour": HAIRS, "colour": data["invented"]["suits"]}
    return len(colours.get(part) or data["people"][part])


def appearance_of(player: Player) -> Appearance:
    """Until they choose one it comes from their name, so that it is the same in every match."""
    name, parts = player.name.casefold(), (it.name for it in fields(Appearance))
    usual = {part: int(scatter(part, name, name[::-1]) * choices_of(part)) for part in parts}
    return player.look or Appearance(**usual | {"extra": 0})


def _face_of(player: Player) -> Portrait:
    if player.style and player.style.rival in (rivals := art_file(None, "rivals")):
        return described(rivals[player.style.rival])
    if player.bot and not player.look:
        suit = invented(player.name).suit
        return Portrait(("robot",), suit, skin=_METAL, hair=_DARK_METAL)
    data, look = art_file(None, "portraits"), appearance_of(player)

    def chosen(part: str) -> int:
        return int(getattr(look, part)) % choices_of(part)

    layers = (data["people"][part][chosen(part)] for part in ("build", "hair", "extra"))
    suit, trim = data["invented"]["suits"][chosen("colour")]
    skin, hair = SKINS[chosen("skin")], HAIRS[chosen("hair_colour")]
    return Portrait(tuple(filter(None, layers)), suit, trim, skin, hair)


def body_of(player: Player, seat: int | None = None) -> Look:
    """For a skeleton, such as a fighter or a duellist.

    In a seat they wear its colour, so that a glance tells who is who, and their own on the gloves.
    """
    face = _face_of(player)
    if seat is None:
        return Look(face.skin, face.hair, face.suit)
    gloves = (("gloves", face.suit),) if player.look or player.style else ()
    return Look(face.skin, face.hair, SEAT_COLOURS[seat], gloves)


def portrait_of(player: Player) -> Art:
    return art(_framed, _face_of(player))


def figure_of(player: Player) -> Art:
    """The face, beside the body that they will play with."""
    return art(_figure, _face_of(player), body_of(player))


def podium_of(winners: Iterable[Player]) -> Art:
    return art(_champion, tuple(map(body_of, winners)))


def climb_of(climber: Player | None, rival: Player | None, won: int, steps: int) -> Art:
    return art(_climb, climber and body_of(climber), rival and _face_of(rival), won, steps)


def _figure(width: int, height: int, face: Portrait, body: Look) -> Picture:
    side = min(width * 2 // 3, height)
    frame = _lit(side * 3 // 2, side, face)
    draw_body(frame, poses()["standing"].placed(side * 1.22, side, side * 0.9), body, side * 0.9)
    return frame.centred(width, height)


def _lit(width: int, height: int, face: Portrait) -> Picture:
    """At the left of a backdrop that is never so dark that black hair is lost in it."""
    picture = glow(width, height, darker(face.suit, 0.3), darker(face.suit, 0.6))
    picture.paste(portrait(height, height, face), 0, 0)
    return picture


def _framed(width: int, height: int, face: Portrait) -> Picture:
    side = min(width, height)
    return _lit(side, side, face).centred(width, height)


def _champion(width: int, height: int, winners: tuple[Look, ...]) -> Picture:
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


def _climb(
    width: int, height: int, climber: Look | None, rival: Portrait | None, won: int, steps: int
) -> Picture:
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
    if rival:
        side = min(width, height) * 2 // 5
        picture.paste(_lit(side, side, rival), 1, 1)
    return picture

"""The named rivals' faces."""

from rules.core.match import Player
from screens.art.colours import darker
from screens.art.picture import Art, Picture, art
from screens.art.portraits import described, invented, portrait
from screens.art.scenery import glow
from seeds.folders import art_file


def portrait_of(player: Player) -> Art | None:
    return art(_framed, player.style.rival) if player.style else None


def _framed(width: int, height: int, rival: str) -> Picture:
    faces = art_file(None, "rivals")
    face = described(faces[rival]) if rival in faces else invented(rival, "person")
    picture, side = Picture(width, height), min(width, height)
    frame = glow(side, side, darker(face.suit, 0.45))
    frame.paste(portrait(side, side, face), 0, 0)
    picture.paste(frame, (width - side) // 2, (height - side) // 2)
    return picture

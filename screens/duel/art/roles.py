"""Portraits of the three roles, as played by the living, the dead or chance."""

from rules.duel.state import Role
from screens.art.colours import SEAT_COLOURS, STEEL, darker
from screens.art.picture import Picture
from screens.art.skeleton import Look, look_of
from screens.art.sprites import layered

ROLE_COLOURS: dict[Role, str] = {"alma-fria": "#8fd3ff", "enigma": "#c9a2ff", "resolo": "#7fd48a"}
SMALL, LARGE = 6, 12  # The sides of the sprites.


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
    portrait = layered("duel", layers, colours).resized(sized, sized)
    picture.paste(portrait, (width - sized) // 2, (height - sized + 1) // 2)
    return picture

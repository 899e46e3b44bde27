"""The game's picture in the menus."""

from screens.art.picture import Picture
from screens.art.skeleton import look_of
from screens.mma.art.cage import Shot, fight_picture
from screens.mma.art.fighters import Body, duet


def emblem(width: int, height: int) -> Picture:
    """The middle of a wider cage, so that the fighters fill it."""
    wide = max(width, min(height * 5 // 2, width * 2))
    bodies = Body(look_of(0)), Body(look_of(1), injuries=1)
    whole = fight_picture(wide, height, Shot(duet("head-kick"), (0, 1), bodies, flash=0.6))
    return whole.centred(width, height)

"""The game's picture in the menus."""

from screens.art.picture import Picture, glow


def emblem(width: int, height: int) -> Picture:
    return glow(width, height, "#2f6b3a")

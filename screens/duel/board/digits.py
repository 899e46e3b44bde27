"""Setting out the reckoning's digits, in large type where there is room."""

from collections.abc import Sequence
from typing import NamedTuple

from screens.art.picture import Picture, art
from screens.art.sprites import sprite
from screens.widgets.canvas import Canvas

Place = tuple[int, int]


class Type(NamedTuple):
    width: int  # Of a digit, in cells.
    height: int
    gap: int  # On each side of a sign.


LARGE, SPACED, TIGHT = Type(4, 3, 0), Type(1, 1, 1), Type(1, 1, 0)


class Setting(NamedTuple):
    """Groups of digits with a sign between them, from a top left corner at (0, 0)."""

    type: Type
    digits: list[list[Place]]  # By group.
    signs: list[Place]
    end: Place  # Just after the last digit.

    @property
    def rows(self) -> int:
        return self.end[1] + self.type.height


def set_out(groups: Sequence[str], width: int, rows: int, plain: bool) -> Setting:
    """In the largest type that fits, or else the tightest."""
    for kind in (SPACED,) if plain else (LARGE, SPACED):
        setting = _set_in(kind, groups, width)
        if setting.rows <= rows and all(x < width - 2 for it in setting.digits for x, _ in it):
            return setting
    return _set_in(TIGHT, groups, width)


def draw_glyph(canvas: Canvas, kind: Type, place: Place, glyph: str, colour: str) -> None:
    if kind is LARGE:
        canvas.picture(art(_large, glyph, colour).at(LARGE.width, 2 * LARGE.height), *place)
    else:
        canvas.put(*place, glyph, f"bold {colour}")


def _set_in(kind: Type, groups: Sequence[str], width: int) -> Setting:
    digits: list[list[Place]] = []
    signs: list[Place] = []
    x = y = 0
    for group in groups:
        if digits:
            if x + 2 * kind.gap + kind.width * (1 + len(group)) > width + (kind is LARGE):
                x, y = -kind.gap, y + kind.height
            signs.append((x + kind.gap, y))
            x += kind.width + 2 * kind.gap
        digits.append([(x + kind.width * at, y) for at in range(len(group))])
        x += kind.width * len(group)
    return Setting(kind, digits, signs, (x, y))


def _large(width: int, height: int, glyph: str, colour: str) -> Picture:
    picture = Picture(width, height)
    picture.paste(sprite("duel", glyph, X=colour), 0, 1)
    return picture

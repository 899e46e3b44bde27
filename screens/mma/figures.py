"""Fighters in pixels, two to a cell, and their cage."""

from functools import cache
from itertools import groupby
from typing import Literal

from screens.widgets.canvas import Canvas

Stance = Literal["guard", "punch", "kick", "crouch", "grip", "cheer", "down"]
FIGURE_WIDTH, FIGURE_HEIGHT = 12, 5
_TALL_CAGE = 13

# Facing right: "#" is the body, and "o" what it wears.
_STANCES: dict[Stance, tuple[str, ...]] = {
    "guard": (
        "    ##      ",
        "    ##  oo  ",
        "   ###  oo  ",
        "   ######   ",
        "   ###      ",
        "   ooo      ",
        "  ooooo     ",
        "  ## ###    ",
        " ##   ##    ",
        " #    ###   ",
    ),
    "punch": (
        "     ##     ",
        "     ##   oo",
        "   #######oo",
        "  ####oo    ",
        "   ###      ",
        "   ooo      ",
        "  ooooo     ",
        "  ## ###    ",
        " ##   ##    ",
        "##    ###   ",
    ),
    "kick": (
        " ##        #",
        " ##  oo   ##",
        " ######  ## ",
        "# ###  ###  ",
        "o  ##ooo#   ",
        "    ooo     ",
        "    oo      ",
        "    ##      ",
        "    ##      ",
        "   ###      ",
    ),
    "crouch": (
        "            ",
        "      ##    ",
        "      ##    ",
        "    ###   oo",
        "   #######oo",
        "  o###      ",
        "  oooo#     ",
        "  oo ###    ",
        " ##   ##    ",
        "##    ###   ",
    ),
    "grip": (
        "    ##      ",
        "    ##      ",
        "   ooooooo##",
        "   oooo     ",
        "   oooooo## ",
        "   ###      ",
        "  ooooo     ",
        "  oo ooo    ",
        " oo   oo    ",
        " #    ###   ",
    ),
    "cheer": (
        " oo      oo ",
        " oo  ##  oo ",
        "  #  ##  #  ",
        "   ######   ",
        "    ####    ",
        "    ####    ",
        "    oooo    ",
        "    oooo    ",
        "    #  #    ",
        "   ##  ##   ",
    ),
    "down": (
        "            ",
        "            ",
        "            ",
        "            ",
        "            ",
        "            ",
        "    oo      ",
        "    #    ## ",
        "## ###ooo# #",
        "######ooo  #",
    ),
}


def draw_figure(canvas: Canvas, stance: Stance, ink: str, *, mirrored: bool = False) -> None:
    """As large as fits, standing on the middle of the bottom edge. Nothing if there is no room."""
    scale = min(canvas.width // FIGURE_WIDTH, canvas.height // FIGURE_HEIGHT)
    width, height = FIGURE_WIDTH * scale, FIGURE_HEIGHT * scale
    place = canvas.area((canvas.width - width) // 2, canvas.height - height, width, height)
    for x, y, cells, cells_ink in _strokes(stance, ink, scale, mirrored):
        place.put(x, y, cells, cells_ink)


@cache
def _strokes(
    stance: Stance, ink: str, scale: int, mirrored: bool
) -> list[tuple[int, int, str, str]]:
    """Where each run of like cells starts, its text and its ink."""
    rows = [row[::-1] if mirrored else row for row in _STANCES[stance]]
    inks, strokes = {"#": "grey", "o": ink, " ": ""}, []
    for y in range(FIGURE_HEIGHT * scale):
        x = 0
        for (upper, lower), run in groupby(
            zip(rows[2 * y // scale], rows[(2 * y + 1) // scale], strict=True)
        ):
            length = scale * len(list(run))
            glyph, glyph_ink = _cell(inks[upper], inks[lower])
            if glyph_ink:
                strokes.append((x, y, glyph * length, glyph_ink))
            x += length
    return strokes


def _cell(upper: str, lower: str) -> tuple[str, str]:
    if upper == lower:
        return "█", upper
    if upper and lower:
        return "▀", f"{upper} on {lower}"
    return ("▀", upper) if upper else ("▄", lower)


def draw_octagon(canvas: Canvas, ink: str) -> Canvas:
    """The cage from above, along the canvas's edges. Returns its floor."""
    cut = 2 if canvas.height >= _TALL_CAGE else 1
    last = canvas.height - 1
    for y in (0, last):
        canvas.put(cut, y, "▁" * (canvas.width - 2 * cut), ink)
    for y in range(1, canvas.height):
        from_top, from_bottom = y - 1, last - y
        left, right = "╱╲" if from_top < cut else "╲╱" if from_bottom < cut else "▏▕"
        inset = max(0, cut - 1 - min(from_top, from_bottom))
        canvas.put(inset, y, left, ink)
        canvas.put(canvas.width - 1 - inset, y, right, ink)
    return canvas.area(1, cut, canvas.width - 2, canvas.height - 2 * cut)

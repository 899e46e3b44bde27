"""Fighters in pixels, two to a cell."""

from itertools import product
from typing import Literal

from screens.widgets.canvas import Canvas

Stance = Literal["guard", "punch", "kick", "crouch", "cheer", "down"]
FIGURE_WIDTH, FIGURE_HEIGHT = 12, 5

# Facing right: "#" is the body, and "o" the gloves and trunks.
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
        "       ##   ",
        "     # ##   ",
        "   #####    ",
        "  ##### ##oo",
        " ooo# ##    ",
        " oooo#  oo  ",
        " ## ##      ",
        "##   ##     ",
        "#    ###    ",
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
    rows = [row[::-1] if mirrored else row for row in _STANCES[stance]]
    inks = {"#": "grey", "o": ink, " ": ""}
    for x, y in product(range(width), range(height)):
        upper, lower = (inks[rows[(2 * y + half) // scale][x // scale]] for half in (0, 1))
        if upper or lower:
            place.put(x, y, *_cell(upper, lower))


def _cell(upper: str, lower: str) -> tuple[str, str]:
    if upper == lower:
        return "█", upper
    if upper and lower:
        return "▀", f"{upper} on {lower}"
    return ("▀", upper) if upper else ("▄", lower)


def draw_octagon(canvas: Canvas, ink: str) -> Canvas:
    """The cage from above, along the canvas's edges. Returns its floor."""
    across, last = canvas.width - 4, canvas.height - 1
    canvas.put(1, 0, f"▄{'▀' * across}▄", ink)
    for y in range(1, last):
        canvas.put(0, y, "▐", ink)
        canvas.right(y, "▌", ink)
    canvas.put(1, last, f"▀{'▄' * across}▀", ink)
    return canvas.area(1, 1, canvas.width - 2, canvas.height - 2)

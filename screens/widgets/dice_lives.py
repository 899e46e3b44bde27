"""A player's lives as dice, in the largest form that fits."""

from collections.abc import Hashable
from dataclasses import dataclass

from screens.widgets.canvas import DASHED, Canvas
from screens.widgets.die import DIE_HEIGHT, DIE_WIDTH, SMALL_DIE_HEIGHT, SMALL_DIE_WIDTH, draw_die
from screens.widgets.drawing import Drawing

_TILE_HEIGHT = 2
_DIGIT_WIDTH = 3


@dataclass(frozen=True)
class Lives:
    faces: tuple[int, ...]  # 0 is the empty place of a die that has left the game.
    ink: str = ""
    spot: Hashable = None


def die_size(rows: int) -> tuple[int, int]:
    """The columns and rows that each die takes, given so many rows at most."""
    if rows >= DIE_HEIGHT:
        return DIE_WIDTH, DIE_HEIGHT
    if rows >= SMALL_DIE_HEIGHT:
        return SMALL_DIE_WIDTH, SMALL_DIE_HEIGHT
    return (SMALL_DIE_WIDTH + 1, _TILE_HEIGHT) if rows >= _TILE_HEIGHT else (_DIGIT_WIDTH, 1)


class DiceLives(Drawing[Lives]):
    """Dice with pips; in two or three rows, tiles with pips; and in one row, `[6][2]`."""

    def paint(self, canvas: Canvas, subject: Lives) -> None:
        width, height = die_size(canvas.height)
        for place, face in enumerate(subject.faces):
            die = canvas.area(place * width, 0, width, height)
            if height == 1:
                die.put(0, 0, f"[{face or ' '}]", f"bold {subject.ink}" if face else "faint")
            elif height == _TILE_HEIGHT:
                _draw_tile(die.area(0, 0, SMALL_DIE_WIDTH, height), face, subject.ink)
            elif face:
                draw_die(die, face, subject.ink)
            else:
                die.frame(DASHED, "faint")
        canvas.mark(subject.spot)


def _draw_tile(canvas: Canvas, face: int, ink: str) -> None:
    """The small die, solid, with its top and bottom edges cut off."""
    if not face:
        canvas.fill("faint", "░")
        return
    solid = f"{ink} reverse"
    canvas.fill(solid)
    pips = canvas.area(1, 0, canvas.width - 2, canvas.height)
    draw_die(pips.area(-1, -1, SMALL_DIE_WIDTH, SMALL_DIE_HEIGHT), face, solid)

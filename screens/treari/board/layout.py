"""Where everything goes. The seats' places depend on the window and on who sits there."""

from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

_WIDE_ENOUGH_FOR_A_SIDE, _WIDE_ENOUGH_FOR_A_LINE, _TALL = 56, 38, 13
_DICE_WIDTH, _LARGE_DICE_WIDTH, _BESIDE_A_NAME = 16, 21, 4
_LINE_WIDTH = 19


class Place(NamedTuple):
    plate: Region  # The name, the dice and the hand.
    field: Region


class Layout(NamedTuple):
    places: tuple[Place, ...]  # By seat.
    lane: Region  # Between the two rows of seats: attacks cross it.
    sky: Region  # The planet's.
    crowded: bool


class Form(Enum):
    CARD = auto()
    LINE = auto()
    TOKEN = auto()


def lay_out(width: int, height: int, seats: int, longest_name: int) -> Layout:
    """Two rows that face each other, clockwise from seat 0 at the bottom left."""
    columns = ceil(seats / 2)
    rows = (height - (3 if height > 2 * _TALL else 1)) // 2
    across, below = width // columns, height - rows
    corners = [(0, below), *((column * across, 0) for column in range(columns))]
    corners += ((column * across, below) for column in range(seats - columns - 1, 0, -1))
    sky = min(width // 3, 2 * height)
    return Layout(
        tuple(_place(Region(x + 1, y, across - 1, rows), longest_name) for x, y in corners),
        Region(0, rows, width, below - rows),
        Region(width - sky, 0, sky, height),
        crowded=across < _WIDE_ENOUGH_FOR_A_LINE,
    )


def arrange(field: Region, count: int, longest_word: int) -> tuple[Form, list[Region]]:
    """The largest form in which all of a field fits. Beyond even the smallest, what does fit."""
    full = field.height
    sizes = [(24, min(full, 17)), (22, _TALL), (18, _TALL)] * (full >= _TALL)
    sizes += [(wide, min(full, tall)) for tall in (9, 8, 5, 4) for wide in (14, 13, 12)]
    sizes += [
        (wide, min(full, tall)) for tall in (8, 4) for wide in (10, 9) if wide >= longest_word
    ]
    for wide, tall in sizes if full >= 4 else ():
        if len(spots := _grid(field, wide, tall)) >= count:
            return Form.CARD, spots[:count]
    if len(spots := _grid(field, _LINE_WIDTH, 1)) >= count:
        return Form.LINE, sorted(spots)[:count]
    return Form.TOKEN, _grid(field, 3, 1)[:count]


def _place(seat: Region, longest_name: int) -> Place:
    if seat.width >= _WIDE_ENOUGH_FOR_A_SIDE:
        dice = _LARGE_DICE_WIDTH if seat.height >= _TALL else _DICE_WIDTH
        return Place(*seat.split_vertical(max(dice, longest_name + _BESIDE_A_NAME)))
    rows = 5 if seat.height >= _TALL else 1 if seat.width >= _WIDE_ENOUGH_FOR_A_LINE else 2
    return Place(*seat.split_horizontal(rows))


def _grid(field: Region, wide: int, tall: int) -> list[Region]:
    return [
        Region(x, y, wide, tall)
        for y in range(field.y, field.bottom - tall + 1, tall)
        for x in range(field.x, field.right - wide + 1, wide + 1)
    ]

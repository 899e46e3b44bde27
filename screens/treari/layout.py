"""Shares the board's rows between the seats and the middle of the table."""

from collections.abc import Sequence
from typing import NamedTuple

from screens.widgets.dice_lives import die_size

_SMALLEST_CARD, _USUAL, _TALLEST = 3, 6, 8  # The rows of a seat.
_PILES_ROWS = 6
_FEWEST_PAIRED = 4
_DIGIT_WIDTH, _COUNTS_WIDTH = 3, 5
_PAIRED_NAME_WIDTH = 9


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Place(NamedTuple):
    """One seat's part of the board."""

    name: Box
    dice: Box
    counts: Box  # Lives and cards in hand, in figures.
    field: Box


class Layout(NamedTuple):
    places: tuple[Place, ...]
    middle: Box


class Needs(NamedTuple):
    seats: int
    favoured: Sequence[int]  # The seats still in, those who most deserve room first.
    middle_rows: int  # 0 if the middle only holds the piles, which can do without.
    name_width: int
    dice: int


def arrange(width: int, height: int, needs: Needs) -> Layout:
    if needs.seats >= _FEWEST_PAIRED and needs.seats + needs.middle_rows > height:
        return _paired(width, height, needs)
    middle = max(0, min(needs.middle_rows, height - needs.seats))
    rows = _grown([1] * needs.seats, needs.favoured, height - middle, _USUAL)
    if not middle:
        middle = max(0, min(_PILES_ROWS, height - sum(rows)))
    rows = _grown(rows, needs.favoured, height - middle, _TALLEST)
    rows.insert(half := (needs.seats + 1) // 2, middle)
    gap, spare = divmod(max(0, height - sum(rows)), len(rows) + 1)
    boxes, y = [], gap + spare // 2
    for count in rows:
        boxes.append(Box(0, y, width, count))
        y += count + gap
    centre = boxes.pop(half)
    return Layout(tuple(_place(box, needs) for box in boxes), centre)


def _grown(rows: list[int], favoured: Sequence[int], room: int, most: int) -> list[int]:
    """Cards for as many seats as there is room for, and then taller ones for all alike."""
    rows = rows.copy()
    for seat in favoured:
        if rows[seat] == 1 and sum(rows) + _SMALLEST_CARD - 1 <= room:
            rows[seat] = _SMALLEST_CARD
    while 1 < min(rows[seat] for seat in favoured) < most and sum(rows) + len(favoured) <= room:
        for seat in favoured:
            rows[seat] += 1
    return rows


def _paired(width: int, height: int, needs: Needs) -> Layout:
    """Two seats a row, to leave the rest to a large attack."""
    rows, half = (needs.seats + 1) // 2, width // 2
    needs = needs._replace(name_width=min(needs.name_width, _PAIRED_NAME_WIDTH))
    boxes = (Box(half * (seat // rows), seat % rows, half, 1) for seat in range(needs.seats))
    return Layout(tuple(_place(box, needs) for box in boxes), Box(0, rows, width, height - rows))


def _place(box: Box, needs: Needs) -> Place:
    die_width, die_height = die_size(max(1, box.height - 1))
    name_width, dice_width = _DIGIT_WIDTH + needs.name_width + 1, die_width * needs.dice
    if box.height == 1:
        name = Box(box.x, box.y, name_width, 1)
        dice = Box(box.x + name_width, box.y, dice_width, 1)
        counts = Box(dice.x + dice_width, box.y, _COUNTS_WIDTH, 1)
        left = counts.x + counts.width
    else:
        top = box.y + (box.height - die_height - 1) // 2
        dice = Box(box.x + 1, top + 1, dice_width, die_height)
        counts = Box(dice.x + dice_width, dice.y + (die_height - 1) // 2, _COUNTS_WIDTH, 2)
        left = max(box.x + name_width, counts.x + counts.width + 1)
        name = Box(box.x, top, left - box.x, 1)
    return Place(name, dice, counts, Box(left, box.y, box.x + box.width - left - 1, box.height))

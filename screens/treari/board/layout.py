"""Where the seats go, and the combatants in each. A seat keeps its equal share of the table until
another needs the rows for its words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual.geometry import Region, Size

from screens.play.looks import Face
from screens.treari.board.combatant import fit_of, head_cells, major, widest
from screens.treari.board.status import Tag
from screens.widgets.card import LEFT_TO_INSPECT

Shapes = tuple[tuple[Face, tuple[Tag, ...]], ...]  # A field's combatants, as far as they take room.

PORTRAIT = Size(12, 6)
_MOST_IN_ONE_COLUMN, _TWO_COLUMNS_FROM, _PLATE_BESIDE_FROM, _PORTRAIT_FROM = 4, 110, 70, 116
_TALLEST_UPRIGHT, _TALLEST_WIDE, _TALLEST_IN_A_LIST, _TOKEN = 16, 6, 5, 3


class Place(NamedTuple):
    seat: Region  # On the board. The other three are inside it.
    plate: Region
    lives: Region
    field: Region


def seat_places(
    room: Size, usual_rows: int, fields: Sequence[Shapes], name_cells: int, dice: int
) -> list[Place]:
    """In one column where they fit, so that lives and fields are compared at a glance. A long
    question may leave fewer rows than usual."""
    seats = len(fields)
    narrow = room.width < _TWO_COLUMNS_FROM and 2 * seats <= min(usual_rows, room.height + 2)
    columns = 1 if seats <= _MOST_IN_ONE_COLUMN or narrow else 2
    width, stacked = room.width // columns, ceil(seats / columns)
    share, plate, portrait = usual_rows // stacked, 0, 0
    if width >= _PLATE_BESIDE_FROM:
        if share > PORTRAIT.height and width >= _PORTRAIT_FROM:
            portrait = PORTRAIT.width + 1
        plate = portrait + max(name_cells + 14, 28 if dice > 1 and share > 3 else 23)
    places = []
    for first in range(0, seats, stacked):
        own, y = fields[first : first + stacked], 0
        heights = _heights(own, room.height, stacked, width - plate - 1, above=not plate)
        for shapes, rows in zip(own, heights, strict=True):
            spaced = share > PORTRAIT.height and rows > 1 + _rows_for_words(
                shapes, width - plate - 1
            )
            seat = Region(first // stacked * width, y, width, rows)
            places.append(_place(seat, plate, portrait, name_cells, spaced=spaced))
            y += rows
    return places


def is_crowded(places: Sequence[Place], fields: Sequence[Shapes]) -> bool:
    pairs = zip(places, fields, strict=True)
    return any(_rows_for_words(it, at.field.width) > at.field.height for at, it in pairs)


@lru_cache(maxsize=64)
def field_places(shapes: Shapes, room: Size) -> Sequence[Region]:
    """The largest cards that have room for their words. Failing that names, and at last only
    strengths, for as many as fit."""
    if not (shapes and room.area):
        return ()
    grids = list(_grids(len(shapes), room))
    for wants_picture in (True, False):
        for places in grids:
            fits = (fit_of(*it, *at.size) for it, at in zip(shapes, places, strict=True))
            if all(fit and (fit.picture or not wants_picture) for fit in fits):
                return places
    for places in _lists(shapes, room.width):
        if max(place.bottom for place in places) <= room.height:
            return places
    if (brief := _brief(shapes)) != shapes:
        return field_places(brief, room)
    rows = min(room.height, len(shapes))
    step = max(_TOKEN, (room.width + 1) // ceil(len(shapes) / rows))
    places = [Region(at // rows * step, at % rows, step - 1, 1) for at in range(len(shapes))]
    return [place for place in places if place.right <= room.width]


def _place(seat: Region, plate: int, portrait: int, name_cells: int, *, spaced: bool) -> Place:
    """With no width for a plate beside the field, it is a row above it."""
    rows, name = seat.height - 1 if spaced else seat.height, name_cells + 5
    if not plate:
        lives = Region(name, 0, min(seat.width - name - 4, 22), 1)
        above = Region(0, 0, min(seat.width, lives.right + 10), 1)
        return Place(seat, above, lives, Region(1, 1, seat.width - 1, rows - 1))
    lives = Region(portrait + 1, 1, plate - portrait - 2, min(rows - 1, 4))
    if rows == 1:
        lives = Region(name, 0, plate - name - 1, 1)
    field = Region(plate, 0, seat.width - plate - 1, rows)
    return Place(seat, Region(0, 0, plate, min(rows, 7)), lives, field)


def _heights(
    fields: Sequence[Shapes], rows: int, shares: int, width: int, *, above: bool
) -> list[int]:
    heights = [rows // shares + (at < rows % shares) for at in range(len(fields))]
    spare = rows - sum(heights)
    for plate, wanted in (
        (2, [_rows_for_words(it, width) for it in fields]),
        (1, [_rows_for_words(_brief(it), width) for it in fields]),
        (1, [_rows_for_names(it, width) for it in fields]),
    ):
        needs = [1 + each if above else max(plate, each) for each in wanted]
        while min(surplus := [has - need for has, need in zip(heights, needs, strict=True)]) < 0:
            if spare:
                spare -= 1
            elif max(surplus) > 0:
                heights[surplus.index(max(surplus))] -= 1
            else:
                break
            heights[surplus.index(min(surplus))] += 1
    return heights


@lru_cache(maxsize=64)
def _rows_for_words(shapes: Shapes, width: int) -> int:
    bottoms = (max(place.bottom for place in places) for places in _lists(shapes, width))
    return min(bottoms, default=len(shapes)) if shapes else 0


def _brief(shapes: Shapes) -> Shapes:
    return tuple((face, major(tags)) for face, tags in shapes)


def _rows_for_names(shapes: Shapes, width: int) -> int:
    cells = max((head_cells(face) for face, _ in shapes), default=0) + len(LEFT_TO_INSPECT)
    return ceil(len(shapes) / max(1, (width + 1) // (cells + 1)))


def _grids(count: int, room: Size) -> Iterator[list[Region]]:
    for rows in range(1, room.height + 1):
        share, columns = room.height // rows, ceil(count / rows)
        for tall in dict.fromkeys((min(share, _TALLEST_UPRIGHT), min(share, _TALLEST_WIDE))):
            step = min(widest(tall) + 1, (room.width + 1) // columns)
            yield [
                Region(at % columns * step, at // columns * tall, step - 1, tall)
                for at in range(count)
            ]


def _lists(shapes: Shapes, width: int) -> Iterator[list[Region]]:
    """In one column or more, where each takes only the rows that its words need."""
    for columns in range(1, min(len(shapes), width // 24) + 1):
        step, bottoms, places = (width + 1) // columns, [0] * columns, []
        for shape in shapes:
            sizes = range(1, _TALLEST_IN_A_LIST + 1)
            if not (tall := next((it for it in sizes if fit_of(*shape, step - 1, it)), 0)):
                break
            column = bottoms.index(min(bottoms))
            places.append(Region(column * step, bottoms[column], step - 1, tall))
            bottoms[column] += tall
        else:
            yield places

"""A combatant at any size. Its words come first, and its picture has the room that is left."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from screens.art.colours import SNOW, darker, greyed
from screens.play.looks import Face
from screens.treari.board.status import Piece, Tag
from screens.treari.scenes import Target
from screens.widgets.canvas import Canvas, chip
from screens.widgets.card import LEFT_TO_INSPECT
from screens.widgets.drawing import Drawing

_UPRIGHT_ROWS, _LOWEST_PICTURE, _NAME_CELLS = 9, 3, 15
_PICTURES = (12, 8)  # The widths of one that is beside the words.
_NEW_LINE = Tag("\n")
_STATE, _BETWEEN = "#ffc98a", "· "


class Word(NamedTuple):
    x: int
    y: int
    tag: Tag
    is_state: bool


class Fit(NamedTuple):
    words: tuple[Word, ...]
    end: tuple[int, int]  # Where one more word would go.
    head: Region
    picture: Region | None = None


def widest(rows: int) -> int:
    """For a card of that height."""
    return min(26, 2 * rows + 4) if rows >= _UPRIGHT_ROWS else 38 if rows > 2 else 60


@lru_cache(maxsize=8192)
def fit_of(face: Face, tags: tuple[Tag, ...], width: int, height: int) -> Fit | None:
    """How it shows all its words in that room. None if it cannot."""
    return next(filter(None, _fits(face, tags, width, height)), None)


def major(tags: tuple[Tag, ...]) -> tuple[Tag, ...]:
    return tuple(tag for tag in tags if not tag.is_minor)


def head_cells(face: Face) -> int:
    return cell_len(f" {face.corner} {face.name} ")


class CombatantView(Drawing[Piece]):
    def paint(self, canvas: Canvas, subject: Piece) -> None:
        face, size = subject.face, (canvas.width, canvas.height)
        colour = greyed(face.colour) if subject.gone else face.colour
        paper = darker(colour, 0.55 if subject.lit or subject.focused else 0.8)
        fit = fit_of(face, subject.tags, *size) or fit_of(face, major(subject.tags), *size)
        fit = fit or _crowded(subject, *size)
        canvas.fill(f"on {paper}")
        canvas.mark(Target(subject.id))
        if fit.picture and face.art:
            picture = face.art.at(fit.picture.width, 2 * fit.picture.height)
            canvas.area(*fit.picture).picture(
                picture.recoloured(greyed) if subject.gone else picture
            )
        _draw_head(canvas.area(*fit.head), subject, colour)
        for x, y, (text, patch, _), is_state in fit.words:
            plain = f"bold {_STATE} on {paper}" if is_state else f"{SNOW} on {paper}"
            canvas.put(x, y, text, chip(patch) if patch else plain)
        if subject.foretold:
            _draw_foretold(canvas, fit, subject.foretold)
        if subject.overlay and not canvas.plain:
            canvas.area(*(fit.picture or fit.head)).illustrate(subject.overlay)


def _draw_head(head: Canvas, piece: Piece, colour: str) -> None:
    plain = f"{SNOW} on {colour}" if piece.gone else chip(SNOW if piece.focused else colour)
    head.fill(plain)
    sign = "▸" if piece.focused else "»" if piece.lit else " "
    corner = f"{sign}{piece.face.corner} "
    x = head.put(0, 0, corner if len(corner) <= head.width else corner.strip()[-2:], plain)
    if x + cell_len(piece.face.name) <= head.width:
        head.put(x, 0, piece.face.name, f"strike {plain}" if piece.gone else plain)


def _draw_foretold(canvas: Canvas, fit: Fit, tag: Tag) -> None:
    """Only where it moves nothing else. The forecast under the table has it too."""
    (x, y), cells = fit.end, cell_len(tag.text)
    spots = [(x, y), (fit.head.x, y + 1)]
    if fit.picture and fit.picture.width >= cells:
        spots.append((0, fit.picture.bottom - 1))
    for x, y in spots:
        if x + cells <= canvas.width and y < canvas.height:
            canvas.put(x, y, tag.text, chip(tag.colour))
            return


def _fits(face: Face, tags: tuple[Tag, ...], width: int, height: int) -> Iterator[Fit | None]:
    """From the handsomest. Those with a picture keep a row for a state that may come."""
    lines = [Tag(word) for line in face.lines for word in (*line.split(), _NEW_LINE.text)][:-1]
    run_on = [Tag(word) for word in " · ".join(face.lines).split()]
    apart, cells = [*lines, _NEW_LINE, *tags], head_cells(face)
    if height >= _UPRIGHT_ROWS and cells - 1 <= width <= widest(height):
        for rows in range(min(4, height - 1 - _LOWEST_PICTURE), height - _LOWEST_PICTURE):
            above = Region(0, 1, width, height - 1 - rows)
            yield _flowed(apart, tags, Region(0, above.bottom, width, rows), 0, width, above)
    for left in (*(it for it in _PICTURES if it <= 3 * height), 0):
        room, picture = width - left, Region(0, 0, left, height) if left else None
        if max(cells - 1, _NAME_CELLS + 2 if left else 0) <= room and height > 1:
            under = Region(left + 1, 1, room - 1, height - 1)
            yield _flowed(apart, tags, under, 0, room, picture)
            yield _flowed([*run_on, *tags], tags, under, 0, room, picture)
    whole = Region(1, 0, width - 1, height)
    if cells - 1 <= width:
        for start in (max(cells, _NAME_CELLS), cells):
            if height > 1:
                yield _flowed([*tags, _NEW_LINE, *run_on], tags, whole, start, start)
            yield _flowed([*run_on, *tags], tags, whole, start, start)


def _crowded(piece: Piece, width: int, height: int) -> Fit:
    """As much of its state as there is room for, and its ability is left to Inspect."""
    cells, whole = min(width, head_cells(piece.face) - 1), Region(1, 0, width - 1, height)
    for count in range(len(major(piece.tags)), -1, -1):
        words = [*piece.tags[:count], Tag(LEFT_TO_INSPECT)]
        if fit := _flowed(words, piece.tags, whole, cells, cells):
            return fit
    if width < head_cells(piece.face) - 1 and (
        fit := _flowed([Tag(LEFT_TO_INSPECT)], (), whole, 3, 3)
    ):
        return fit
    return Fit((), (width, height), Region(0, 0, width, 1))


def _flowed(
    words: Sequence[Tag],
    states: Sequence[Tag],
    room: Region,
    indent: int,
    head: int,
    picture: Region | None = None,
) -> Fit | None:
    x, y, placed = room.x + indent, room.y, list[Word]()
    for word in words:
        cells = cell_len(word.text)
        parted = word in states and bool(placed) and placed[-1].y == y
        if word == _NEW_LINE or x + cells + (len(_BETWEEN) if parted else 0) > room.right:
            x, y = room.x, y + 1
        elif parted:
            placed.append(Word(x, y, Tag(_BETWEEN.strip()), is_state=False))
            x += len(_BETWEEN)
        if word == _NEW_LINE:
            continue
        if x + cells > room.right or y >= room.bottom:
            return None
        placed.append(Word(x, y, word, word in states))
        x += cells + 1
    if picture and y >= room.bottom:
        return None
    left = picture.right if picture and not picture.y else 0
    return Fit(tuple(placed), (x, y), Region(left, 0, head, 1), picture)

"""A hand of cards. However many there are, each says its name and what it does."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil
from statistics import median_high

from rich.cells import cell_len
from textual.geometry import Region

from screens.play.looks import Face, counted
from screens.widgets.canvas import Canvas
from screens.widgets.card import KEY_CELLS, Card, abridged, card_fit, card_width, draw_card
from screens.widgets.drawing import Drawing
from screens.widgets.pool import Pool

_WIDEST = 44  # Of a card that lies wide.
_NARROWEST_ROW = 26  # Enough for a name.


class CardView(Drawing[Card]):
    def paint(self, canvas: Canvas, subject: Card) -> None:
        draw_card(canvas, subject)


class Hand(Pool[Card]):
    """The style sheet gives its `min-height`, which it fills, and a `max-height` to grow to."""

    DEFAULT_CSS = "Hand { min-height: 4; max-height: 8; }"
    member = CardView

    def show(self, subjects: Sequence[Card]) -> None:
        """In a list, what the cards do lines up where it can."""
        cells = median_high([_name_cells(card.face) for card in subjects] or [0]) + 2
        super().show([card._replace(name_cells=cells) for card in subjects])

    def shape(self, subject: Card) -> Face:
        return subject.face

    def places(self, width: int) -> Sequence[Region]:
        lowest, tallest = self.styles.min_height, self.styles.max_height
        assert lowest and tallest
        faces = tuple(map(self.shape, self.subjects))
        return _places(faces, width, int(lowest.value), int(tallest.value)) if faces else ()


def _name_cells(face: Face) -> int:
    return cell_len(f"{face.corner} {counted(face.name, face.copies)}".lstrip())


@lru_cache(maxsize=32)
def _places(faces: tuple[Face, ...], width: int, lowest: int, tallest: int) -> list[Region]:
    """The largest cards that have room for their words, all of one shape. A hand too large for
    any is a list of names."""
    for height in range(lowest, max(lowest, tallest) + 1):
        for places in (*_grids(len(faces), width, height), _list(faces, width, height)):
            pairs = zip(faces, places, strict=True)
            fits = [at.right <= width and card_fit(it, *at.size, KEY_CELLS) for it, at in pairs]
            if all(fits) and len({fit.shape for fit in fits if fit}) == 1:
                return places
    if (briefer := tuple(map(abridged, faces))) != faces:
        return _places(briefer, width, lowest, tallest)
    rows = ceil(len(faces) / max(1, width // _NARROWEST_ROW))
    step = width // ceil(len(faces) / rows)
    return [Region(at // rows * step, at % rows, step - 1, 1) for at in range(len(faces))]


def _grids(count: int, width: int, height: int) -> Iterator[list[Region]]:
    for rows in range(1, min(count, height // 2) + 1):
        columns, tall = ceil(count / rows), height // rows
        for widest in (card_width(tall), _WIDEST, width):
            step = min(widest + 1, (width + 1) // columns)
            left = (width + 1 - step * columns) // 2
            yield [
                Region(left + at % columns * step, at // columns * tall, step - 1, tall)
                for at in range(count)
            ]


def _list(faces: tuple[Face, ...], width: int, height: int) -> list[Region]:
    """A row for each, in columns that are as wide as their words need, and share what is left."""
    rows = ceil(len(faces) / ceil(len(faces) / height))
    columns = [faces[first : first + rows] for first in range(0, len(faces), rows)]
    needs = [max(_row_cells(face, width) for face in column) for column in columns]
    share = max(0, width - sum(needs)) // len(needs)
    lefts = [0, *accumulate(need + share for need in needs)]
    widths = [need + max(0, share - 1) for need in needs]
    return [Region(lefts[at // rows], at % rows, widths[at // rows], 1) for at in range(len(faces))]


def _row_cells(face: Face, most: int) -> int:
    return next((cells for cells in range(most) if card_fit(face, cells, 1, KEY_CELLS)), most)

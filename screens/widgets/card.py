"""A playing card at any size. Its words come first, and its picture has the room that is left."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Literal, NamedTuple

from rich.cells import cell_len

from rules.core.values import evolve
from screens.art.colours import SNOW, darker, greyed
from screens.art.picture import Picture, art
from screens.play.looks import Face, counted
from screens.widgets.canvas import Canvas, chip
from screens.widgets.text import first_fitting, fit, wrap

KEY_CELLS = 3  # The focus, and the key with a gap or a sign after it.
LEFT_TO_INSPECT = "(I)"  # On a card that has no room to say what it does.
_LOWEST_PICTURE = 2
_NARROWEST_WORDS = 12  # Beside a picture.
_BETWEEN = " · "
_BACK = "#6b6d78"


class Fit(NamedTuple):
    """Upright, the picture is over the words. Wide, it is beside them. A row has none."""

    shape: Literal["upright", "wide", "row"]
    name: tuple[str, ...]
    lines: tuple[str, ...]
    picture: int = 0  # Its rows if upright, and its columns if wide.


class Card(NamedTuple):
    face: Face
    key: str | None = None  # None leaves no room for a letter, or for the signs beside it.
    focused: bool = False
    faded: bool = False
    new: str = ""  # The word for a card that has just come.
    target: Hashable = None
    name_cells: int = 0  # Rows line their words up after this many, where they can.


def card_width(rows: int) -> int:
    """The width that suits an upright card of that height."""
    return max(14, min(24, 2 * rows - 2))


@lru_cache(maxsize=4096)
def card_fit(face: Face, width: int, height: int, key_cells: int = 0) -> Fit | None:
    """How it shows all its words in that room. None if it cannot."""
    for name in face.names:
        name = counted(name, face.copies)
        room = width - key_cells - _corner_cells(face)
        if height > 1:
            found = _upright(face, name, width, height) or _wide(face, name, width, height, room)
        else:
            words = _BETWEEN.join(face.lines)
            fits = cell_len(f"{name} {words}".rstrip()) <= room
            found = Fit("row", (name,), (words,)) if fits else None
        if found:
            return found
    return None


def abridged(face: Face) -> Face:
    """Its first two lines, and the mark that there is more."""
    return evolve(face, lines=(*face.lines[:2], LEFT_TO_INSPECT)) if face.lines[2:] else face


def draw_card(canvas: Canvas, card: Card) -> None:
    """Fill the canvas. Focus and fading show in signs too, not only in colour."""
    canvas.mark(card.target)
    key_cells = 0 if card.key is None else KEY_CELLS
    size = canvas.width, canvas.height, key_cells
    found = card_fit(card.face, *size) or card_fit(abridged(card.face), *size)
    if found is None:
        room = canvas.width - key_cells - _corner_cells(card.face) - len(LEFT_TO_INSPECT) - 1
        name = first_fitting(room, *card.face.names)
        found = Fit("row", (name or fit(card.face.name, room),), (LEFT_TO_INSPECT,))
    {"upright": _draw_upright, "wide": _draw_wide, "row": _draw_row}[found.shape](
        canvas, card, found
    )


def draw_card_back(canvas: Canvas) -> None:
    if canvas.plain:
        canvas.fill(f"{_BACK} on {darker(_BACK)}", "/")
    else:
        canvas.illustrate(art(_stripes))


def _corner_cells(face: Face) -> int:
    return cell_len(face.corner) + 1 if face.corner else 0


def _wrapped(texts: tuple[str, ...], width: int) -> tuple[str, ...] | None:
    """None if a word would have to be broken."""
    if any(cell_len(word) > width for text in texts for word in text.split()):
        return None
    return tuple(line for text in texts for line in wrap(text, width))


def _upright(face: Face, name: str, width: int, height: int) -> Fit | None:
    title, lines = _wrapped((name,), width), _wrapped(face.lines, width)
    if title is None or lines is None or width > card_width(height) + 4:
        return None
    rows = height - 1 - len(title) - len(lines)
    return Fit("upright", title, lines, rows) if rows >= _LOWEST_PICTURE else None


def _wide(face: Face, name: str, width: int, height: int, title_room: int) -> Fit | None:
    widest = min(2 * height, 16, width - _NARROWEST_WORDS - 1)
    for picture in (widest, 0) if height > _LOWEST_PICTURE and widest >= 6 else (0,):
        for texts in (face.lines, (_BETWEEN.join(face.lines),)):
            lines = _wrapped(texts, width - picture - 1)
            if lines is not None and len(lines) < height and cell_len(name) <= title_room:
                return Fit("wide", (name,), lines, picture)
    return None


def _colour(card: Card) -> str:
    return greyed(card.face.colour) if card.faded else card.face.colour


def _signs(card: Card) -> str:
    """What comes before its name."""
    corner = f"{card.face.corner} " if card.face.corner else ""
    if card.key is None:
        return corner
    key = "✗" if card.faded else card.key
    return f"{'▸' if card.focused else ' '}{key}".ljust(KEY_CELLS) + corner


def _draw_head(canvas: Canvas, card: Card, name: str = "") -> None:
    lit = SNOW if card.focused else _colour(card)
    ink = f"bold {SNOW} on {lit}" if card.faded and not card.focused else chip(lit)
    canvas.area(0, 0, canvas.width, 1).fill(ink)
    end = canvas.put(0, 0, f"{_signs(card)}{name}".rstrip(), ink)
    _draw_new(canvas, card, end, ink)


def _draw_new(canvas: Canvas, card: Card, after: int, ink: str) -> None:
    if card.new:
        canvas.right(0, first_fitting(canvas.width - after, f" *{card.new}", " *", "*"), ink)


def _draw_picture(canvas: Canvas, card: Card) -> None:
    canvas.fill(f"on {darker(_colour(card), 0.78)}")
    if card.face.art and canvas.width:
        picture = card.face.art.at(canvas.width, 2 * canvas.height)
        canvas.picture(picture.recoloured(greyed) if card.faded else picture)


def _text_ink(card: Card) -> str:
    return f"{SNOW} on {darker(_colour(card), 0.45 if card.focused else 0.68)}"


def _draw_upright(canvas: Canvas, card: Card, found: Fit) -> None:
    _draw_head(canvas, card)
    _draw_picture(canvas.area(0, 1, canvas.width, found.picture), card)
    band = canvas.area(0, 1 + found.picture, canvas.width, len(found.name + found.lines))
    band.fill(ink := _text_ink(card))
    for y, line in enumerate(found.name + found.lines):
        band.centre(y, line, f"bold {ink}" if y < len(found.name) else ink)


def _draw_wide(canvas: Canvas, card: Card, found: Fit) -> None:
    canvas.fill(ink := _text_ink(card))
    _draw_head(canvas, card, found.name[0])
    _draw_picture(canvas.area(0, 1, found.picture, canvas.height - 1), card)
    for y, line in enumerate(found.lines, 1):
        canvas.put(found.picture + 1, y, line, ink)


def _draw_row(canvas: Canvas, card: Card, found: Fit) -> None:
    (name,), (words,) = found.name, found.lines
    lit = chip(SNOW if card.focused else _colour(card))
    ink = lit if card.focused else "faint on paper" if card.faded else "on paper"
    canvas.area(0, 0, canvas.width, 1).fill(ink)
    start = canvas.put(0, 0, _signs(card), lit)
    end = canvas.put(start, 0, name, f"bold {ink}")
    lined_up = min(
        start - _corner_cells(card.face) + card.name_cells, canvas.width - cell_len(words) - 1
    )
    _draw_new(canvas, card, canvas.put(max(end, lined_up) + 1, 0, words, ink), f"italic {ink}")


def _stripes(width: int, height: int) -> Picture:
    dark = darker(_BACK)
    rows = range(height)
    return Picture.of([[dark if (x + y) % 4 else _BACK for x in range(width)] for y in rows])

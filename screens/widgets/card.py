"""A playing card, at any size from two rows up."""

from rich.cells import cell_len

from screens.art.colours import SNOW, darker, greyed, mix
from screens.art.picture import Picture, art
from screens.play.looks import Face
from screens.widgets.canvas import Canvas, chip
from screens.widgets.text import first_fitting, wrap

_ROWS_FOR_A_LINE, _ROWS_FOR_TEXT = 8, 14


def card_width(rows: int) -> int:
    """The width that suits a card of that height."""
    return max(12, min(24, 2 * rows - 4))


def name_lines(face: Face, width: int) -> tuple[str, ...]:
    """Its name in one or two lines of whole words, or nothing if that cannot be."""
    for name in filter(None, (face.name, face.short_name)):
        whole = all(cell_len(word) <= width for word in name.split())
        if whole and len(lines := wrap(name, width)) <= 2:
            return lines
    return ()


def draw_card(
    canvas: Canvas,
    face: Face,
    *,
    key: str = "",
    focused: bool = False,
    faded: bool = False,
    named: bool = True,
) -> None:
    """Fill the canvas with a card. Focus and fading show in signs too, not only in colour."""
    width, colour = canvas.width, greyed(face.colour) if faded else face.colour
    name = name_lines(face, width)[: canvas.height - 1] if named else ()
    caption = _caption(face, width, canvas.height) if named else ()
    window = canvas.area(0, 1, width, canvas.height - 1 - len(name) - len(caption))
    window.fill(f"on {darker(colour, 0.78)}")
    if face.art and window.height:
        picture = face.art.at(width, 2 * window.height)
        window.picture(picture.recoloured(greyed) if faded else picture)

    head = f"bold {SNOW} on {colour}" if faded else chip(SNOW if focused else colour)
    start = " ".join(filter(None, ("▸" * focused + ("✗" if faded and key else key), face.corner)))
    canvas.put(0, 0, " " * width, head)
    end = canvas.put(int(cell_len(start) + 2 <= width), 0, start, head)
    if tag := first_fitting(width - end - 1, *face.tags):
        canvas.put(max(end + 1, width - cell_len(tag) - 1), 0, tag, head)

    foot = chip(SNOW) if focused else f"bold {SNOW} on {darker(colour, 0.58)}"
    band = canvas.area(0, 1 + window.height, width, len(name) + len(caption))
    band.fill(foot)
    for y, line in enumerate((*name, *caption)):
        band.centre(y, line, foot if y < len(name) else foot.removeprefix("bold "))


def draw_card_back(canvas: Canvas, colour: str = "#6b6d78") -> None:
    if canvas.plain:
        canvas.fill(f"{colour} on {darker(colour)}", "/")
    else:
        canvas.illustrate(art(_stripes, colour))


def draw_fan(canvas: Canvas, cards: int, colour: str) -> None:
    """A rival's hand, which only suggests its size: none, a few, several or many."""
    backs = 0 if not cards else 2 if cards <= 4 else 3 if cards <= 9 else 4
    canvas.illustrate(art(_fan, backs, colour))
    if canvas.plain:
        canvas.put(0, canvas.height - 1, "[" * backs + "]" * bool(backs))


def _caption(face: Face, width: int, rows: int) -> tuple[str, ...]:
    text = wrap(face.text, width - 2) if rows >= _ROWS_FOR_TEXT else ()
    if 0 < len(text) <= rows // 4 and all(cell_len(w) <= width - 2 for w in face.text.split()):
        return text
    line = first_fitting(width, *face.captions)
    return (line,) if line and rows >= _ROWS_FOR_A_LINE else ()


def _stripes(width: int, height: int, colour: str) -> Picture:
    dark = darker(colour)
    rows = range(height)
    return Picture.of([[dark if (x + y) % 4 else colour for x in range(width)] for y in rows])


def _fan(width: int, height: int, backs: int, colour: str) -> Picture:
    picture, card = Picture(width, height), max(2, min(height * 2 // 3, width // 2))
    step = max(1, min(card * 2 // 3, (width - card) // 3))
    for place in range(backs):
        drop = height >= 4 and place in (0, backs - 1)
        picture.box(place * step, drop, card, height - (height >= 4), mix(colour, SNOW, 0.6))
        picture.box(place * step + 1, drop, card - 1, height - (height >= 4), darker(colour))
    return picture

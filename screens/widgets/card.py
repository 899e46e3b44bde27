"""A playing card, at any size from three rows up."""

import re
from dataclasses import dataclass

from screens.widgets.canvas import DASHED, DOUBLE, ROUND, Canvas
from screens.widgets.text import fit, wrap

CARD_WIDTH, CARD_HEIGHT = 12, 6
_SYLLABLE = re.compile(r"[^\Waeiouáéíóú][aeiouáéíóú]")


@dataclass(frozen=True)
class Face:
    name: str
    ink: str = "grey"
    corner: str = ""  # Top left, where it still shows in a fanned hand.
    lines: tuple[str, ...] = ()  # Under the name; the first ones matter most.
    foot: str = ""  # On the bottom edge.


def draw_card(canvas: Canvas, face: Face, *, focused: bool = False, faded: bool = False) -> Canvas:
    """Fill the canvas with a card, and return the blank between its name and its lines.

    Focus and fading change its edges too, not only its colour.
    """
    ink = "faint" if faded else face.ink
    inside = canvas.frame(DOUBLE if focused else DASHED if faded else ROUND, ink)
    canvas.put(1, 0, fit(face.corner, inside.width), f"bold {ink}")
    canvas.put(1, canvas.height - 1, fit(face.foot, inside.width), f"bold {ink}")
    name_rows = max(1, inside.height - len(face.lines), min(2, inside.height - 1))
    words = (_hyphenated(word, inside.width) for word in face.name.split(" "))
    name = wrap(" ".join(words) if name_rows > 1 else face.name, inside.width)
    if len(name) > name_rows:
        name = (*name[: name_rows - 1], fit(" ".join(name[name_rows - 1 :]), inside.width))
    for y, line in enumerate(name):
        inside.put(0, y, " " * inside.width, f"{ink} reverse" if focused else "")
        inside.put(0, y, line, f"bold {ink} reverse" if focused else f"bold {ink}")
    for y, line in enumerate(face.lines, max(len(name), inside.height - len(face.lines))):
        inside.put(0, y, fit(line, inside.width), "faint" if faded else "")
    return inside.area(0, len(name), inside.width, inside.height - len(name) - len(face.lines))


def _hyphenated(word: str, width: int) -> str:
    """A word that is too long for a card, broken near its middle before a consonant and a vowel."""
    if len(word) <= width:
        return word
    if "-" in word[1:width]:  # Its own hyphen serves, and a second would read as a misprint.
        at = word.rindex("-", 1, width) + 1
        return f"{word[:at]} {word[at:]}"
    breaks = [found.start() for found in _SYLLABLE.finditer(word, 2, width)]
    at = min(breaks, key=lambda place: abs(2 * place - len(word)), default=width - 1)
    return f"{word[:at]}- {word[at:]}"


def draw_card_back(canvas: Canvas, ink: str = "faint") -> None:
    canvas.frame(ROUND, ink).fill(ink, "░")

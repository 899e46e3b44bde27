"""Plain stand-ins for the characters that we draw with, for `--ascii` and old encodings."""

import unicodedata
from functools import cache

from rich.cells import cell_len

_STAND_INS = {
    "-": "─╌┄−–—",
    " ": "▀▄",  # Of two pixels, the paper's is left.
    "_": "▁",
    "=": "━═",
    "+": "✚†",
    "|": "↕│┃║╎┆▏▕▎▊",
    "/": "╱÷",
    "\\": "╲",
    "*": "♥★✦✶✱•◆♦",
    "o": "●◉°",
    ".": "☆○◇·…░◌",
    ":": "▒",
    "%": "▓",
    "x": "×✕✗╳",
    ">": "▶▸►→»›",
    "<": "◀◂◄←«‹",
    "^": "▲▴↑",
    "v": "▼▾↓✓",
    "!": "¡",
    "?": "¿",
    '"': "“”",
    "'": "‘’",
}
_PLAIN = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


def can_draw(encoding: str) -> bool:
    return encoding.lower().startswith("utf")


def in_ascii(text: str, encoding: str) -> str:
    """`text` with the same width in cells. Letters stay as typed if `encoding` has them."""
    return text if text.isascii() else "".join(_plain(character, encoding) for character in text)


@cache
def _plain(character: str, encoding: str) -> str:
    if character.isascii() or character in _PLAIN:
        return _PLAIN.get(character, character)
    if "\u2500" <= character <= "\u257f":  # Box drawing
        return "+"
    if "\u2580" <= character <= "\u25ff":  # Blocks and shapes
        return "#"
    if unicodedata.category(character)[0] in "LM" and character.encode(encoding, "ignore"):
        return character
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return bare if len(bare) == cell_len(character) else "?" * cell_len(character)

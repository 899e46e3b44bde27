"""Plain text measured in terminal cells."""

from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size
from textual.events import Key

from rules.core.names import is_printable


def fit(text: str, width: int) -> str:
    """`text`, cut with an ellipsis if it is wider than `width`."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


@lru_cache(maxsize=1024)
def wrap(text: str, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split(" "):
            if line and cell_len(f"{line} {word}") <= width:
                line = f"{line} {word}"
                continue
            *whole, rest = chop_cells(word, max(width, 2)) or [""]
            lines += [line, *whole] if line else whole
            line = rest
        lines.append(line)
    return tuple(lines)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−") if amount else "0"


def edited(text: str, key: Key) -> str | None:
    """A one-line box's text after a key; None if that key does not edit."""
    if key.key == "backspace":
        return text[:-1]
    if key.key in ("ctrl+u", "delete"):
        return ""
    if key.character and is_printable(key.character):
        return text + key.character
    return None


def pasted(text: str) -> str:
    """Pasted text as one line that cannot steer the terminal."""
    return "".join(filter(is_printable, " ".join(text.split())))

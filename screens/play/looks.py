"""How things look, as data: a card's face, the targets on a table, and what Inspect shows."""

from dataclasses import dataclass

from screens.art.colours import STEEL
from screens.art.picture import Art


@dataclass(frozen=True)
class Face:
    name: str
    colour: str = STEEL
    art: Art | None = None
    corner: str = ""  # A number, before the name.
    lines: tuple[str, ...] = ()  # What it does, in a few words each. A table shows them all.
    text: str = ""  # Its whole text, for print.
    short_name: str = ""  # For when the name has no room.
    copies: int = 1
    picked: bool = False


@dataclass(frozen=True)
class Prop:
    """Something to print beside the deck: a card, or a sheet if it has boxes to tick."""

    face: Face
    boxes: tuple[str, ...] = ()


@dataclass(frozen=True)
class CardTarget:
    card: str


@dataclass(frozen=True)
class SeatTarget:
    seat: int


@dataclass(frozen=True)
class SymbolTarget:
    """Its texts are `GAME-symbol-KEY` and `GAME-symbol-KEY-text`."""

    key: str


@dataclass(frozen=True)
class Closeup:
    title: str
    paragraphs: tuple[str, ...]
    colour: str = STEEL
    art: Art | None = None

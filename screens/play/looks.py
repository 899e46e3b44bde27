"""How things look, as data: a card's face, the targets on a table, and what Inspect shows."""

from dataclasses import dataclass

from screens.art.colours import STEEL
from screens.art.picture import Art


@dataclass(frozen=True)
class Face:
    """Of `tags` and `captions`, a card shows the first that fits whole."""

    name: str
    colour: str = STEEL
    art: Art | None = None
    corner: str = ""  # Top left, after its key: a number or a sign.
    tags: tuple[str, ...] = ()  # Top right.
    captions: tuple[str, ...] = ()  # Under the name.
    text: str = ""  # In the caption's place, on a large card.
    short_name: str = ""  # For when the name has no room.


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

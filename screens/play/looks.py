"""How things look, as data: a card's face, the targets on a table, and what Inspect shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.core.phrase import Argument
from screens.art.colours import STEEL
from screens.art.picture import Art


@dataclass(frozen=True)
class Face:
    names: tuple[str, ...]  # Its name, and then any shorter ones for when that has no room.
    colour: str = STEEL
    art: Art | None = None
    corner: str = ""  # A number or a sign, before the name.
    lines: tuple[str, ...] = ()  # What it does, in a few words each. A table shows them all.
    copies: int = 1

    @property
    def name(self) -> str:
        return self.names[0]


@dataclass(frozen=True)
class Track:
    """Boxes to ring with a pencil or, with none, a line to write on."""

    label: str
    boxes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Prop:
    """Something to print beside the deck: a card, or a sheet if it has tracks."""

    face: Face
    text: str
    tracks: tuple[Track, ...] = ()


@dataclass(frozen=True)
class Paper:
    """What the printed kit needs to know of a game under one rule set."""

    facts: Mapping[str, Argument] = field(default_factory=dict)  # For `kit.ftl`, with the options.
    left_out: frozenset[str] = frozenset()  # The rulings that do not concern this kit.
    # The deck's, by card. In print a face's lines are its kinds, the broadest first.
    faces: Mapping[str, Face] = field(default_factory=dict)
    props: tuple[Prop, ...] = ()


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


def counted(name: str, copies: int) -> str:
    return f"{name} ×{copies}" if copies > 1 else name


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")

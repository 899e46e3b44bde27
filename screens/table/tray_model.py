"""What the tray under the board shows."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from screens.play.log import Entry
from screens.table.board import Cards


class Line(NamedTuple):
    text: str
    ink: str = ""


@dataclass(frozen=True)
class Pick:
    """The target of the question's choice with this index."""

    index: int


@dataclass(frozen=True)
class KeyTarget:
    """The target of something that stands for a key."""

    key: str


@dataclass(frozen=True)
class Button:
    label: str
    target: Hashable
    key: str = ""
    focused: bool = False
    inactive: bool = False
    seat: int | None = None  # It wears that player's colour.

    @property
    def text(self) -> str:
        label = f"{self.key} {self.label}".strip()
        return f"▸{label}◂" if self.focused else f"({label})" if self.inactive else f" {label} "


class Handover(NamedTuple):
    plea: str
    press: str
    seat: int


@dataclass(frozen=True)
class TrayModel:
    names: Sequence[str]
    lines: tuple[Line, ...] = ()
    cards: Cards = ()
    cards_right: Cards = ()
    placeholder: str | None = None  # Of the text box; None if there is no box.
    buttons: tuple[Button, ...] = ()
    detail: Line = Line("")  # noqa: RUF009 (a tuple)
    details: tuple[str, ...] = ()  # All that the detail could say, so that the cards do not jump.
    handover: Handover | None = None
    news: Sequence[Entry] = ()

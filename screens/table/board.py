"""The part of the screen where a game lays out its table."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual.geometry import Size

from rules.core.match import Player
from rules.core.state import View
from screens.table.question import Scene
from screens.widgets.pane import Pane
from seeds.voice import Voice

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Moment(Generic[V]):
    """All that a board may draw. The view is the public one unless its seat's hand is open."""

    view: V
    voice: Voice
    players: tuple[Player, ...]
    scene: Scene | None = None
    frame: int = 0
    spot: Hashable = None


class Board(Pane, Generic[V]):
    """Composes its drawings once, for its number of seats, and updates them in place."""

    def __init__(self, seats: int) -> None:
        super().__init__()
        self.seats = seats

    def draw(self, moment: Moment[V], room: Size) -> None:
        """Hand each drawing what it shows now.

        `room` is the size that the board is about to have. Waiting for it would cost a frame.
        """
        raise NotImplementedError

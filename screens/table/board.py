"""The part of the screen where a game lays out its table."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual.containers import Container

from rules.core.match import Player
from rules.core.state import View
from screens.play.looks import CardTarget, Closeup, SymbolTarget
from screens.play.presenter import presenter_of
from screens.play.question import Scene
from screens.widgets.drawing import Steady
from seeds.voice import Voice

V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class BoardModel(Generic[V]):
    """All that a board may draw. A view is the public one unless its seat's hand is open."""

    view: V  # The scene's, if there is one.
    voice: Voice
    players: tuple[Player, ...]
    scene: Scene | None = None
    progress: float = 1  # Of the scene's animation. At 1 the step is complete.
    asked_on: V | None = None  # The table of the question, even if a scene is still over it.
    target: Hashable = None  # What the focused choice points at, or what is being typed.
    notes: Hashable = None  # The presenter's `board_notes`; None in a replay.
    callers: tuple[int, ...] = ()  # The onlookers who may call the winner now.
    calls: tuple[tuple[int, int], ...] = ()  # Each onlooker who has, and whom they back.

    @property
    def happening(self) -> Any:
        """The scene's subject, whose type is the game's own."""
        return self.scene.subject if self.scene else None


class Board(Container, Steady, Generic[V]):
    """Composes its widgets once, for its number of seats, and updates them in place.

    It is as tall as its `max-height`, less whatever a long question or a large hand needs.
    """

    def __init__(self, seats: int) -> None:
        super().__init__()
        self.seats = seats

    def draw(self, model: BoardModel[V]) -> None:
        raise NotImplementedError

    def closeup(self, model: BoardModel[V], target: Hashable) -> Closeup | None:
        """What Inspect shows of something that a drawing marked."""
        voice, game = model.voice, model.view.rules.game
        match target:
            case CardTarget(card):
                face = presenter_of(game).face(voice, card)
                flavour = getattr(model.view.rules.cards[card], "flavour", None)
                texts = (voice.card_text(card), getattr(flavour, voice.language, ""))
                return Closeup(face.name, texts, face.colour, face.art)
            case SymbolTarget(key):
                text = voice(f"{game}-symbol-{key}-text", **dict(model.view.rules.options))
                return Closeup(voice(f"{game}-symbol-{key}"), (text,))
        return None

"""The part of the screen where a game lays out its table."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual.containers import Container

from rules.core.match import Player
from rules.core.state import View
from screens.play.looks import CardTarget, Closeup, SymbolTarget
from screens.play.presenter import presenter_of
from screens.play.question import Scene
from screens.widgets.hand import HandCard
from seeds.voice import Voice

V = TypeVar("V", bound=View)

Cards = tuple[HandCard, ...]


@dataclass(frozen=True)
class BoardModel(Generic[V]):
    """All that a board may draw. The view is the public one unless its seat's hand is open."""

    view: V
    voice: Voice
    players: tuple[Player, ...]
    scene: Scene | None = None
    progress: float = 1  # Of the scene's animation. At 1 the result is on show.
    target: Hashable = None  # What the focused choice points at.
    notes: Hashable = None  # The presenter's `board_notes`; None in a replay.
    typed: str = ""  # What the text box holds.


class Board(Container, Generic[V]):
    """Composes its drawings once, for its number of seats, and updates them in place.

    Its size depends on the window alone, so nothing on it need move from key to key.
    """

    def __init__(self, seats: int) -> None:
        super().__init__()
        self.seats = seats

    def draw(self, model: BoardModel[V]) -> None:
        raise NotImplementedError

    def scene_cards(self, model: BoardModel[V]) -> tuple[Cards, Cards]:
        """Cards to lay on each side of a scene's words, in the hand's place."""
        return (), ()

    def commentary(self, model: BoardModel[V]) -> str:
        """The words for this instant of an animation."""
        return ""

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

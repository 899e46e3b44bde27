"""The games as pure functions: no screen, files, clock or global randomness."""

from typing import TYPE_CHECKING

from rules.core.errors import IllegalAction, UnreadableAction
from rules.core.registry import Registry

if TYPE_CHECKING:
    from rules.core.game import AnyGame

GAMES: "Registry[AnyGame]" = Registry(
    mma="rules.mma.game:GAME",
    treari="rules.treari.game:GAME",
    duel="rules.duel.game:GAME",
)

__all__ = ["GAMES", "IllegalAction", "UnreadableAction"]

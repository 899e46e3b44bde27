"""The games as pure functions: no screen, files, clock or global randomness."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar, cast

from rules.core.errors import IllegalAction, UnreadableAction
from rules.core.registry import GAMES

if TYPE_CHECKING:
    from rules.core.actions import Action
    from rules.core.game import AnyGame
    from rules.core.state import View

__all__ = ["GAMES", "IllegalAction", "UnreadableAction", "bot_move"]

A = TypeVar("A", bound="Action")


def bot_move(game: "AnyGame | str", level: str, view: "View", legal: Sequence[A], seed: int) -> A:
    """The move of an "easy", "normal", "hard" or "random" bot, from the actor's view and choices.

    The same arguments give the same move on any machine, but a later version may play better.
    """
    from rules.core.bots import choose  # Only now: the menu needs no pydantic.

    game = GAMES[game] if isinstance(game, str) else game
    return cast(A, choose(game, level, view, legal, seed))

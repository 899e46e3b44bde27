"""Everything that players see."""

from typing import Any

from rules import GAMES


class _Parts:
    def __init__(self, target: str) -> None:
        self._target = target

    def __getitem__(self, game: str) -> Any:
        return GAMES.part(game, "screens", self._target)


TABLES, EMBLEMS = _Parts("screen:Screen"), _Parts("emblem:paint")

"""Runs a game that has no table of phases yet."""

from collections import Counter, defaultdict
from typing import Any

from rules.core.game import A, Game, Phase, R, S, V


class UnportedGame(Game[R, S, V, A]):
    def __init__(self) -> None:
        this: Any = self
        plays = dict.fromkeys(this.action_types, this.play)
        typed = dict.fromkeys(this.action_types, this.objection)
        this.phases = defaultdict(lambda: Phase(lambda known: (), plays, typed=typed))

    def make_view(self, *_: Any) -> Any:
        raise NotImplementedError

    why_absent = concede = make_view

    def secrets(self, *_: Any) -> Any:
        return Counter()

    def awards(self, *_: Any) -> Any:
        return ()

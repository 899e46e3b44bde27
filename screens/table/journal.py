"""The public log of a match, worded once as it grows."""

from bisect import bisect_left
from typing import Any

from rules.core.handle import Handle
from seeds.voice import Voice


class Journal:
    def __init__(self, handle: Handle[Any], voice: Voice) -> None:
        self._handle, self._voice = handle, voice
        self.sentences: tuple[str, ...] = ()
        self._moves: list[int] = []  # The move that each sentence tells of.
        self._told = 0
        self.catch_up()

    def catch_up(self) -> None:
        """Follow the match, forwards or back."""
        made = self._handle.moves_made
        del self._moves[bisect_left(self._moves, made) :]
        sentences = list(self.sentences[: len(self._moves)])
        for move in range(self._told, made):
            told = self._voice.narrate(self._handle.events(since=move, until=move + 1))
            sentences += told
            self._moves += [move] * len(told)
        self.sentences, self._told = tuple(sentences), made

    def since(self, move: int) -> tuple[str, ...]:
        return self.sentences[bisect_left(self._moves, move) :]

    def before(self, move: int) -> tuple[str, ...]:
        return self.sentences[: bisect_left(self._moves, move)]

"""Seeded chance that is the same on every Python version, which `random` does not promise."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

DIE_FACES = 6
_WORD = 2**64 - 1
# A position stays under 2**53, so a save survives tools that read JSON numbers as floats.
_POSITION_BYTES = 6
_POSITIONS = (1 << 8 * _POSITION_BYTES) - 1


def derive(*parts: int | str) -> int:
    """A position in the stream of chance, unrelated to that of any other `parts`."""
    digest = blake2b(repr(parts).encode(), digest_size=_POSITION_BYTES).digest()
    return int.from_bytes(digest, "big")


class Chance:
    """A SplitMix64 stream. States hold only its `position`; this walks on from one."""

    __slots__ = ("position",)

    def __init__(self, position: int) -> None:
        self.position = position

    def below(self, limit: int) -> int:
        self.position = (self.position + 1) & _POSITIONS
        bits = (self.position * 0x9E3779B97F4A7C15) & _WORD
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _WORD
        return ((bits ^ (bits >> 31)) * limit) >> 64

    def roll(self) -> int:
        return 1 + self.below(DIE_FACES)

    def seed(self) -> int:
        """For another stream, such as that of an imagined match."""
        return self.below(_POSITIONS + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, things: Iterable[T]) -> tuple[T, ...]:
        pile = list(things)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return tuple(pile)

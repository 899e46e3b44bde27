"""Sentences as data: a catalog key and its arguments, put into words far from the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Who:
    """Reads as the name of the player in a seat."""

    seat: int


@dataclass(frozen=True)
class Named:
    """Reads as the name of a card."""

    card: str


# A tuple reads as a list ("a, b and c"); a bool as `yes` or `no` and None as `none`, to select on.
Argument: TypeAlias = "int | str | bool | Who | Named | Phrase | tuple[Argument, ...] | None"


@dataclass(frozen=True)
class Phrase:
    key: str
    arguments: Mapping[str, Argument]


def say(key: str, /, **arguments: Argument) -> Phrase:
    return Phrase(key, arguments)

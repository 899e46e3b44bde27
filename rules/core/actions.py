"""What a player can ask of a game."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, ParamSpec, TypeVar, cast

from rules.core.model import Model

P = ParamSpec("P")
A = TypeVar("A", bound="Action")


class Action(Model):
    """A move. Each subclass narrows `kind` to a literal, which tells them apart in a save."""

    kind: str


class CallLastLap(Action):
    """The table agrees to stop after this lap. Any game takes it at any time; none lists it."""

    kind: Literal["last-lap"] = "last-lap"


def reused(action: Callable[P, A]) -> Callable[P, A]:
    """A constructor that validates each distinct action once, so that `legal` stays cheap."""
    return cast(Callable[P, A], lru_cache(maxsize=4096)(action))

"""What a player can ask of a game."""

from functools import lru_cache
from typing import Literal

from rules.core.model import Model, Seat

Level = Literal["easy", "normal", "hard", "random"]


class Action(Model):
    """A move. Each subclass narrows `kind` to a literal, which tells them apart in a save."""

    kind: str


class Unlisted(Action):
    """`legal` never has it, though `apply` takes it."""


class TableAction(Unlisted):
    """Something that the people at the table decide. Any game takes it at any time."""


class CallLastLap(TableAction):
    """The table agrees to stop after this lap."""

    kind: Literal["last-lap"] = "last-lap"


class Concede(TableAction):
    kind: Literal["concede"] = "concede"
    seat: Seat


class ChangeSeat(TableAction):
    """A seat goes to a bot, or back to a person. It is a move so that the log tells of it."""

    kind: Literal["change-seat"] = "change-seat"
    seat: Seat
    bot: Level | None


@lru_cache(maxsize=16384)  # By position, not by keyword: playouts take a tenth less.
def made(kind: type[Action], *values: str | int | None) -> Action:
    """An action from its fields in their order, built and validated only once."""
    _, *names = kind.model_fields
    return kind.model_validate(dict(zip(names, values, strict=True)))

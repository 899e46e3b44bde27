"""What a player can ask of a game."""

from typing import Literal

from rules.core.model import Model


class Action(Model):
    """A move. Each subclass narrows `kind` to a literal, which tells them apart in a save."""

    kind: str


class CallLastLap(Action):
    """The table agrees to stop after this lap. Any game takes it at any time; none lists it."""

    kind: Literal["last-lap"] = "last-lap"

"""What a choice points at on the board."""

from dataclasses import dataclass, field

from rules.treari.actions import AnyAction


@dataclass(frozen=True)
class Spot:
    """A combatant or a seat's lives. A click matches a choice by those alone."""

    combatant: int | None = None
    seat: int | None = None
    # The attack is drawn as it would stand after these moves of `mover`.
    moves: tuple[AnyAction, ...] = field(default=(), compare=False)
    mover: int | None = field(default=None, compare=False)

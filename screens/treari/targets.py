"""What a choice points at on Treari's board, and the signs that the board and the words share."""

from dataclasses import dataclass, field

from rules.treari.actions import AnyAction

LIVES, MILITIA, WEAPON, STUNNED, DIES = "♥", "■", "†", "zZ", "✗"
ONLY_AS_TARGET = "◇"


@dataclass(frozen=True)
class Target:
    """A combatant or a seat, with the moves of `mover` that the board previews.

    Those are not compared, so that a click on a combatant finds the choice that points at it.
    """

    combatant: int | None = None
    seat: int | None = None
    moves: tuple[AnyAction, ...] = field(default=(), compare=False)
    planned: tuple[AnyAction, ...] = field(default=(), compare=False)  # Held back, before `moves`.
    mover: int | None = field(default=None, compare=False)

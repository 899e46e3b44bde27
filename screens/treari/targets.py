"""What a choice points at on Treari's board."""

from dataclasses import dataclass, field

from rules.treari.actions import AnyAction


@dataclass(frozen=True)
class Target:
    """A combatant or a seat, with the moves of `mover` whose result the board foretells.

    Those are not compared, so that a click on a combatant finds the choice that points at it.
    """

    combatant: int | None = None
    seat: int | None = None
    moves: tuple[AnyAction, ...] = field(default=(), compare=False)
    mover: int | None = field(default=None, compare=False)

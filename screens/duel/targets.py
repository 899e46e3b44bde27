"""What a question can point at on the board, and what else the presenter tells the board."""

from dataclasses import dataclass

from rules.duel.state import Part, Pieces, Role, View


@dataclass(frozen=True)
class PartTarget:
    seat: int
    part: Part


@dataclass(frozen=True)
class RoleTarget:
    role: Role


@dataclass(frozen=True)
class Facing:
    """No part in particular. Before the attack is made, it says who the rival would be."""

    rival: int | None = None


@dataclass(frozen=True)
class Proposal:
    """The line of roles as it stands, and the role that has the focus."""

    holders: tuple[int | None, ...]
    role: Role | None = None


@dataclass(frozen=True)
class ReadyPieces:
    pieces: Pieces


@dataclass(frozen=True)
class BoardNotes:
    present: View  # A scene's own view may be some moves behind the question under it.
    by_hand: bool

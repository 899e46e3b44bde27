"""What a question can point at on the board, and what else the presenter tells the board."""

from dataclasses import dataclass

from rules.duel.state import Part, Role


@dataclass(frozen=True)
class PartTarget:
    seat: int
    part: Part


@dataclass(frozen=True)
class RoleTarget:
    role: Role


@dataclass(frozen=True)
class Proposal:
    """Who would play each role."""

    holders: tuple[int | None, ...]


@dataclass(frozen=True)
class BoardNotes:
    by_hand: bool = False  # Resolo gets no help with the sum.
    waived: tuple[Role, ...] = ()  # Their players left this reckoning's say to chance.

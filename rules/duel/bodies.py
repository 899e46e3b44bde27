"""Bodies, and what attacks and guards do to them."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple, get_args

from rules.core.model import Seat
from rules.core.values import without

Part = Literal["head", "arms", "legs", "centre", "feet"]
PARTS: tuple[Part, ...] = get_args(Part)

# A blow is void when either duellist died before it could land.
Effect = Literal["hit", "absorbed", "void"]


class Blow(NamedTuple):
    seat: Seat
    target: Seat
    part: Part


@dataclass(frozen=True)
class Body:
    unhit: tuple[Part, ...] = PARTS
    guards: tuple[Part, ...] = ()
    killer: Seat | None = None

    @property
    def alive(self) -> bool:
        return bool(self.unhit)

    @property
    def hits(self) -> tuple[Part, ...]:
        return tuple(part for part in PARTS if part not in self.unhit)

    @property
    def exposed(self) -> tuple[Part, ...]:
        """The parts that are neither hit nor guarded."""
        if not self.guards:
            return self.unhit
        return tuple([part for part in self.unhit if part not in self.guards])

    def guarding(self, part: Part) -> "Body":
        return Body(self.unhit, tuple([p for p in PARTS if p == part or p in self.guards]))


@cache
def another(parts: tuple[Part, ...], used: Part | None) -> tuple[Part, ...]:
    """`parts` but for the one just used, unless no other is left."""
    return without(parts, used) if used in parts and len(parts) > 1 else parts

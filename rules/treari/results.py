"""What an attack comes to, term by term. A forecast and a result have the same shape."""

from dataclasses import dataclass
from typing import Literal

from rules.core.model import CardId, Seat
from rules.treari.state import Halt

Fate = Literal["survives", "loses-militia", "dies"]
Miss = Literal[Halt, "destroyed", "stunned", "no-target"]
Result = Literal["hit", "combat", Miss]


@dataclass(frozen=True)
class Side:
    """One of the two combatants in a combat."""

    combatant: int
    owner: Seat
    card: CardId
    printed: int
    militia: int
    weapons: int
    shots: int  # Net, so it may be negative.
    ability: int
    total: int
    fate: Fate


@dataclass(frozen=True)
class Combat:
    attacker: Side
    defender: Side
    blocked: bool  # Whether the defender is a blocker rather than the target.


@dataclass(frozen=True)
class Clash:
    """What one attacker does. The lives are the rival's, just before it and just after."""

    attacker: int
    card: CardId
    result: Result
    before: int
    after: int
    combat: Combat | None = None


@dataclass(frozen=True)
class Forecast:
    seat: Seat
    rival: Seat
    clashes: tuple[Clash, ...]  # In the order sent.
    before: int
    after: int

    @property
    def lethal(self) -> bool:
        return self.after == 0

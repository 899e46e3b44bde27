"""What happens in Treari. A `combatant` is an id; a `card` beside it is that combatant's own.

A field with `compare=False` only serves the telling, and an older save may lack it.
"""

from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from rules.core.events import Event, Secret, Unlogged
from rules.core.model import CardId, Seat
from rules.core.phrase import Argument, Phrase, Who
from rules.treari.cards import When
from rules.treari.state import Halt

Fate = Literal["survives", "loses-militia", "dies"]
Miss = Literal[Halt, "destroyed", "stunned", "no-target"]
Result = Literal["hit", "combat", Miss]
# What sets an effect off: an ability's moment, a card played from a hand, or an attack that lands.
Trigger = Literal[When, "combat"]


@dataclass(frozen=True)
class Side:
    """One of the two combatants in a combat."""

    combatant: int
    owner: Seat
    card: CardId
    printed: int
    militia: int
    weapons: int
    shots: int  # With all else that lasts for this turn. Net, so it may be negative.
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
    """What an attack comes to, term by term: beforehand, and as its result."""

    seat: Seat
    rival: Seat
    clashes: tuple[Clash, ...]  # In the order sent.
    before: int
    after: int

    @property
    def lethal(self) -> bool:
        return self.after == 0

    @property
    def sides(self) -> list[Side]:
        """Of all its combats."""
        combats = (clash.combat for clash in self.clashes if clash.combat)
        return [side for combat in combats for side in (combat.attacker, combat.defender)]


class Effect(Event):
    """Something that a card does to a player or a combatant."""

    _: KW_ONLY
    cause: CardId | None = field(default=None, compare=False)
    by: Seat | None = field(default=None, compare=False)  # Whose card it is; None for an event.
    source: int | None = field(default=None, compare=False)  # Its combatant, dead or alive.
    trigger: Trigger | None = field(default=None, compare=False)


class TurnBegan(Event):
    opens = "turn"
    seat: Seat
    lap: int


class TurnEnded(Unlogged):
    seat: Seat


class Drew(Secret):
    card: CardId


class Reshuffled(Event):
    cards: int


class EventDrawn(Event):
    """The events that follow it, up to the next draw, are its effects."""

    seat: Seat
    card: CardId


class OmensRose(Event):
    """It opens a fallen player's turn."""

    opens = "turn"
    seat: Seat
    cards: tuple[CardId, ...]


class OmenChosen(Event):
    """If it strikes, its effects follow. If not, it looms for the next of the fallen."""

    seat: Seat
    card: CardId
    strikes: bool


class EventsSkipped(Event):
    """It stands for the end of a very long run of event cards, and for all that they did."""

    count: int
    lives: tuple[int, ...]  # Everyone's, afterwards.


class _OnField(Event):
    seat: Seat  # The combatant's owner.
    card: CardId
    combatant: int


class Deployed(_OnField):
    pass


class _Affected(_OnField, Effect):
    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"itself": self.source == self.combatant}


class Harm(_Affected):
    """It is bad for the combatant, so the table warns its owner."""


class Summoned(_Affected):
    """From the discards."""


class Defected(_Affected):
    to: Seat


class Equipped(_OnField):
    gear: CardId
    strength: int


class Recruited(_Affected):
    militia: CardId


class Scouted(Effect):
    """`seat` is owed a draw, by a hero's ability or, with no combatant, by an event."""

    seat: Seat
    card: CardId
    combatant: int | None
    cards: int


class Stunned(Harm):
    pass


class Strengthened(_Affected):
    strength: int


class Weakened(Harm):
    strength: int


class Died(Harm):
    weapons: tuple[CardId, ...] = field(default=(), compare=False, kw_only=True)  # That it bore.


class Returned(_Affected):
    """It has just died, and goes to its owner's hand instead of the discards."""


class MilitiaFell(Harm):
    """In the combatant's place."""

    militia: CardId
    lone: int | None = None  # The militia's id, if it stood on the field by itself.


class MilitiaWrecked(Harm):
    count: int


class _LivesChanged(Effect):
    seat: Seat
    card: CardId  # The cause.
    before: int
    after: int

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"change": abs(self.after - self.before)}


class Hurt(_LivesChanged):
    pass


class Healed(_LivesChanged):
    giver: Seat | None  # Who played the card; None for an ability or an event.

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"own": self.giver == self.seat}


class Played(Event):
    """An author's action. The events that follow it are its effects."""

    seat: Seat
    card: CardId


class _Aimed(Event):
    """`seat` plays `card` on `target`, which is `owner`'s."""

    seat: Seat
    card: CardId
    owner: Seat
    target: CardId
    combatant: int


class Struck(_Aimed):
    # It is a Punch that takes its player's own combatant out of an attack.
    withdraws: bool = field(default=False, compare=False, kw_only=True)


class Boosted(_Aimed):
    strength: int


class ThreatShielded(_Aimed):
    threat: CardId
    by: Seat | None = field(default=None, compare=False, kw_only=True)  # Who played the threat.

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"own": self.owner == self.seat}


class AttackerShielded(_Aimed):
    rival: Seat | None = field(default=None, compare=False, kw_only=True)  # Who is under attack.

    def arguments(self) -> dict[str, Argument]:
        own, rescue = self.owner == self.seat, self.rival not in (None, self.seat)
        return super().arguments() | {"own": own, "rescue": rescue}


class Declared(Event):
    opens = "fight"
    seat: Seat
    rival: Seat


class Sent(_OnField):
    rival: Seat
    target: CardId | None


class Launched(Unlogged):
    seat: Seat


class Blocked(_OnField):
    attacker: CardId
    third_player: bool
    rival: Seat | None = field(default=None, compare=False, kw_only=True)  # Who is under attack.


class PressedOn(_OnField):
    pass


class CalledOff(_OnField):
    pass


class Passed(Unlogged):
    seat: Seat


class Hit(_LivesChanged):
    pass


class Fought(Event):
    attacker: CardId
    attack: int
    defender: CardId
    defence: int
    seat: Seat | None = field(default=None, compare=False, kw_only=True)  # The attacker's,
    owner: Seat | None = field(default=None, compare=False, kw_only=True)  # and the other's.
    combat: Combat | None = field(default=None, compare=False, kw_only=True)

    def arguments(self) -> dict[str, Argument]:
        return {name: value for name, value in super().arguments().items() if name != "combat"}


class AttackEnded(Event):
    """It follows the hits, combats and deaths that it sums up."""

    result: Forecast

    def arguments(self) -> dict[str, Argument]:
        return {"seat": Who(self.result.seat), "rival": Who(self.result.rival)}

    def phrase(self, game: str) -> Phrase | None:
        landed = any(clash.result in ("hit", "combat") for clash in self.result.clashes)
        return None if landed else super().phrase(game)


class Eliminated(Event):
    seat: Seat
    by: Seat
    hand: tuple[CardId, ...]


class Withdrew(Event):
    """The cards of a player who concedes go to the discards."""

    seat: Seat
    hand: tuple[CardId, ...]

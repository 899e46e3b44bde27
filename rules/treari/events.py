"""What happens in Treari. A `combatant` is an id; a `card` beside it is that combatant's own."""

from dataclasses import dataclass

from rules.core.events import Event, Secret
from rules.core.model import CardId, Seat
from rules.core.phrase import Argument, Phrase
from rules.core.values import reused
from rules.treari.results import Forecast


class _Unlogged(Event):
    def phrase(self, game: str) -> Phrase | None:
        return None


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: Seat
    lap: int


@dataclass(frozen=True)
class TurnEnded(_Unlogged):
    seat: Seat


@dataclass(frozen=True)
class Drew(Secret):
    card: CardId


@dataclass(frozen=True)
class Reshuffled(Event):
    cards: int


@dataclass(frozen=True)
class EventDrawn(Event):
    """The events that follow it, up to the next draw, are its effects."""

    seat: Seat
    card: CardId


@dataclass(frozen=True)
class _OnField(Event):
    seat: Seat  # The combatant's owner.
    card: CardId
    combatant: int


@dataclass(frozen=True)
class Deployed(_OnField):
    pass


@dataclass(frozen=True)
class Summoned(_OnField):
    """By a heroic call."""


@dataclass(frozen=True)
class Defected(_OnField):
    to: Seat


@dataclass(frozen=True)
class Equipped(_OnField):
    gear: CardId
    strength: int


@dataclass(frozen=True)
class Recruited(_OnField):
    militia: CardId


@dataclass(frozen=True)
class Scouted(_OnField):
    """Its owner is about to draw for its ability."""

    cards: int


@dataclass(frozen=True)
class Stunned(_OnField):
    pass


@dataclass(frozen=True)
class Weakened(_OnField):
    strength: int


@dataclass(frozen=True)
class Died(_OnField):
    pass


@dataclass(frozen=True)
class MilitiaFell(_OnField):
    """In the combatant's place."""

    militia: CardId


@dataclass(frozen=True)
class MilitiaWrecked(_OnField):
    """By a magnetic storm."""

    count: int


@dataclass(frozen=True)
class _LivesChanged(Event):
    seat: Seat
    card: CardId  # The cause.
    before: int
    after: int

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"change": abs(self.after - self.before)}


@dataclass(frozen=True)
class Hurt(_LivesChanged):
    pass


@dataclass(frozen=True)
class Healed(_LivesChanged):
    giver: Seat | None  # Who played the card; None for an ability or an event.

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"own": self.giver == self.seat}


@dataclass(frozen=True)
class _Aimed(Event):
    """`seat` plays `card` on `target`, which is `owner`'s."""

    seat: Seat
    card: CardId
    owner: Seat
    target: CardId
    combatant: int


@dataclass(frozen=True)
class Struck(_Aimed):
    pass


@dataclass(frozen=True)
class Boosted(_Aimed):
    strength: int


@dataclass(frozen=True)
class ThreatShielded(_Aimed):
    threat: CardId


@dataclass(frozen=True)
class AttackerShielded(_Aimed):
    pass


@dataclass(frozen=True)
class Declared(Event):
    seat: Seat
    rival: Seat


@dataclass(frozen=True)
class Sent(_OnField):
    rival: Seat
    target: CardId | None


@dataclass(frozen=True)
class Launched(_Unlogged):
    seat: Seat


@dataclass(frozen=True)
class Blocked(_OnField):
    attacker: CardId
    third_player: bool


@dataclass(frozen=True)
class PressedOn(_OnField):
    pass


@dataclass(frozen=True)
class CalledOff(_OnField):
    pass


@dataclass(frozen=True)
class Passed(_Unlogged):
    seat: Seat


@dataclass(frozen=True)
class Hit(_LivesChanged):
    pass


@dataclass(frozen=True)
class Fought(Event):
    attacker: CardId
    attack: int
    defender: CardId
    defence: int


@dataclass(frozen=True)
class AttackEnded(Event):
    """It follows the hits, combats and deaths that it sums up."""

    result: Forecast

    def phrase(self, game: str) -> Phrase | None:
        landed = any(clash.result in ("hit", "combat") for clash in self.result.clashes)
        return None if landed else super().phrase(game)


@dataclass(frozen=True)
class Eliminated(Event):
    seat: Seat
    by: Seat
    hand: tuple[CardId, ...]


# The commonest events take few values.
turn_began, turn_ended, drew = reused(TurnBegan), reused(TurnEnded), reused(Drew)
declared, launched, passed = reused(Declared), reused(Launched), reused(Passed)
hit, event_drawn, fought = reused(Hit), reused(EventDrawn), reused(Fought)
deployed, died = reused(Deployed), reused(Died)

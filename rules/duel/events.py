"""What happens in a duel. All of it is public; where a speaker is None, chance spoke."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.core.model import Seat
from rules.core.phrase import Argument, Phrase
from rules.core.values import reused
from rules.duel.arithmetic import Calculation, Numbers, Operation
from rules.duel.bodies import Body, Effect
from rules.duel.state import Role
from rules.duel.words import PartEvent, term


@dataclass(frozen=True)
class Attacked(PartEvent):
    seat: Seat
    target: Seat


@dataclass(frozen=True)
class Defended(PartEvent):
    seat: Seat


@dataclass(frozen=True)
class Countered(PartEvent):
    seat: Seat
    target: Seat


@dataclass(frozen=True)
class TookRole(Event):
    seat: Seat
    role: Role

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"role": term(self.role)}


@dataclass(frozen=True)
class StoodAside(Event):
    seat: Seat

    def phrase(self, game: str) -> Phrase | None:
        return None


@dataclass(frozen=True)
class LeftToChance(Event):
    seat: Seat
    role: Role


@dataclass(frozen=True)
class Whispered(Event):
    """Alma fría has chosen the numbers, which nobody sees yet."""

    seat: Seat


@dataclass(frozen=True)
class Posed(Event):
    """Enigma speaks, and the numbers are shown."""

    alma_fria: Seat | None
    numbers: Numbers
    enigma: Seat | None
    operation: Operation

    def arguments(self) -> dict[str, Argument]:
        first, second = self.numbers
        worded = {"first": first, "second": second}
        return super().arguments() | worded | {"operation": term(self.operation)}


@dataclass(frozen=True)
class SidesTossed(Event):
    even: Seat


@dataclass(frozen=True)
class Reckoned(Event):
    resolo: Seat | None
    calculation: Calculation
    gainer: Seat  # Of the extra turn.

    def arguments(self) -> dict[str, Argument]:
        worded = {"calculation": self.calculation.phrase(), "parity": term(self.calculation.parity)}
        return super().arguments() | worded


@dataclass(frozen=True)
class AttackedAgain(PartEvent):
    """The extra turn's attack."""

    seat: Seat
    target: Seat


@dataclass(frozen=True)
class Guarded(PartEvent):
    seat: Seat


@dataclass(frozen=True)
class Landed(PartEvent):
    seat: Seat
    target: Seat
    effect: Effect
    body: Body  # The target's, afterwards.

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"left": len(self.body.unhit)}


@dataclass(frozen=True)
class Died(Event):
    seat: Seat
    killer: Seat


# The commonest events take few values.
attacked, defended, countered = reused(Attacked), reused(Defended), reused(Countered)
attacked_again, guarded = reused(AttackedAgain), reused(Guarded)

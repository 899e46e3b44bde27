"""What happens in a duel. All of it is public; where a speaker is None, chance spoke."""

from dataclasses import field
from typing import Literal

from rules.core.events import Event, Unlogged
from rules.core.model import Seat
from rules.core.phrase import Argument, Phrase
from rules.duel.state import Body, Calculation, Numbers, Operation, Parity, Part, Role, term, the

# A blow is void if its striker died, or its part was hit, before it could land.
Effect = Literal["hit", "absorbed", "void"]


class _PartEvent(Event):
    """An event whose sentence names a part."""

    part: Part

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"part": the(self.part)}


class Attacked(_PartEvent):
    opens = "turn"
    seat: Seat
    target: Seat


class Defended(_PartEvent):
    seat: Seat
    # Only for the sentence. An older save lacks it, and must still equal its replay.
    attacker: Seat | None = field(default=None, compare=False)


class Countered(_PartEvent):
    seat: Seat
    target: Seat


class Unanswered(_PartEvent):
    """The rival can neither defend nor strike back."""

    seat: Seat


class CounterDefended(_PartEvent):
    seat: Seat
    rival: Seat


class PressedOn(_PartEvent):
    seat: Seat
    target: Seat


class TookRole(Event):
    seat: Seat
    role: Role

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"role": term(self.role)}


class StoodAside(Unlogged):
    seat: Seat


class LeftToChance(Event):
    seat: Seat
    role: Role
    moot: bool = field(default=False, compare=False)  # Two votes agreed already. Only for the log.

    def phrase(self, game: str) -> Phrase | None:
        return None if self.moot else super().phrase(game)


class Whispered(Event):
    """Alma fría has chosen the numbers, which nobody sees yet."""

    seat: Seat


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


class SidesTossed(Event):
    even: Seat


class Reckoned(Event):
    resolo: Seat | None
    calculation: Calculation
    gainer: Seat  # Of the extra turn.
    by_vote: bool = False  # The result is only one vote, and `Voted` follows.
    moot: bool = field(default=False, compare=False)  # The other two agreed. Only for the log.

    def phrase(self, game: str) -> Phrase | None:
        return None if self.moot else super().phrase(game)

    def arguments(self) -> dict[str, Argument]:
        worded = {"calculation": self.calculation.phrase(), "parity": term(self.calculation.parity)}
        return super().arguments() | worded


class Voted(Event):
    votes: tuple[Parity, Parity, Parity]  # Of each role, in order.
    favourite: Seat
    die: int
    gainer: Seat

    def arguments(self) -> dict[str, Argument]:
        first, sign, result = self.votes
        return super().arguments() | {
            "agreed": first == sign,
            "parity": term(first if first == sign else result),
            "upset": self.gainer != self.favourite,
        }


class AttackedAgain(_PartEvent):
    """The extra turn's attack."""

    seat: Seat
    target: Seat


class Guarded(_PartEvent):
    seat: Seat
    spared: Seat | None = field(default=None, compare=False)  # Only for the sentence, too.


class Healed(_PartEvent):
    seat: Seat


class Landed(_PartEvent):
    seat: Seat
    target: Seat
    effect: Effect
    body: Body  # The target's, afterwards.
    pierced: bool = False  # It hit through a guard.

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {
            "left": len(self.body.unhit),
            "whole": self.part in self.body.unhit,
        }


class Died(Event):
    seat: Seat
    killer: Seat


class BoutWon(Event):
    seat: Seat
    wins: int
    losses: int
    last: bool  # It wins the match. After any other, both bodies are whole again.


class CalledOff(Event):
    """A duellist has conceded, so nothing lands."""

    attacker: Seat
    rival: Seat

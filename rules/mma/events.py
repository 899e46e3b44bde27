"""What can happen in a match of MMA."""

from dataclasses import dataclass, field
from typing import Literal

from rules.core.events import Event, Secret
from rules.core.model import CardId, Seat
from rules.core.phrase import Argument, Named, Phrase, Who, say
from rules.mma.cards import Style, What, When, style_word
from rules.mma.state import Cards, Position

Finish = Literal["points", "ko", "submission", "retirement", "exhaustion", "doping", "draw"]
# A "harmless" win is a roll won with no attack in the triad. It counts as one by defence.
Victory = Literal["roll", "defence", "harmless"]
Effect = Literal[
    "scores",
    "matched",  # An attack that met one of equal or greater power.
    "stopped",  # An attack that met a defence or an escape which came off.
    "comes-off",
    "fails",
    "unplayed",  # The round had ended at an earlier pair.
]
Modifier = Literal[
    "attacks",
    "position",
    "strength",
    "double-fuel",
    "comeback",
    "specialist",
    "fresh-injuries",
    "old-injuries",
    "technique",  # An ability of the term's card.
]


class Specialised(Event):
    seat: Seat
    style: Style

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"style": style_word(self.style)}


class TurnBegan(Event):
    opens = "turn"
    seat: Seat
    lap: int


class Drew(Event):
    seat: Seat
    count: int


class Received(Secret):
    """The faces of the cards just drawn."""

    cards: Cards


class TookFromBasket(Event):
    seat: Seat
    card: CardId


class Reshuffled(Event):
    pass


class Discarded(Event):
    seat: Seat
    card: CardId


class Healed(Event):
    seat: Seat
    card: CardId
    physio: CardId | None
    healed: int


class BulkRolled(Event):
    seat: Seat
    cards: Cards
    die: int
    bonus: int
    neutral: int
    healed: bool
    card_lost: bool


class MoraleTraded(Event):
    seat: Seat
    cards: Cards
    gain: int


class Challenged(Event):
    seat: Seat
    rival: Seat
    stake: int
    rival_stake: int


class Accepted(Event):
    opens = "fight"
    seat: Seat
    challenger: Seat | None = field(default=None, compare=False)  # An older save lacks it.


class Refused(Event):
    seat: Seat
    challenger: Seat
    gain: int


class Committed(Event):
    seat: Seat
    round: int


@dataclass(frozen=True)
class Played:
    card: CardId
    power: int | None  # None unless it is an attack.
    effect: Effect


@dataclass(frozen=True)
class Term:
    modifier: Modifier
    amount: int
    card: CardId | None = None


@dataclass(frozen=True)
class Side:
    """One fighter's half of a round. After a defence there are no terms and no dice."""

    seat: Seat
    fuel: Cards
    triad: tuple[Played, ...]
    terms: tuple[Term, ...]
    dice: tuple[int, ...]  # In the order rolled.
    counted: int = 1  # How many of the last dice count. Any before them were ties.

    @property
    def final_dice(self) -> tuple[int, ...]:
        return self.dice[-self.counted :]

    @property
    def total(self) -> int:
        return sum(self.final_dice) + sum(term.amount for term in self.terms)


class RoundFought(Event):
    round: int
    position: Position
    holder: Seat | None
    sides: tuple[Side, Side]  # The challenger's first.
    winner: Seat
    loser: Seat
    victory: Victory
    margin: int
    injuries: int

    def side(self, seat: int) -> Side:
        return self.sides[0] if seat == self.sides[0].seat else self.sides[1]

    def arguments(self) -> dict[str, Argument]:
        first, second = map(_shown, self.sides)
        return {
            "round": self.round,
            "first": first,
            "second": second,
            "winner": Who(self.winner),
            "loser": Who(self.loser),
            "victory": self.victory,
            "high": self.side(self.winner).total,
            "low": self.side(self.loser).total,
        }


def _shown(side: Side) -> Phrase:
    return say(
        "mma-event-side",
        seat=Who(side.seat),
        fuel=tuple(map(Named, side.fuel)),
        triad=tuple(Named(played.card) for played in side.triad),
        fuel_count=len(side.fuel),
        triad_count=len(side.triad),
    )


class Injured(Event):
    """By the round just fought."""

    seat: Seat
    rival: Seat
    margin: int
    injuries: int
    total: int  # With those that the fighter already had.


class TechniqueActed(Event):
    """An ability of `by`'s `card` reaches `seat`, after the round that set it off.

    A bonus was in that round's roll if the card scored, and is for the next one otherwise.
    """

    seat: Seat
    card: CardId
    by: Seat
    when: When
    what: What
    amount: int


class Retired(Event):
    seat: Seat


class Exhausted(Event):
    seat: Seat


class FightEnded(Event):
    finish: Finish
    winner: Seat | None  # None, like the loser, in a draw.
    loser: Seat | None
    gain: int
    loss: int


class FuelReturned(Event):
    seat: Seat
    cards: Cards


class Eliminated(Event):
    seat: Seat
    cause: Literal["brutal", "knockouts"]


class Took(Event):
    seat: Seat
    card: CardId
    owner: Seat


class Kept(Event):
    seat: Seat
    cards: Cards


class Forfeited(Event):
    """The last card of a beaten triad goes to the basket, or a defence that is spent."""

    seat: Seat
    card: CardId


class PositionChosen(Event):
    seat: Seat
    position: Position


class DopingTested(Event):
    seat: Seat
    rival: Seat
    count: int
    in_fight: bool
    caught: bool
    cost: int  # To the accuser.


class HandShown(Event):
    seat: Seat
    cards: Cards

"""A match of MMA: the public table, the whole truth, and what one seat knows."""

from dataclasses import dataclass
from typing import Literal

from rules.core import state as core
from rules.core.model import CardId, Seat
from rules.core.values import evolve, replaced
from rules.mma.cards import Style
from rules.mma.ruleset import Rules

Cards = tuple[CardId, ...]
PhaseName = Literal[
    "speciality",
    "draw",
    "turn",
    "answer",
    "commit",
    "spoils",  # A round's winner takes a card.
    "keep",  # Its loser keeps some of the rest.
    "position",
    "penalty",  # Each rival takes one of a caught cheat's cards.
    "shed",  # After a failed test, hands come down to the limit.
    "over",
]
Position = Literal["distance", "clinch", "guard", "side-control", "mount"]
Pile = Literal["deck", "basket"]
Once = Literal["discard", "bulk", "test", Pile]


@dataclass(frozen=True, kw_only=True)
class Fighter:
    prestige: int
    speciality: Style | None = None
    injuries: int = 0
    knockouts: int = 0  # Suffered.
    out: bool = False
    cowed: Seat | None = None  # Who refused or lost when challenged on this fighter's last turn.


@dataclass(frozen=True, kw_only=True)
class Corner:
    """One fighter's side of a fight."""

    seat: Seat
    stake: int
    cards_at_start: int
    came_injured: bool
    rounds_won: int = 0
    fresh_injuries: int = 0
    burnt_strength: bool = False
    tested: bool = False  # Has demanded this fight's test.
    set_aside: Cards = ()  # Fuel that has served its round, where `fuel_burns` is off.


@dataclass(frozen=True, kw_only=True)
class Fight:
    """It stands from the challenge until the last spoils are shared."""

    challenger: Corner
    challenged: Corner
    round: int = 1
    position: Position = "distance"
    holder: Seat | None = None  # The last round's winner, who picks the position.
    margin: int = 0  # Of that win.
    keeps: int = 0  # Cards that its loser may still keep.
    decided: bool = False
    scores: bool = True  # Not for a repeated challenge, where `repeat_fights_score` is off.

    @property
    def corners(self) -> tuple[Corner, Corner]:
        return self.challenger, self.challenged

    @property
    def seats(self) -> tuple[int, int]:
        return self.challenger.seat, self.challenged.seat

    def corner(self, seat: int) -> Corner:
        return self.challenger if seat == self.challenger.seat else self.challenged

    def rival(self, seat: int) -> Corner:
        return self.challenged if seat == self.challenger.seat else self.challenger

    def with_corner(self, corner: Corner) -> "Fight":
        if corner.seat == self.challenger.seat:
            return evolve(self, challenger=corner)
        return evolve(self, challenged=corner)


@dataclass(frozen=True)
class Plan:
    """What a fighter has picked for a round. The cards stay in the hand until the reveal."""

    fuel: Cards = ()
    triad: Cards = ()


NO_PLAN = Plan()


@dataclass(frozen=True, kw_only=True)
class Table(core.Table):
    rules: Rules
    phase: PhaseName
    turn: Seat  # Whose turn it is.
    fighters: tuple[Fighter, ...]
    used: tuple[Once, ...] = ()  # In this turn or, in a fight, before committing this round.
    discard_promised: bool = False  # This turn's discard must stay on top of the basket.
    fought: tuple[tuple[Seat, Seat], ...] = ()  # This lap's fights, the challenger first.
    fight: Fight | None = None
    cheat: Seat | None = None  # While their hand is being picked over.
    face_up: Cards = ()  # A beaten triad or a cheat's hand, to choose from.
    known: tuple[Cards, ...]  # The cards that everyone has seen stay in each hand.

    @property
    def me(self) -> int:
        """The actor, for rules that only run while there is one."""
        assert self.actor is not None
        return self.actor

    @property
    def bout(self) -> Fight:
        """The fight, for rules that only run while there is one."""
        assert self.fight is not None
        return self.fight

    @property
    def set_aside(self) -> Cards:
        """The fuel that will go back to the fighters' hands."""
        fight = self.fight
        return fight.challenger.set_aside + fight.challenged.set_aside if fight else ()

    def rivals(self, seat: int) -> list[int]:
        """The other fighters who are still in the game."""
        return [other for other, it in enumerate(self.fighters) if other != seat and not it.out]


@dataclass(frozen=True, kw_only=True)
class State(Table, core.State):
    hands: tuple[Cards, ...]
    plans: tuple[Plan, ...]
    deck: Cards  # The top card first.
    basket: Cards  # The top card first.

    # What the actor knows, under the names that a view gives it, so that one check serves both.
    @property
    def hand(self) -> Cards:
        assert self.actor is not None
        return self.hands[self.actor]

    @property
    def plan(self) -> Plan:
        assert self.actor is not None
        return self.plans[self.actor]

    @property
    def deck_size(self) -> int:
        return len(self.deck)

    @property
    def basket_size(self) -> int:
        return len(self.basket)


@dataclass(frozen=True, kw_only=True)
class View(Table, core.View):
    hand: Cards
    plan: Plan
    basket_top: CardId | None
    # An attentive player could count these. Screens must not print them.
    hand_sizes: tuple[int, ...]
    deck_size: int
    basket_size: int


Known = State | View  # Only what the actor knows is read from it.


def with_fighter(state: State, seat: int, fighter: Fighter) -> State:
    return evolve(state, fighters=replaced(state.fighters, seat, fighter))


def among(cards: Cards, wanted: frozenset[str]) -> Cards:
    return tuple(filter(wanted.__contains__, cards))

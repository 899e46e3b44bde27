"""A match of MMA: the public table, the whole truth, and what one seat knows."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rules.core import state as core
from rules.core.model import BySeat, CardId, InOrder, Seat
from rules.core.values import evolve, replaced
from rules.mma.cards import Style
from rules.mma.ruleset import Rules

Cards = tuple[CardId, ...]
PhaseName = Literal[
    "speciality",  # Each fighter chooses a style.
    "draw",  # A turn opens with a draw.
    "turn",  # The rest of the turn.
    "answer",  # The challenged fighter accepts or refuses.
    "commit",  # Each of the two plans a round in secret.
    "spoils",  # A round's winner takes a card.
    "keep",  # Its loser keeps some of the rest.
    "position",  # Its winner chooses where the next is fought.
    "penalty",  # Each rival takes one of a caught cheat's cards.
    "shed",  # After a failed test, hands come down to the limit.
    "over",  # The match has ended.
]
Position = Literal["distance", "clinch", "guard", "side-control", "mount"]
Pile = Literal["deck", "basket"]
Once = Literal["discard", "bulk", "test", Pile]
UNANSWERED = ("speciality", "answer")  # The phases in which a challenge waits for its answer.


@dataclass(frozen=True, kw_only=True)
class Fighter:
    """A player's career."""

    prestige: int  # The score.
    speciality: Style | None = None  # None until it is chosen.
    injuries: int = 0  # Not yet healed.
    knockouts: int = 0  # Suffered.
    out: bool = False  # Of the match.
    cowed: Seat | None = None  # Who refused or lost when challenged on this fighter's last turn.


@dataclass(frozen=True)
class Bonus:
    """What a technique of the last round does to a fighter's next roll."""

    card: CardId  # The technique, which may be the rival's.
    amount: int  # Negative if it weakens.


@dataclass(frozen=True, kw_only=True)
class Corner:
    """One fighter's side of a fight."""

    seat: Seat  # Whose corner it is.
    stake: int  # The prestige that this fighter stands to lose.
    cards_at_start: int  # In their hand, when the fight began.
    came_injured: bool  # Began the fight with an injury.
    rounds_won: int = 0  # In this fight.
    fresh_injuries: int = 0  # Suffered in this fight.
    burnt_strength: bool = False  # Has used strength as fuel in this fight.
    tested: bool = False  # Has demanded this fight's test.
    set_aside: Cards = ()  # Fuel that has served its round, where `fuel_burns` is off.
    bonuses: tuple[Bonus, ...] = ()  # For the coming round.


@dataclass(frozen=True, kw_only=True)
class Fight:
    """It stands from the challenge until the last spoils are shared."""

    challenger: Corner  # Whose turn it is.
    challenged: Corner  # Their rival.
    round: int = 1  # From 1.
    position: Position = "distance"  # Where this round is fought.
    holder: Seat | None = None  # The last round's winner, who picks the position.
    margin: int = 0  # Of that win.
    keeps: int = 0  # Cards that its loser may still keep.
    decided: bool = False  # It has a winner, and only the spoils are left.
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

    fuel: Cards = ()  # Stamina, strength or morale.
    triad: Annotated[Cards, InOrder(3)] = ()  # The techniques, in the order that they will meet.


NO_PLAN = Plan()


@dataclass(frozen=True, kw_only=True)
class Table(core.Table):
    rules: Rules
    phase: PhaseName
    turn: Seat  # Whose turn it is.
    fighters: BySeat[Fighter]  # Everyone, those who are out included.
    used: tuple[Once, ...] = ()  # What can be done once and has been, in this turn or round.
    discard_promised: bool = False  # This turn's discard must stay on top of the basket.
    fought: tuple[tuple[Seat, Seat], ...] = ()  # This lap's fights, the challenger first.
    fight: Fight | None = None  # The one under way.
    cheat: Seat | None = None  # While their hand is being picked over.
    face_up: Cards = ()  # A beaten triad or a cheat's hand, to choose from.
    known: BySeat[Cards]  # The cards that everyone has seen stay in each hand.

    @property
    def under_way(self) -> Fight:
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
        return self.hands[self.me]

    @property
    def plan(self) -> Plan:
        return self.plans[self.me]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def deck_size(self) -> int:
        return len(self.deck)

    @property
    def basket_size(self) -> int:
        return len(self.basket)


@dataclass(frozen=True, kw_only=True)
class View(Table, core.View):
    hand: Cards  # This seat's own, with the cards of its plan.
    plan: Plan  # This seat's own, for the round under way.
    basket_top: CardId | None  # The one card of the basket that shows.
    # An attentive player could count these. Screens must not print them.
    hand_sizes: BySeat[int]  # How many cards each holds.
    deck_size: int  # Cards left to draw.
    basket_size: int  # Cards in the basket.


Known = State | View  # Only what the actor knows is read from it.


def with_fighter(state: State, seat: int, fighter: Fighter) -> State:
    return evolve(state, fighters=replaced(state.fighters, seat, fighter))


def with_corner(state: State, corner: Corner) -> State:
    return evolve(state, fight=state.under_way.with_corner(corner))


def among(cards: Cards, wanted: frozenset[str]) -> Cards:
    return tuple(filter(wanted.__contains__, cards))

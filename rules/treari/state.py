"""The public table, and the state and the views that stand on it."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, TypeVar

from rules.core import state as core
from rules.core.model import BySeat, CardId, Id, OfKind, Seat
from rules.core.values import projection
from rules.treari.cards import EVENT_KINDS
from rules.treari.ruleset import Rules

PhaseName = Literal[
    "main",  # The turn's player plays cards, declares an attack or ends the turn.
    "aim",  # They aim the ability of the hero that has just arrived.
    "send",  # They send attackers one by one, and launch the attack.
    "answer",  # Each seat of `to_ask` may answer the attack.
    "call-off",  # Somebody has blocked: the attacker fights or calls it off.
    "shield",  # Each seat of `to_ask` may Shield the `threat`.
    "omen",  # The turn is a fallen player's, who chooses between the `omens`.
]
Halt = Literal["shielded", "called-off"]
Fielded = Annotated[CardId, OfKind(("hero", "militia"))]
Harmful = Annotated[CardId, OfKind(("bolt", "punch", "shot"))]
Omen = Annotated[CardId, OfKind(EVENT_KINDS)]


@dataclass(frozen=True)
class Combatant:
    """A hero on the field, or a militia that fights alone."""

    id: Id  # Its own for as long as it is on the field, and never used again.
    owner: Seat  # Whom it fights for.
    card: Fielded  # What it is.
    militia: tuple[Annotated[CardId, OfKind(("militia",))], ...] = ()  # Attached to it.
    weapons: tuple[Annotated[CardId, OfKind(("weapon",))], ...] = ()  # Attached to it.
    boost: int = 0  # Strength that it has gained for this turn.
    wounds: int = 0  # Strength that it has lost for this turn.
    stunned: bool = False  # It can neither attack nor block.
    waiting: bool = False  # It arrived in this turn, under rules that keep it from attacking.
    came_back: bool = False  # It has gone back to the hand once, so its next death is final.

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.weapons, *self.militia, self.card)


@dataclass(frozen=True)
class Charge:
    """One attacker's part in an attack. The combatants that it names may have died since."""

    attacker: Id  # Who was sent.
    card: Fielded  # The attacker's.
    target: Id | None  # None is the rival's lives.
    blocker: Id | None = None  # Who has stepped in its way.
    halted: Halt | None = None  # Why it will not fight.


@dataclass(frozen=True)
class Attack:
    """It stands from its declaration until its last combat."""

    rival: Seat  # Who is attacked.
    charges: tuple[Charge, ...] = ()  # In the order sent.
    challenged: Id | None = None  # The attacker that may be called off now.


@dataclass(frozen=True)
class Threat:
    """A Bolt, a Punch or a −1 Shot in the air. Its card is already in the discards."""

    seat: Seat  # Who played it.
    card: Harmful  # What they played.
    target: Id  # Whom it will strike.


@dataclass(frozen=True)
class Comeback:
    """A hero that everyone has seen go back to a hand, where it still is."""

    seat: Seat  # Whose hand.
    card: Fielded  # The hero.


@dataclass(frozen=True, kw_only=True)
class Table(core.Table):
    rules: Rules
    turn: Seat  # Whose turn it is.
    phase: PhaseName
    lives: BySeat[int]  # Whoever has none is out.
    combatants: tuple[Combatant, ...]  # Everyone's, the longest on the field first.
    next_id: int  # The next combatant's.
    discards: tuple[CardId, ...]  # The top card is the last.
    deployed: int  # Combatants fielded this turn.
    attacked: bool  # Whether this turn's attack is spent.
    attack: Attack | None  # The one under way.
    threat: Threat | None  # A card that can still be Shielded.
    to_ask: tuple[Seat, ...]  # Who has yet to pass, in order, the actor first.
    returned: tuple[Id, ...] = ()  # Back from the discards this turn, so dying sets nothing off.
    fallen: tuple[Seat, ...] = ()  # Who are out and still choose. One who concedes has left.
    omens: tuple[Omen, ...] = ()  # Two events to choose between, or the one that looms.
    comebacks: tuple[Comeback, ...] = ()  # They are fielded before any other copy.
    played: int = 0  # Actions and weapons with abilities, by anyone in this turn.

    @property
    def under_way(self) -> Attack:
        """The attack, for rules that only run while there is one."""
        assert self.attack is not None
        return self.attack


@dataclass(frozen=True, kw_only=True)
class State(Table, core.State):
    hands: tuple[tuple[CardId, ...], ...]
    deck: tuple[CardId, ...]  # The top card is the last.

    @property
    def hand(self) -> tuple[CardId, ...]:
        return self.hands[self.me]


@dataclass(frozen=True, kw_only=True)
class View(Table, core.View):
    hand: tuple[CardId, ...]  # This seat's own.
    hand_sizes: BySeat[int]  # How many cards each holds.
    deck_size: int  # Cards left to draw.


# Rules that touch no secret take any table, so a preview runs the very code of the result.
AnyTable = TypeVar("AnyTable", bound=Table)
Known: TypeAlias = State | View  # The table, with the actor's hand.

as_table = projection(Table, Table)


def most_fielded(table: Table) -> int:
    """How many combatants the turn's player may field in this turn."""
    options = table.rules.options
    if table.lap == 1 and table.turn == table.seats - 1:
        return options.combatants_per_turn + options.last_seat_fields
    return options.combatants_per_turn


def charge_of(table: Table, attacker: int | None) -> Charge:
    """Of a combatant that is known to have been sent."""
    for charge in table.under_way.charges:
        if charge.attacker == attacker:
            return charge
    raise LookupError(attacker)


def engaged(table: Table) -> list[int | None]:
    """The ids of all who are in the attack under way, if there is one."""
    ids: list[int | None] = []
    for charge in table.attack.charges if table.attack else ():
        ids += charge.attacker, charge.target, charge.blocker
    return ids

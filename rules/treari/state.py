"""The public table, and the state and the views that stand on it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar

from rules.core import state as core
from rules.core.model import CardId, Seat
from rules.core.values import projection
from rules.treari.ruleset import Rules

PhaseName = Literal[
    "main",  # The turn's player plays cards, declares an attack or ends the turn.
    "stun",  # They aim the ability of the hero that has just arrived, be it a stun or not.
    "send",  # They send attackers one by one, and launch the attack.
    "answer",  # Each seat of `to_ask` may answer the attack.
    "call-off",  # Somebody has blocked: the attacker fights or calls it off.
    "shield",  # Each seat of `to_ask` may Shield the `threat`.
]
Halt = Literal["shielded", "called-off"]


@dataclass(frozen=True)
class Combatant:
    id: int  # Its own for as long as it is on the field, and never used again.
    owner: Seat
    card: CardId
    militia: tuple[CardId, ...] = ()
    weapons: tuple[CardId, ...] = ()
    boost: int = 0  # Strength that this turn's Shots give it,
    wounds: int = 0  # and that they take.
    stunned: bool = False
    waiting: bool = False  # It arrived in this turn, under rules that keep it from attacking.

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.weapons, *self.militia, self.card)


@dataclass(frozen=True)
class Charge:
    """One attacker's part in an attack. The combatants that it names may have died since."""

    attacker: int
    card: CardId
    target: int | None  # None is the rival's lives.
    blocker: int | None = None
    halted: Halt | None = None


@dataclass(frozen=True)
class Attack:
    rival: Seat
    charges: tuple[Charge, ...] = ()  # In the order sent.
    challenged: int | None = None  # The attacker that may be called off now.


@dataclass(frozen=True)
class Threat:
    """A Bolt, a Punch or a −1 Shot in the air. Its card is already in the discards."""

    seat: Seat
    card: CardId
    target: int


@dataclass(frozen=True, kw_only=True)
class Table(core.Table):
    rules: Rules
    turn: Seat
    phase: PhaseName
    lives: tuple[int, ...]
    combatants: tuple[Combatant, ...]  # Everyone's, the longest on the field first.
    next_id: int
    discards: tuple[CardId, ...]  # The top card is the last.
    deployed: int  # Combatants fielded this turn.
    attacked: bool  # Whether this turn's attack is spent.
    attack: Attack | None
    threat: Threat | None
    to_ask: tuple[Seat, ...]  # Who has yet to pass, in order, the actor first.
    # The heroes that came back from the discards in this turn, and so do nothing on dying.
    returned: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class State(Table, core.State):
    hands: tuple[tuple[CardId, ...], ...]
    deck: tuple[CardId, ...]  # The top card is the last.

    @property
    def hand(self) -> tuple[CardId, ...]:
        assert self.actor is not None
        return self.hands[self.actor]


@dataclass(frozen=True, kw_only=True)
class View(Table, core.View):
    hand: tuple[CardId, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int


# Rules that touch no secret take any table, so a preview runs the very code of the result.
AnyTable = TypeVar("AnyTable", bound=Table)
Known: TypeAlias = State | View  # The table, with the actor's hand.

as_table = projection(Table, Table)
as_view, as_state = projection(Table, View), projection(Table, State)


def actor_of(table: Table) -> int:
    assert table.actor is not None
    return table.actor


def most_fielded(table: Table) -> int:
    """How many combatants the turn's player may field in this turn."""
    options = table.rules.options
    if table.lap == 1 and table.turn == table.seats - 1:
        return options.combatants_per_turn + options.last_seat_fields
    return options.combatants_per_turn


def under_way(table: Table) -> Attack:
    assert table.attack is not None
    return table.attack


def charge_of(table: Table, attacker: int | None) -> Charge:
    """Of a combatant that is known to have been sent."""
    for charge in under_way(table).charges:
        if charge.attacker == attacker:
            return charge
    raise LookupError(attacker)


def engaged(table: Table) -> list[int | None]:
    """The ids of all who are in the attack under way, if there is one."""
    ids: list[int | None] = []
    for charge in table.attack.charges if table.attack else ():
        ids += charge.attacker, charge.target, charge.blocker
    return ids

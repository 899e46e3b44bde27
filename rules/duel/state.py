"""Bodies, the exchange and the reckoning: the public table, and the state and views on top."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import StringConstraints

from rules.core import state as core
from rules.core.model import BySeat, InOrder, Seat
from rules.core.phrase import Phrase, say
from rules.duel.ruleset import Rules

Part = Literal["head", "arms", "legs", "centre", "feet"]
PARTS: tuple[Part, ...] = get_args(Part)
# A body from top to bottom, in which each part touches the one above and the one below.
HEAD_TO_FEET: tuple[Part, ...] = ("head", "arms", "centre", "legs", "feet")
NEIGHBOURS: dict[Part, tuple[Part, ...]] = {
    part: HEAD_TO_FEET[:at][-1:] + HEAD_TO_FEET[at + 1 :][:1]
    for at, part in enumerate(HEAD_TO_FEET)
}

Role = Literal["alma-fria", "enigma", "resolo"]
ROLES: tuple[Role, ...] = get_args(Role)
NO_ROLES = (None,) * len(ROLES)

# In order. Each role speaks in the phase of its name.
PhaseName = Literal[
    "attack",  # The turn's duellist opens an exchange.
    "answer",  # The rival defends or hits back.
    "counter",  # The attacker defends, or presses on.
    "roles",  # The onlookers share out the roles.
    "alma-fria",  # Gives two numbers, in secret.
    "enigma",  # Gives the operation, without having heard the numbers.
    "resolo",  # Cuts the digits into pieces, and works the result out.
    "extra",  # Whoever the reckoning favoured takes the extra turn.
]

Operation = Literal["add", "subtract", "multiply", "divide"]
OPERATIONS: tuple[Operation, ...] = get_args(Operation)
SIGNS: dict[Operation, str] = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷"}

Parity = Literal["even", "odd"]
PARITIES: tuple[Parity, ...] = get_args(Parity)
SIGN_VOTES: dict[Operation, Parity] = {
    "add": "even",
    "subtract": "odd",
    "multiply": "even",
    "divide": "odd",
}

Numbers = tuple[int, int]
# A piece keeps its digits, because "05" spends a zero that 5 does not.
Piece = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,18}$")]
Pieces = tuple[Piece, ...]


def term(name: Part | Role | Operation | Parity) -> Phrase:
    """Its name on its own, as in a label."""
    return say(f"duel-word-{name}")


def the(part: Part) -> Phrase:
    """A part inside a sentence, where Spanish needs its article."""
    return say(f"duel-word-the-{part}")


@dataclass(frozen=True)
class Body:
    """A duellist, who is dead once every part is hit."""

    unhit: tuple[Part, ...] = PARTS  # The parts that are left.
    guards: tuple[Part, ...] = ()  # Each stops one attack on that part.
    killer: Seat | None = None  # Who hit the last part.
    conceded: bool = False  # Out like the dead, but gone from the table too.

    @property
    def alive(self) -> bool:
        return bool(self.unhit)

    @property
    def lives(self) -> int:
        """How many attacks must land to kill."""
        return len(self.unhit) + len(self.guards)

    @property
    def hits(self) -> tuple[Part, ...]:
        return tuple(part for part in PARTS if part not in self.unhit)

    @property
    def exposed(self) -> tuple[Part, ...]:
        """The parts that are neither hit nor guarded."""
        if not self.guards:
            return self.unhit
        return tuple([part for part in self.unhit if part not in self.guards])


class Blow(NamedTuple):
    """An attack that has been spoken, and has yet to land."""

    seat: Seat
    target: Seat
    part: Part
    pierces: bool = False


@dataclass(frozen=True)
class Exchange:
    """An attack, and what has been said in answer."""

    attacker: Seat  # Who opened it.
    rival: Seat  # Whom they attacked.
    part: Part  # Where.
    defended: bool = False  # The rival stopped it.
    counter: Part | None = None  # Where the rival hits back.
    counter_defended: bool = False  # For which the attacker gave up their own attack.

    @property
    def in_air(self) -> tuple[Blow, ...]:
        """In the order spoken."""
        if self.defended or self.counter_defended:
            return ()
        opening = Blow(self.attacker, self.rival, self.part)
        if self.counter is None:
            return (opening,)
        return opening, Blow(self.rival, self.attacker, self.counter)

    def aimed_at(self, duellist: int) -> Part | None:
        """The part of theirs that an attack in the air is going for."""
        return next((blow.part for blow in self.in_air if blow.target == duellist), None)

    def other(self, duellist: int) -> int:
        return self.rival if duellist == self.attacker else self.attacker


@dataclass(frozen=True)
class Problem:
    """What Alma fría and Enigma set for Resolo."""

    numbers: Numbers  # Alma fría's.
    operation: Operation  # Enigma's.


@dataclass(frozen=True)
class Calculation:
    """Resolo's answer."""

    operation: Operation  # Enigma's.
    pieces: Pieces  # The numbers' digits, as Resolo cut them.
    result: int  # Its parity gives the extra turn.
    # Of a quotient before it was rounded up: "55", "33…", or none.
    decimals: Annotated[str, StringConstraints(pattern=r"^[0-9]{0,2}…?$")]

    @property
    def parity(self) -> Parity:
        return PARITIES[self.result % 2]

    def phrase(self) -> Phrase:
        """Term by term: "111 ÷ 20 = 5.55, rounded up to 6"."""
        terms = f" {SIGNS[self.operation]} ".join(self.pieces)
        if not self.decimals:
            return say("duel-word-exact", terms=terms, result=self.result)
        return say(
            "duel-word-rounded",
            terms=terms,
            units=self.result - 1,
            decimals=self.decimals,
            result=self.result,
        )


@dataclass(frozen=True, kw_only=True)
class Table(core.Table):
    rules: Rules
    phase: PhaseName
    bodies: BySeat[Body]  # The dead included.
    exchanges: int  # How many are over.
    exchange: Exchange | None  # From the attack until the blows land.
    choosers: tuple[Seat, ...]  # Who is still to choose a role, the actor first.
    # Who is Alma fría, Enigma and Resolo; None is chance.
    roles: Annotated[tuple[Seat | None, ...], InOrder(len(ROLES))]
    problem: Problem | None  # Once Enigma has spoken.
    calculation: Calculation | None  # Once Resolo has spoken.
    winded: tuple[Seat, ...] = ()  # They defended the last attack on them, and cannot the next.
    bouts: tuple[Seat, ...] = ()  # The winner of each so far, in a match of several.

    @property
    def bouts_to_win(self) -> int:
        return self.rules.options.bouts_to_win if self.seats == 2 else 1

    @property
    def scores(self) -> tuple[int, ...]:
        """The parts that each has left, and five for each bout that they can afford to lose."""
        if self.bouts_to_win == 1:
            return self.parts_left
        lost = (self.bouts.count(1), self.bouts.count(0))
        return tuple(
            parts and parts + len(PARTS) * (self.bouts_to_win - 1 - losses)
            for parts, losses in zip(self.parts_left, lost, strict=True)
        )

    @property
    def living(self) -> list[int]:
        return [seat for seat, body in enumerate(self.bodies) if body.unhit]

    @property
    def parts_left(self) -> tuple[int, ...]:
        return tuple(len(body.unhit) for body in self.bodies)

    @property
    def free_roles(self) -> list[Role]:
        return [role for role, seat in zip(ROLES, self.roles, strict=True) if seat is None]

    def holder(self, role: Role) -> int | None:
        return self.roles[ROLES.index(role)]

    @property
    def under_way(self) -> Exchange:
        """The exchange, for rules that only run while there is one."""
        assert self.exchange is not None
        return self.exchange


@dataclass(frozen=True, kw_only=True)
class State(Table, core.State):
    # Alma fría's own numbers until Enigma speaks. Those left to chance are only drawn then.
    whispered: Numbers | None


@dataclass(frozen=True, kw_only=True)
class View(Table, core.View):
    """The same for every seat."""

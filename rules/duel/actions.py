"""What can be said in a duel."""

from typing import Literal, TypeAlias

from rules.core.actions import Action
from rules.core.model import Seat
from rules.core.values import reused
from rules.duel.arithmetic import Numbers, Operation, Parity, Pieces
from rules.duel.bodies import Part
from rules.duel.state import Role


class Attack(Action):
    """The opening attack, a counter-attack, or the extra turn's."""

    kind: Literal["attack"] = "attack"
    rival: Seat
    part: Part


class Defend(Action):
    """As an answer it stops the attack; in the extra turn it sets a guard."""

    kind: Literal["defend"] = "defend"
    part: Part


class TakeRole(Action):
    kind: Literal["take-role"] = "take-role"
    role: Role


class StandAside(Action):
    kind: Literal["stand-aside"] = "stand-aside"


class SayNumbers(Action):
    """Typed by Alma fría, and never listed."""

    kind: Literal["say-numbers"] = "say-numbers"
    numbers: Numbers


class SayOperation(Action):
    kind: Literal["say-operation"] = "say-operation"
    operation: Operation


class SayPieces(Action):
    """Typed by Resolo, and never listed."""

    kind: Literal["say-pieces"] = "say-pieces"
    pieces: Pieces


class PickParity(Action):
    """Resolo takes the ready pieces of that parity."""

    kind: Literal["pick-parity"] = "pick-parity"
    parity: Parity


class LeaveToChance(Action):
    kind: Literal["leave-to-chance"] = "leave-to-chance"


Move: TypeAlias = (
    Attack
    | Defend
    | TakeRole
    | StandAside
    | SayNumbers
    | SayOperation
    | SayPieces
    | PickParity
    | LeaveToChance
)

attack, defend, take_role = reused(Attack), reused(Defend), reused(TakeRole)
say_operation, pick_parity = reused(SayOperation), reused(PickParity)
stand_aside, leave_to_chance = reused(StandAside), reused(LeaveToChance)

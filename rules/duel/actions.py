"""What can be said in a duel."""

from typing import Literal, TypeAlias

from rules.core.actions import Action, Unlisted
from rules.core.model import Seat
from rules.duel.state import Numbers, Operation, Parity, Part, Pieces, Role


class Attack(Action):
    """The opening attack, a counter-attack, or the extra turn's."""

    kind: Literal["attack"] = "attack"
    rival: Seat
    part: Part


class Defend(Action):
    """As an answer it stops the attack; in the extra turn it guards, heals or blocks."""

    kind: Literal["defend"] = "defend"
    part: Part


class PressOn(Action):
    """The attacker keeps their attack in the air, and lets the counter-attack come."""

    kind: Literal["press-on"] = "press-on"


class TakeRole(Action):
    """An onlooker takes a part in the reckoning."""

    kind: Literal["take-role"] = "take-role"
    role: Role


class StandAside(Action):
    """An onlooker takes none."""

    kind: Literal["stand-aside"] = "stand-aside"


class SayNumbers(Unlisted):
    """Typed by Alma fría."""

    kind: Literal["say-numbers"] = "say-numbers"
    numbers: Numbers


class SayOperation(Action):
    """Enigma's word."""

    kind: Literal["say-operation"] = "say-operation"
    operation: Operation


class SayPieces(Unlisted):
    """Typed by Resolo."""

    kind: Literal["say-pieces"] = "say-pieces"
    pieces: Pieces


class PickParity(Action):
    """Resolo takes the ready pieces of that parity, or Alma fría votes with ready numbers."""

    kind: Literal["pick-parity"] = "pick-parity"
    parity: Parity


class LeaveToChance(Action):
    """A role lets chance speak for it."""

    kind: Literal["leave-to-chance"] = "leave-to-chance"


FightAction: TypeAlias = Attack | Defend | PressOn
SayAction: TypeAlias = SayNumbers | SayOperation | SayPieces | PickParity | LeaveToChance
AnyAction: TypeAlias = FightAction | TakeRole | StandAside | SayAction

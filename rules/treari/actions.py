"""Treari's actions. A `target`, an `attacker` or a `blocker` is a combatant's id."""

from typing import Literal, TypeAlias

from rules.core.actions import Action
from rules.core.model import CardId, Seat


class Deploy(Action):
    """Field a hero, or a militia to fight alone."""

    kind: Literal["deploy"] = "deploy"
    card: CardId


class Equip(Action):
    """Attach a militia or a weapon."""

    kind: Literal["equip"] = "equip"
    card: CardId
    target: int


class Strike(Action):
    """Play a Bolt, a Punch or a Shot for −1."""

    kind: Literal["strike"] = "strike"
    card: CardId
    target: int


class Boost(Action):
    """Play a Shot for +1."""

    kind: Literal["boost"] = "boost"
    card: CardId
    target: int


class Heal(Action):
    kind: Literal["heal"] = "heal"
    card: CardId
    seat: Seat


class Shield(Action):
    """Stop an attacker or, with none named, the card in the air."""

    kind: Literal["shield"] = "shield"
    card: CardId
    attacker: int | None = None


class Aim(Action):
    """Aim the ability of the hero that has just arrived."""

    kind: Literal["stun"] = "stun"  # Whatever the ability does.
    target: int


class Declare(Action):
    kind: Literal["declare"] = "declare"
    rival: Seat


class Send(Action):
    """Send an attacker at a combatant or, with none named, at the rival's lives."""

    kind: Literal["send"] = "send"
    attacker: int
    target: int | None = None


class Launch(Action):
    kind: Literal["launch"] = "launch"


class Block(Action):
    kind: Literal["block"] = "block"
    blocker: int
    attacker: int


class Fight(Action):
    kind: Literal["fight"] = "fight"


class CallOff(Action):
    kind: Literal["call-off"] = "call-off"


class Pass(Action):
    kind: Literal["pass"] = "pass"


class EndTurn(Action):
    kind: Literal["end-turn"] = "end-turn"


CardAction: TypeAlias = Deploy | Equip | Strike | Boost | Heal | Shield
AttackAction: TypeAlias = Declare | Send | Launch | Block | Fight | CallOff
AnyAction: TypeAlias = CardAction | AttackAction | Aim | Pass | EndTurn

LAUNCH, FIGHT, CALL_OFF, PASS, END_TURN = Launch(), Fight(), CallOff(), Pass(), EndTurn()


def card_of(action: AnyAction) -> str | None:
    """The card that an action plays from the hand, if any."""
    card: str | None = action.__dict__.get("card")
    return card

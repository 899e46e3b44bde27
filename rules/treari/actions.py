"""Treari's actions. A `target`, an `attacker` or a `blocker` is a combatant's id."""

from typing import Annotated, Literal, TypeAlias

from rules.core.actions import Action
from rules.core.model import CardId, Id, OfKind, Seat
from rules.treari.state import Fielded, Harmful, Omen


class Deploy(Action):
    """Field a hero, or a militia to fight alone."""

    kind: Literal["deploy"] = "deploy"
    card: Fielded


class Equip(Action):
    """Attach a militia or a weapon."""

    kind: Literal["equip"] = "equip"
    card: Annotated[CardId, OfKind(("militia", "weapon"))]
    target: Id


class Strike(Action):
    """Play a Bolt, a Punch or a Shot for −1."""

    kind: Literal["strike"] = "strike"
    card: Harmful
    target: Id


class Boost(Action):
    """Play a Shot for +1."""

    kind: Literal["boost"] = "boost"
    card: Annotated[CardId, OfKind(("shot",))]
    target: Id


class Heal(Action):
    """Play a Healing on a player."""

    kind: Literal["heal"] = "heal"
    card: Annotated[CardId, OfKind(("healing",))]
    seat: Seat


class Shield(Action):
    """Stop an attacker or, with none named, the card in the air."""

    kind: Literal["shield"] = "shield"
    card: Annotated[CardId, OfKind(("shield",))]
    attacker: Id | None = None


class Play(Action):
    """Play an author's action, on the combatant or the player that it chooses, if any."""

    kind: Literal["play"] = "play"
    card: Annotated[CardId, OfKind(("action",))]
    target: Id | None = None
    seat: Seat | None = None


class Aim(Action):
    """Aim the ability of the hero that has just arrived."""

    kind: Literal["aim"] = "aim"
    target: Id


class Declare(Action):
    """Begin an attack on a rival."""

    kind: Literal["declare"] = "declare"
    rival: Seat


class Send(Action):
    """Send an attacker at a combatant or, with none named, at the rival's lives."""

    kind: Literal["send"] = "send"
    attacker: Id
    target: Id | None = None


class Launch(Action):
    """Send nobody else, and let the table answer."""

    kind: Literal["launch"] = "launch"


class Block(Action):
    """Put a combatant in an attacker's way."""

    kind: Literal["block"] = "block"
    blocker: Id
    attacker: Id


class Fight(Action):
    """Take on the blocker."""

    kind: Literal["fight"] = "fight"


class CallOff(Action):
    """Withdraw the attacker that was blocked."""

    kind: Literal["call-off"] = "call-off"


class ChooseOmen(Action):
    """A fallen player's pick between two events."""

    kind: Literal["omen"] = "omen"
    card: Omen


class Pass(Action):
    """Give no answer."""

    kind: Literal["pass"] = "pass"


class EndTurn(Action):
    """End the turn."""

    kind: Literal["end-turn"] = "end-turn"


CardAction: TypeAlias = Deploy | Equip | Strike | Boost | Heal | Shield | Play
AttackAction: TypeAlias = Declare | Send | Launch | Block | Fight | CallOff
AnyAction: TypeAlias = CardAction | AttackAction | Aim | ChooseOmen | Pass | EndTurn

LAUNCH, FIGHT, CALL_OFF, PASS, END_TURN = Launch(), Fight(), CallOff(), Pass(), EndTurn()


def card_of(action: AnyAction) -> str | None:
    """The card that an action plays from the hand, if any."""
    card: str | None = action.__dict__.get("card")
    return None if action.kind == "omen" else card

"""Treari's moves. A `target`, an `attacker` or a `blocker` is a combatant's id."""

from typing import Literal, TypeAlias

from rules.core.actions import Action
from rules.core.model import CardId, Seat
from rules.core.values import reused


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


class Stun(Action):
    """Aim the ability of the hero that has just arrived."""

    kind: Literal["stun"] = "stun"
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


CardMove: TypeAlias = Deploy | Equip | Strike | Boost | Heal | Shield
AttackMove: TypeAlias = Declare | Send | Launch | Block | Fight | CallOff
Move: TypeAlias = CardMove | AttackMove | Stun | Pass | EndTurn


@reused
def deploy(card: str) -> Deploy:
    return Deploy(card=card)


@reused
def equip(card: str, target: int) -> Equip:
    return Equip(card=card, target=target)


@reused
def strike(card: str, target: int) -> Strike:
    return Strike(card=card, target=target)


@reused
def boost(card: str, target: int) -> Boost:
    return Boost(card=card, target=target)


@reused
def heal(card: str, seat: int) -> Heal:
    return Heal(card=card, seat=seat)


@reused
def shield(card: str, attacker: int | None = None) -> Shield:
    return Shield(card=card, attacker=attacker)


@reused
def stun(target: int) -> Stun:
    return Stun(target=target)


@reused
def declare(rival: int) -> Declare:
    return Declare(rival=rival)


@reused
def send(attacker: int, target: int | None = None) -> Send:
    return Send(attacker=attacker, target=target)


@reused
def block(blocker: int, attacker: int) -> Block:
    return Block(blocker=blocker, attacker=attacker)


LAUNCH, FIGHT, CALL_OFF, PASS, END_TURN = Launch(), Fight(), CallOff(), Pass(), EndTurn()


def card_of(action: Move) -> str | None:
    """The card that a move plays from the hand, if any."""
    card: str | None = action.__dict__.get("card")
    return card

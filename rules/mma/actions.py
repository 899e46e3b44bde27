"""Everything that a fighter can do."""

from typing import Literal

from rules.core.actions import Action
from rules.core.model import CardId, Seat
from rules.mma.cards import Style
from rules.mma.state import Pile, Position


class Specialise(Action):
    kind: Literal["specialise"] = "specialise"
    style: Style


class Draw(Action):
    kind: Literal["draw"] = "draw"
    source: Pile


class SkipDraw(Action):
    kind: Literal["skip-draw"] = "skip-draw"


class Discard(Action):
    kind: Literal["discard"] = "discard"
    card: CardId


class Heal(Action):
    kind: Literal["heal"] = "heal"
    card: CardId


class RollBulk(Action):
    kind: Literal["roll-bulk"] = "roll-bulk"


class TradeMorale(Action):
    kind: Literal["trade-morale"] = "trade-morale"


class DemandTest(Action):
    kind: Literal["demand-test"] = "demand-test"
    rival: Seat


class Challenge(Action):
    kind: Literal["challenge"] = "challenge"
    rival: Seat


class EndTurn(Action):
    kind: Literal["end-turn"] = "end-turn"


class Accept(Action):
    kind: Literal["accept"] = "accept"


class Refuse(Action):
    kind: Literal["refuse"] = "refuse"


class Pick(Action):
    """Adds a fuel card to the round's plan, or a technique to the end of its triad."""

    kind: Literal["pick"] = "pick"
    card: CardId


class Commit(Action):
    kind: Literal["commit"] = "commit"


class Retire(Action):
    kind: Literal["retire"] = "retire"


class Take(Action):
    """Takes a card from a beaten triad or from a caught cheat's hand."""

    kind: Literal["take"] = "take"
    card: CardId


class Keep(Action):
    kind: Literal["keep"] = "keep"
    card: CardId


class ChoosePosition(Action):
    kind: Literal["choose-position"] = "choose-position"
    position: Position

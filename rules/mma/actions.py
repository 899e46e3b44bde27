"""Everything that a fighter can do."""

from typing import Literal

from rules.core.actions import Action
from rules.core.model import CardId, Seat
from rules.mma.cards import Style
from rules.mma.state import Pile, Position


class Specialise(Action):
    """Chooses the fighter's own style."""

    kind: Literal["specialise"] = "specialise"
    style: Style


class Draw(Action):
    """Draws the top card of a pile."""

    kind: Literal["draw"] = "draw"
    source: Pile


class SkipDraw(Action):
    """Draws nothing more."""

    kind: Literal["skip-draw"] = "skip-draw"


class Discard(Action):
    """Puts a card in the basket."""

    kind: Literal["discard"] = "discard"
    card: CardId


class Heal(Action):
    """Spends a remedy on the fighter's injuries."""

    kind: Literal["heal"] = "heal"
    card: CardId


class RollBulk(Action):
    """Rolls to shake off an injury, with bulk in hand."""

    kind: Literal["roll-bulk"] = "roll-bulk"


class TradeMorale(Action):
    """Trades morale cards for prestige."""

    kind: Literal["trade-morale"] = "trade-morale"


class DemandTest(Action):
    """Has a rival tested for doping."""

    kind: Literal["demand-test"] = "demand-test"
    rival: Seat


class Challenge(Action):
    """Asks a rival for a fight."""

    kind: Literal["challenge"] = "challenge"
    rival: Seat


class EndTurn(Action):
    """Ends the turn with no fight."""

    kind: Literal["end-turn"] = "end-turn"


class Accept(Action):
    """Takes up a challenge."""

    kind: Literal["accept"] = "accept"


class Refuse(Action):
    """Turns a challenge down."""

    kind: Literal["refuse"] = "refuse"


class Pick(Action):
    """Adds a fuel card to the round's plan, or a technique to the end of its triad."""

    kind: Literal["pick"] = "pick"
    card: CardId


class Commit(Action):
    """Seals the round's plan."""

    kind: Literal["commit"] = "commit"


class Retire(Action):
    """Gives up the fight."""

    kind: Literal["retire"] = "retire"


class Take(Action):
    """Takes a card from a beaten triad or from a caught cheat's hand."""

    kind: Literal["take"] = "take"
    card: CardId


class Keep(Action):
    """Keeps a card of one's own beaten triad."""

    kind: Literal["keep"] = "keep"
    card: CardId


class ChoosePosition(Action):
    """Says where the next round is fought."""

    kind: Literal["choose-position"] = "choose-position"
    position: Position

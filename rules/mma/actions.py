"""Everything that a fighter can do."""

from typing import Literal

from rules.core.actions import Action
from rules.core.model import CardId, Seat
from rules.core.values import reused
from rules.mma.cards import Style
from rules.mma.state import Position


class Specialise(Action):
    kind: Literal["specialise"] = "specialise"
    style: Style


class Draw(Action):
    kind: Literal["draw"] = "draw"
    source: Literal["deck", "basket"]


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


@reused
def specialise(style: Style) -> Specialise:
    return Specialise(style=style)


@reused
def discard(card: str) -> Discard:
    return Discard(card=card)


@reused
def heal(card: str) -> Heal:
    return Heal(card=card)


@reused
def demand_test(rival: int) -> DemandTest:
    return DemandTest(rival=rival)


@reused
def challenge(rival: int) -> Challenge:
    return Challenge(rival=rival)


@reused
def pick(card: str) -> Pick:
    return Pick(card=card)


@reused
def take(card: str) -> Take:
    return Take(card=card)


@reused
def keep(card: str) -> Keep:
    return Keep(card=card)


@reused
def choose_position(position: Position) -> ChoosePosition:
    return ChoosePosition(position=position)


DRAW_DECK, DRAW_BASKET, SKIP_DRAW = Draw(source="deck"), Draw(source="basket"), SkipDraw()
ROLL_BULK, TRADE_MORALE, END_TURN = RollBulk(), TradeMorale(), EndTurn()
ACCEPT, REFUSE, COMMIT, RETIRE = Accept(), Refuse(), Commit(), Retire()

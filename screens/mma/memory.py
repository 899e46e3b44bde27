"""What the table keeps in mind between questions: early decisions, the onlookers' calls and the
latest draws. Decisions and calls are not saved: a resumed match asks again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from rules.core.actions import Action
from rules.core.events import Event
from rules.core.handle import Handle
from rules.core.values import without
from rules.mma import actions as a
from rules.mma import events as e
from rules.mma.previews import Scouting, scouting
from rules.mma.state import Plan, Position, View


@dataclass
class Prepared:
    """Decisions made early, each of which saves passing the keyboard."""

    opening: Plan | None = None  # The challenger's first round.
    position: Position | None = None  # The round winner's, chosen with the spoils.
    draft: Plan | None = None  # The actor's, over a bulk roll or a test.

    def due(self, view: View) -> Action | None:
        """The prepared move whose time has come. `view` is the actor's."""
        if view.phase == "position" and self.position:
            return a.ChoosePosition(position=self.position)
        if view.phase == "commit" and view.me == view.turn and self.opening:
            return moves_for(self.opening, view.plan)[0]
        return None

    def observe(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, e.RoundFought | e.PositionChosen | e.TurnBegan):
                self.opening = self.position = None
            if isinstance(event, e.Committed | e.TurnBegan):
                self.draft = None


def moves_for(plan: Plan, picked: Plan) -> tuple[Action, ...]:
    """The moves that commit a plan, of which some cards may be picked already."""
    cards = without(plan.fuel, *picked.fuel) + plan.triad[len(picked.triad) :]
    return (*(a.Pick(card=card) for card in cards), a.Commit())


class Observed:
    """What the table has seen of each seat. Each move is gone through once."""

    def __init__(self, handle: Handle[View]) -> None:
        self._handle, self._moves_seen = handle, 0
        self.scouting = tuple(Scouting() for _ in handle.players)
        self.card_moves: tuple[tuple[int, ...], ...] = ((),) * len(handle.players)

    def catch_up(self) -> Self:
        if events := self._handle.events(since=self._moves_seen):
            self.scouting = tuple(scouting(events, *each) for each in enumerate(self.scouting))
            self.card_moves = tuple(_card_moves(events, *it) for it in enumerate(self.card_moves))
        self._moves_seen = self._handle.moves_made
        return self


def _card_moves(events: Sequence[Event], seat: int, earlier: Sequence[int]) -> tuple[int, ...]:
    """The cards that a seat gained (+) and gave up (−) since its latest turn began, or since a
    later fight ended. They are never added up: counting is the player's skill (M48)."""
    moves = list(earlier)
    for event in events:
        match event:
            case e.TurnBegan(seat=own) if own == seat:
                moves = []
            case e.FightEnded() if seat in (event.winner, event.loser):
                moves = []
            case e.Drew(seat=own, count=count) if own == seat:
                moves.append(count)
            case e.TookFromBasket(seat=own) if own == seat:
                moves.append(1)
            case e.Discarded() | e.Healed() | e.BulkRolled(card_lost=True) if event.seat == seat:
                moves.append(-1)
            case e.MoraleTraded(seat=own, cards=cards) if own == seat:
                moves.append(-len(cards))
    return tuple(moves)

"""What the table keeps in mind between questions: what it has seen of each fighter."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.events import Event
from rules.core.handle import Handle
from rules.mma import events as e
from rules.mma.previews import Scouting, scouting
from rules.mma.state import Plan, View


class Seen(NamedTuple):
    scouting: Scouting = Scouting()
    # Since their latest turn began, or a later fight ended. The whole count is the player's skill
    # (M48).
    drew: int = 0
    shed: int = 0
    last_round: e.RoundFought | None = None  # Of the fight under way, whoever fights it.


class Memory:
    """Each move is gone through once."""

    def __init__(self, handle: Handle[View]) -> None:
        self._handle, self._moves_seen = handle, 0
        self._seen = (Seen(),) * len(handle.players)
        self.draft: Plan | None = None  # The actor's, kept over a bulk roll or a test.

    @property
    def seen(self) -> tuple[Seen, ...]:
        """By seat."""
        if events := self._handle.events(since=self._moves_seen):
            self._seen = tuple(_after(events, *each) for each in enumerate(self._seen))
        self._moves_seen = self._handle.moves_made
        return self._seen


def _after(events: Sequence[Event], seat: int, earlier: Seen) -> Seen:
    _, drew, shed, last_round = earlier
    for event in events:
        if isinstance(event, e.RoundFought | e.TurnBegan):
            last_round = event if isinstance(event, e.RoundFought) else None
        match event:
            case e.TurnBegan(seat=own) if own == seat:
                drew = shed = 0
            case e.FightEnded() if seat in (event.winner, event.loser):
                drew = shed = 0
            case e.Drew(seat=own, count=count) if own == seat:
                drew += count
            case e.TookFromBasket(seat=own) if own == seat:
                drew += 1
            case e.Discarded() | e.Healed() | e.BulkRolled(card_lost=True) if event.seat == seat:
                shed += 1
            case e.MoraleTraded(seat=own, cards=cards) if own == seat:
                shed += len(cards)
    return Seen(scouting(events, seat, earlier.scouting), drew, shed, last_round)

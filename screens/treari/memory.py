"""What the people at the keyboard have said that the rules have not heard yet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.core.events import Event
from rules.treari import events


@dataclass
class Memory:
    passing: frozenset[int] = frozenset()  # They said "nobody", and pass when the rules ask them.
    visitor: int | None = None  # Who has answered the attack, and may go on answering.
    hand_open: bool = False  # Whether the visitor's hand is still on the screen.
    latest: Sequence[Event] = ()  # The last move's events.

    def pass_for(self, seats: Iterable[int]) -> None:
        self.passing = frozenset(seats)

    def visit(self, seat: int, hand_open: bool) -> None:
        self.visitor, self.hand_open = seat, hand_open

    def just_saw(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.latest)

    def observe(self, told: Sequence[Event]) -> None:
        self.latest = told
        for event in told:
            if not isinstance(event, events.Passed):
                self.passing = frozenset()  # Something new: everyone is asked again.
            match event:
                case events.AttackEnded():
                    self.visitor = None
                case events.Passed(seat) if seat == self.visitor:
                    self.visitor = None
                case events.Struck() | events.Blocked(third_player=True):
                    self.hand_open = False  # Others are asked before the visitor goes on.

"""Which people are asked to answer, from public facts and from what they have said in public."""

from collections.abc import Callable, Iterable, Sequence

from rules.core.events import Event
from rules.treari import events
from rules.treari.play.field import get
from rules.treari.previews import blocks, forecast
from rules.treari.state import View


class Answerers:
    def __init__(self, only_as_target: Callable[[], frozenset[int]]) -> None:
        self._only_as_target = only_as_target  # Who said "only ask me when I am the target".
        self.passing: frozenset[int] = frozenset()  # They said "nobody"; the rules have yet to ask.
        self.speaker: int | None = None  # Who has answered the attack, and may go on answering.

    def pass_for(self, seats: Iterable[int]) -> None:
        self.passing = frozenset(seats)

    def forget_round(self) -> None:
        self.passing, self.speaker = frozenset(), None

    def observe(self, told: Sequence[Event]) -> None:
        for event in told:
            if not isinstance(event, events.Passed):
                self.passing = frozenset()  # Something new: everyone is asked again.
            match event:
                case events.Launched() | events.AttackEnded() | events.Passed(seat=self.speaker):
                    self.speaker = None
                case events.Blocked() | events.AttackerShielded() | events.Boosted():
                    self.speaker = event.seat
                case events.Healed(giver=int(giver)) | events.Struck(seat=giver):
                    self.speaker = giver

    def asks(self, view: View, seat: int) -> bool:
        if seat in self.passing:
            return False
        if seat == doomed(view):
            return True
        wanted = seat not in self._only_as_target() or seat == self.speaker or is_target(view, seat)
        return wanted and _might_answer(view, seat)


def doomed(view: View) -> int | None:
    """The seat that the attack would put out."""
    result = forecast(view) if view.phase == "answer" else None
    return result.rival if result and result.lethal else None


def is_target(view: View, seat: int) -> bool:
    """Whether the attack is on that seat, or a card or a blocker is against a combatant of its."""
    if view.threat:
        return get(view, view.threat.target).owner == seat
    if not (attack := view.attack):
        return False
    blocked = any(charge.blocker is not None for charge in attack.charges)
    return seat == attack.rival or (seat == view.turn and blocked)


def _might_answer(view: View, seat: int) -> bool:
    """For all that the table can see."""
    if not view.threat:
        return bool(view.hand_sizes[seat] or blocks(view, seat))
    kinds = view.rules.kinds
    shields = sum(card.copies for card in view.rules.cards.values() if card.kind == "shield")
    spent = sum(kinds[card] == "shield" for card in view.discards)
    return view.hand_sizes[seat] > 0 and spent < shields

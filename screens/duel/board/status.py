"""What the board draws from a model: a step's table, or that of the question beneath it."""

from dataclasses import dataclass
from functools import cached_property

from rules.core.events import Event
from rules.duel.events import CounterDefended, Defended, Guarded, Healed, Landed
from rules.duel.state import Blow, Body, Part, View
from screens.duel.art.fight import PartTarget
from screens.duel.scenes import Happening, sides
from screens.play.looks import SeatTarget
from screens.table.board import BoardModel

IMPACT = 0.4  # How far into its step a blow arrives.


@dataclass(frozen=True)
class Status:
    model: BoardModel[View]

    @cached_property
    def happening(self) -> Happening | None:
        subject = self.model.scene and self.model.scene.subject
        return subject if isinstance(subject, Happening) else None

    @cached_property
    def acted(self) -> Happening | None:
        """The step keeps the courtyard until a question needs it, as choosing a rival does not."""
        is_free = self.model.asked_on is None or isinstance(self.model.target, SeatTarget)
        return self.happening if is_free else None

    @property
    def view(self) -> View:
        return self.model.view if self.acted else self.model.asked_on or self.model.view

    @property
    def has_arrived(self) -> bool:
        return self.model.progress >= IMPACT

    @property
    def bodies(self) -> tuple[Body, ...]:
        return (self.acted.before if self.acted and not self.has_arrived else self.view).bodies

    @property
    def in_air(self) -> tuple[Blow, ...]:
        if self.acted:
            return tuple(blow for blow in self.acted.in_air if self.bodies[blow.seat].alive)
        return self.view.exchange.in_air if self.view.exchange else ()

    @cached_property
    def duellists(self) -> tuple[int, ...]:
        """From left to right. Until a rival is chosen there may be only one."""
        view, target = self.view, self.model.target
        if self.acted:
            return self.acted.duellists
        if view.exchange:
            return sides(view, view.exchange.attacker, view.exchange.rival)
        if view.seats == 2:
            return 0, 1
        if view.actor is None:
            return view.outcome.winners[:2] if view.outcome else ()
        if isinstance(target, SeatTarget | PartTarget):
            return sides(view, view.actor, target.seat)
        return tuple(view.living) if len(view.living) == 2 else (view.actor,)

    @property
    def event(self) -> Event | None:
        return self.happening.event if self.happening else None

    @property
    def touched(self) -> tuple[PartTarget, str] | None:
        """The part that the step acted on, and what came of it."""
        match self.event if self.has_arrived else None:
            case Landed(part, _, target, "hit"):
                return PartTarget(target, part), "struck"
            case Landed(part, _, seat, "absorbed") | Defended(part, seat):
                return PartTarget(seat, part), "saved"
            case CounterDefended(part, seat):
                return PartTarget(seat, part), "saved"
            case Healed(part, seat):
                return PartTarget(seat, part), "healed"
            case Guarded(part, seat):
                return PartTarget(seat, part), "guarded"
        return None


def state_of(body: Body, part: Part) -> str:
    return "guarded" if part in body.guards else "whole" if part in body.unhit else "hit"

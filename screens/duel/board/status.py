"""What the board draws from a model: a step's table, or that of the question beneath it."""

from functools import cached_property

from rules.core.events import Event
from rules.duel.events import CounterDefended, Defended, Guarded, Healed, Landed
from rules.duel.state import Body, Part, View
from screens.duel.art.fight import PartTarget
from screens.duel.scenes import Happening, left_to_right
from screens.play.looks import SeatTarget
from screens.table.board import BoardModel

IMPACT = 0.4  # How far into its step a blow arrives.


class Status:
    def __init__(self, model: BoardModel[View]) -> None:
        self.model, self.voice = model, model.voice
        self.event: Event | None = model.happening and model.happening.event
        # The step keeps the courtyard until a question needs it, as choosing a rival does not.
        is_free = model.asked_on is None or isinstance(model.target, SeatTarget)
        happening: Happening | None = model.happening if is_free else None
        self.happening = happening
        self.view = view = model.view if happening else model.asked_on or model.view
        self.bodies = (happening.before if happening and model.progress < IMPACT else view).bodies
        self.in_air = view.exchange.in_air if view.exchange else ()
        if happening:
            self.in_air = tuple(blow for blow in happening.in_air if self.bodies[blow.seat].alive)

    @cached_property
    def duellists(self) -> tuple[int, ...]:
        """From left to right. Until a rival is chosen there may be only one."""
        view, target = self.view, self.model.target
        if self.happening:
            return self.happening.duellists
        if view.exchange:
            return left_to_right(view, view.exchange.attacker, view.exchange.rival)
        if view.seats == 2:
            return 0, 1
        if view.actor is None:
            return view.winners[:2]
        if isinstance(target, SeatTarget | PartTarget):
            return left_to_right(view, view.actor, target.seat)
        return tuple(view.living) if len(view.living) == 2 else (view.actor,)

    @property
    def touched(self) -> tuple[PartTarget, str] | None:
        """The part that the step acted on, and what came of it."""
        match self.event if self.model.progress >= IMPACT else None:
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

"""Which moment the board shows: a scene's, or that of the question beneath it."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.duel.events import Died
from rules.duel.state import Body, View
from screens.duel.scenes import Script
from screens.duel.targets import BoardNotes, Facing, PartTarget
from screens.play.looks import SeatTarget
from screens.table.board import BoardModel


@dataclass(frozen=True)
class Shown:
    model: BoardModel[View]
    view: View
    script: Script | None  # While it is what the board acts out.

    @classmethod
    def of(cls, model: BoardModel[View]) -> "Shown":
        if model.target is not None and isinstance(model.notes, BoardNotes):
            return cls(model, model.notes.present, None)
        return cls(model, model.view, script_of(model))

    @property
    def is_moving(self) -> bool:
        return self.model.progress < 1

    @property
    def bodies(self) -> tuple[Body, ...]:
        """After a bout both are whole again, but the scene stays on its death."""
        script = self.script
        if script and (self.is_moving or isinstance(script.beats[-1], Died)):
            return script.bodies_at(self.model.progress)
        return self.view.bodies

    @property
    def winded(self) -> tuple[int, ...]:
        return (self.script.before if self.script and self.is_moving else self.view).winded

    @property
    def duellists(self) -> tuple[int, ...]:
        """From left to right. Two players keep their sides; among more, the attacker is left."""
        view = self.view
        if view.seats == 2:
            return 0, 1
        if exchange := self.script.exchange if self.script else view.exchange:
            return exchange.attacker, exchange.rival
        if view.actor is None:
            return view.outcome.winners[:2] if view.outcome else ()
        match self.model.target:
            case SeatTarget(rival) | PartTarget(rival) | Facing(int(rival)):
                return view.actor, rival
        rivals = [seat for seat in view.living if seat != view.actor]
        return (view.actor, *rivals) if len(rivals) == 1 else (view.actor,)

    def share_of(self, kind: type[Event]) -> float:
        return self.script.share_of(kind, self.model.progress) if self.script else 1


def script_of(model: BoardModel[View]) -> Script | None:
    subject = model.scene and model.scene.subject
    return subject if isinstance(subject, Script) else None

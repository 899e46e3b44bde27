"""What the board draws from: the table's model, with a step and a preview worked in."""

from collections.abc import Hashable
from dataclasses import dataclass

from rules.core.events import Event
from rules.mma import actions as a
from rules.mma.events import RoundFought
from rules.mma.state import Plan, View
from screens.art.people import body_of
from screens.mma.art.fighters import Body
from screens.mma.memory import Seen
from screens.mma.questions.plan import Draft, challenge_view, planning_view
from screens.mma.scenes import Happening
from screens.table.board import BoardModel
from seeds.voice import Voice


@dataclass(frozen=True)
class Status:
    voice: Voice
    view: View  # As it stands at this instant of a step, or with the fight being weighed up.
    happening: Happening | None
    progress: float
    target: Hashable
    seen: tuple[Seen, ...]  # By seat. A replay has none.
    bodies: tuple[Body, ...]
    actor: int | None

    @property
    def event(self) -> Event | None:
        return self.happening.event if self.happening else None

    @property
    def fought(self) -> RoundFought | None:
        return self.happening.fought if self.happening else None

    @property
    def plan(self) -> Plan | None:
        return self.target.plan if isinstance(self.target, Draft) else None

    @property
    def is_weighing_up(self) -> bool:
        return bool(self.view.fight) and self.view.phase in ("speciality", "answer")


def status_of(model: BoardModel[View]) -> Status:
    """Under a question, a step's sentence stays and its picture goes."""
    view, target = model.asked_on or model.view, model.target
    subject = model.scene.subject if model.scene and not model.asked_on else None
    happening = subject if isinstance(subject, Happening) else None
    if happening and model.progress < 1:
        view = happening.before
    actor = None if happening else view.actor
    if isinstance(target, Draft):
        view = planning_view(view, target.rival)
    elif isinstance(target, a.Challenge):
        view = challenge_view(view, target.rival)
    bodies = tuple(
        Body(body_of(player, seat), view.fighters[seat].injuries)
        for seat, player in enumerate(model.players)
    )
    seen = model.notes if isinstance(model.notes, tuple) else ()
    return Status(model.voice, view, happening, model.progress, target, seen, bodies, actor)

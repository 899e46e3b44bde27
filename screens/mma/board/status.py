"""What the board draws from: the table's model, with a step and a preview worked in."""

from rules.mma import actions as a
from rules.mma.state import UNANSWERED, Plan, View
from screens.art.people import body_of
from screens.mma.art.fighters import Body
from screens.mma.memory import Seen
from screens.mma.questions.plan import Draft, challenge_view, planning_view
from screens.mma.scenes import Happening
from screens.table.board import BoardModel


class Status:
    def __init__(self, model: BoardModel[View]) -> None:
        self.model, self.voice = model, model.voice
        self.progress, self.target = model.progress, model.target
        # Under a question, a step's sentence stays and its picture goes.
        self.happening: Happening | None = None if model.asked_on else model.happening
        self.event = self.happening.event if self.happening else None
        self.fought = self.happening.fought if self.happening else None
        self.view = model.asked_on or model.view
        self.actor = None if self.happening else self.view.actor
        if self.happening and model.progress < 1:
            self.view = self.happening.before
        elif isinstance(model.target, Draft):
            self.view = planning_view(self.view, model.target.rival)
        elif isinstance(model.target, a.Challenge):
            self.view = challenge_view(self.view, model.target.rival)
        # By seat. A replay has none.
        self.seen: tuple[Seen, ...] = model.notes if isinstance(model.notes, tuple) else ()
        self.bodies = tuple(
            Body(body_of(player, seat), self.view.fighters[seat].injuries)
            for seat, player in enumerate(model.players)
        )

    @property
    def plan(self) -> Plan | None:
        return self.target.plan if isinstance(self.target, Draft) else None

    @property
    def is_weighing_up(self) -> bool:
        return bool(self.view.fight) and self.view.phase in UNANSWERED

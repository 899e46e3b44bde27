"""What the board draws from: the table's model, with a scene and a preview worked in."""

from collections.abc import Hashable
from dataclasses import dataclass

from rules.mma import actions as a
from rules.mma.state import View
from screens.mma import text
from screens.mma.questions.plan import Draft, planning_view
from screens.mma.scenes import Sight
from screens.table.board import BoardModel
from seeds.voice import Voice


@dataclass(frozen=True)
class Stage:
    voice: Voice
    view: View  # As it stands at this instant of a scene, or with the fight being weighed up.
    before: View
    sight: Sight | None
    progress: float
    target: Hashable
    notes: text.Notes | None
    actor: int | None
    onlookers: tuple[int, ...]  # The people who may call the winner.


def stage_of(model: BoardModel[View]) -> Stage:
    view, target = model.view, model.target
    sight = model.scene.subject if model.scene and isinstance(model.scene.subject, Sight) else None
    notes = model.notes if isinstance(model.notes, text.Notes) else None
    humans = [seat for seat, player in enumerate(model.players) if not player.bot]
    if sight and model.progress == 1:
        view = sight.settled
    onlookers = text.onlookers(view, humans) if notes and not sight else ()
    if not sight and isinstance(target, Draft | a.Challenge):
        view = planning_view(view, target.rival)
    actor = None if sight else view.actor
    return Stage(
        model.voice, view, model.view, sight, model.progress, target, notes, actor, tuple(onlookers)
    )

"""What the board has to show at one instant: the table, what just befell it, and what would."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.core.events import Event
from rules.treari import events
from rules.treari.events import Forecast, Side
from rules.treari.play.combat import reckon
from rules.treari.previews import preview
from rules.treari.state import Attack, Combatant, Threat, View
from screens.table.board import BoardModel
from screens.treari.scenes import Happening
from screens.treari.targets import Target

IMPACT = 0.5  # Of an animation. Until then the table is as it was.

_MARKS: dict[type[Event], str] = {
    events.Died: "dies",
    events.MilitiaFell: "loses-militia",
    events.MilitiaWrecked: "loses-militia",
    events.Stunned: "stunned",
    events.Defected: "defects",
    events.Summoned: "returns",
    events.ThreatShielded: "saved",
    events.AttackerShielded: "shielded",
}


@dataclass
class Status:
    view: View
    pointed: Target
    combatants: list[Combatant]  # With those who have just fallen, still in their places.
    lives_before: tuple[int, ...]
    lives_ahead: tuple[int, ...]
    attack: Attack | None = None
    result: Forecast | None = None
    done: bool = False  # The result is no forecast.
    threat: Threat | None = None
    marks: dict[int, str] = field(default_factory=dict)  # By combatant; "would-" is a forecast.
    sides: dict[int, Side] = field(default_factory=dict)
    fallen: set[int] = field(default_factory=set)


def happening_in(model: BoardModel[View]) -> Happening | None:
    subject = model.scene.subject if model.scene else None
    return subject if isinstance(subject, Happening) else None


def status_of(model: BoardModel[View]) -> Status:
    happening = happening_in(model)
    view = happening.before if happening and model.progress < IMPACT else model.view
    view = model.asked_on or view
    pointed = model.target if isinstance(model.target, Target) else Target()
    status = Status(view, pointed, list(view.combatants), view.lives, view.lives)
    if not happening or model.progress >= IMPACT:
        _look_ahead(status)
    if happening and model.progress >= IMPACT:
        _look_back(status, happening)
    return status


def _look_ahead(status: Status) -> None:
    view, pointed = status.view, status.pointed
    if pointed.planned:
        planned = preview(view, *pointed.planned).table.combatants
        status.combatants = _together(view.combatants, planned)
    table, told = preview(view, *pointed.planned, *pointed.moves, seat=pointed.mover)
    status.threat, status.attack, status.lives_ahead = view.threat, table.attack, table.lives
    if table.attack:
        result = reckon(table)
        _mark_attack(status, result, "would-")
        status.lives_ahead = tuple(
            result.after if seat == result.rival else lives
            for seat, lives in enumerate(table.lives)
        )
    _mark_effects(status, told, "would-")


def _look_back(status: Status, happening: Happening) -> None:
    before = happening.before
    status.lives_before = before.lives
    status.combatants = _together(before.combatants, status.combatants)
    status.fallen = {one.id for one in before.combatants} - {
        one.id for one in status.view.combatants
    }
    if happening.result:
        status.attack, status.done = before.attack, True
        _mark_attack(status, happening.result, "")
    _mark_effects(status, happening.effects, "")


def _together(earlier: Iterable[Combatant], later: Iterable[Combatant]) -> list[Combatant]:
    return list({one.id: one for one in (*earlier, *later)}.values())


def _mark_attack(status: Status, result: Forecast, mood: str) -> None:
    status.result = result
    for clash in result.clashes:
        status.marks[clash.attacker] = "attacks" if clash.result in ("hit", "combat") else "stopped"
        if combat := clash.combat:
            status.marks[combat.defender.combatant] = "blocks" if combat.blocked else "target"
            for side in (combat.attacker, combat.defender):
                status.sides[side.combatant] = side
                if side.fate != "survives":
                    status.marks[side.combatant] = mood + side.fate


def _mark_effects(status: Status, told: Iterable[Event], mood: str) -> None:
    for event in told:
        if mark := _MARKS.get(type(event)):
            status.marks[vars(event)["combatant"]] = mood + mark

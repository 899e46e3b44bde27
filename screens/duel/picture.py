"""How the bodies stand at one moment: who faces whom, what is in the air, what has just landed."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.core.values import replaced
from rules.duel.actions import Attack, Defend
from rules.duel.events import Effect, Landed
from rules.duel.play.bodies import guarded as with_guard
from rules.duel.state import Blow, Body, Part, View
from screens.duel.fighting import rivals_of
from screens.duel.scenes import FRAMES_PER_BLOW, Landing
from screens.table.board import Moment
from screens.widgets.body import Look


class Place(NamedTuple):
    seat: int
    part: Part


class Mark(NamedTuple):
    """Something that is happening to a part."""

    kind: Literal["in-air", "aim", "cover", "defended"] | Effect
    reach: float = 1  # How far an attack has flown.


@dataclass(frozen=True)
class Picture:
    view: View  # The table of the exchange on show.
    bodies: tuple[Body, ...]
    attacker: int
    rival: int
    marks: dict[Place, Mark]
    actor: int | None

    def look(self, seat: int, name: str, spots: dict[str, Hashable]) -> Look:
        body, acts = self.bodies[seat], seat == self.actor
        kinds = {place.part: mark.kind for place, mark in self.marks.items() if place.seat == seat}
        return Look(
            f"{'▸' * acts}{seat + 1} {name}",
            "bold gold" if acts else "bold" if body.alive else "faint",
            body.hits,
            body.guards,
            threatened=[part for part, kind in kinds.items() if kind == "in-air"],
            aimed=next((part for part, kind in kinds.items() if kind in ("aim", "cover")), None),
            spots=spots,
        )


def picture_of(moment: Moment[View]) -> Picture:
    view, scene = moment.view, moment.scene
    marks: dict[Place, Mark] = {}
    if scene and isinstance(scene.subject, Landing):
        landed = _landing(scene.subject, moment.frame)
        if moment.spot is None:
            return landed
        marks = landed.marks  # The next attack is being chosen, with the last ones still on show.
    playing = scene is not None and moment.frame < scene.frames
    marks = marks | _in_air(view) | _pointed_at(view, moment.spot)
    attacker, rival = _duellists(view, moment.spot)
    return Picture(view, view.bodies, attacker, rival, marks, None if playing else view.actor)


def _duellists(view: View, spot: Hashable) -> tuple[int, int]:
    if view.exchange:
        return view.exchange.attacker, view.exchange.rival
    seat = view.living[0] if view.actor is None else view.actor
    if isinstance(spot, Attack):
        return seat, spot.rival
    if isinstance(spot, int):
        return seat, spot
    return seat, next(iter(rivals_of(view, seat)), (seat + 1) % view.seats)


def _in_air(view: View) -> dict[Place, Mark]:
    if not (exchange := view.exchange):
        return {}
    if exchange.defended:
        return {Place(exchange.rival, exchange.part): Mark("defended")}
    return {_place(blow): Mark("in-air") for blow in exchange.in_air}


def _place(blow: Blow | Landed) -> Place:
    return Place(blow.target, blow.part)


def _pointed_at(view: View, spot: Hashable) -> dict[Place, Mark]:
    if isinstance(spot, Attack):
        return {Place(spot.rival, spot.part): Mark("aim")}
    if isinstance(spot, Defend) and view.actor is not None:
        place = Place(view.actor, spot.part)
        under_attack = _in_air(view).get(place) == Mark("in-air")
        return {place: Mark("cover", reach=float(under_attack))}
    return {}


def _landing(landing: Landing, frame: int) -> Picture:
    view, guarded = landing.before, landing.guarded
    assert view.exchange is not None
    bodies, marks = view.bodies, _in_air(view)
    if guarded:
        bodies = replaced(bodies, guarded.seat, with_guard(bodies[guarded.seat], guarded.part))
    done, step = divmod(frame, FRAMES_PER_BLOW)
    for blow in landing.blows[:done]:
        bodies = replaced(bodies, blow.target, blow.body)
    for blow in landing.blows[done : done + 1]:
        marks[_place(blow)] = Mark("in-air", (step + 1) / FRAMES_PER_BLOW)
    # A blow that came too late does not hide the one that killed.
    for blow in sorted(landing.blows[:done], key=lambda blow: blow.effect != "void"):
        marks[_place(blow)] = Mark(blow.effect)
    return Picture(view, bodies, view.exchange.attacker, view.exchange.rival, marks, None)

"""A scene in motion, drawn over the table: attackers charge, cards fly, and blows land."""

from math import pi, sin

from rules.core.events import Event
from rules.treari import events
from rules.treari.events import Forecast
from rules.treari.state import Threat
from screens.art.colours import GOLD
from screens.art.motion import between, during, eased, sparks
from screens.art.picture import Picture, Point
from screens.treari.art import effects
from screens.treari.art.cards import figure_of
from screens.treari.board.lane import Spots
from screens.treari.board.status import IMPACT
from screens.treari.scenes import Happening
from screens.treari.targets import Target

_HARM = (events.Died, events.MilitiaFell, events.MilitiaWrecked, events.Weakened)
_HELP = (events.Summoned, events.Recruited, events.Strengthened, events.Boosted, events.Defected)


class Animation:
    def __init__(self, picture: Picture, happening: Happening, spots: Spots, progress: float):
        self._picture, self._happening, self._spots = picture, happening, spots
        self._flight, self._blow = during(progress, 0, IMPACT), during(progress, IMPACT, 1)
        self._side = 24 if picture.height > 60 else 12 if picture.height > 28 else 10

    def draw(self) -> None:
        happening = self._happening
        if happening.result:
            self._charge(happening.result)
        if happening.threat:
            self._strike(happening.threat)
        for event in happening.effects:
            self._befall(event)

    def _charge(self, result: Forecast) -> None:
        dice = self._at(Target(seat=result.rival))
        for clash in result.clashes:
            if clash.result not in ("hit", "combat", "shielded"):
                continue
            start = self._at(Target(clash.attacker))
            goal = self._at(Target(clash.combat.defender.combatant)) if clash.combat else dice
            goal = between(start, goal, 0.55) if clash.result == "shielded" else goal
            share = self._flight**2 - eased(self._blow)
            if self._blow < 0.85:
                self._fly(clash.card, between(start, goal, share * 0.9))
            if clash.result == "shielded":
                effects.shield_flash(self._picture, goal, self._side, self._blow)
            elif self._blow:
                sparks(self._picture, goal, self._side, self._blow)
        if self._blow:
            effects.falling_pips(self._picture, dice, result.before - result.after, self._blow)

    def _strike(self, threat: Threat) -> None:
        start, goal = self._at(Target(seat=threat.seat)), self._at(Target(threat.target))
        tip, kind = (
            between(start, goal, self._flight),
            self._happening.before.rules.kinds[threat.card],
        )
        if self._blow > 0.5:
            return
        if kind == "bolt":
            flicker = int((self._flight + self._blow) * 9)
            effects.lightning(self._picture, start, tip, effects.FIRE[2], flicker, thickness=2.5)
        elif kind == "shot":
            self._picture.line(between(start, tip, 0.7), tip, effects.FIRE[1])
            self._picture.disc(tip, 1.5, effects.FIRE[3])
            self._fly(threat.card, start)
        else:
            self._fly(threat.card, (tip[0], tip[1] - sin(self._flight * pi) * 4))

    def _befall(self, event: Event) -> None:
        picture, blow, whole = self._picture, self._blow, (self._flight + self._blow) / 2
        if isinstance(event, events.Hurt) and blow:
            dice = self._at(Target(seat=event.seat))
            effects.falling_pips(picture, dice, event.before - event.after, blow)
        elif isinstance(event, events.Healed):
            effects.rising_crosses(picture, self._at(Target(seat=event.seat)), effects.MEND, whole)
        elif isinstance(event, events.ThreatShielded) and whole > 0.3:
            effects.shield_flash(picture, self._at(Target(event.combatant)), self._side, blow)
        elif isinstance(event, events.AttackerShielded) and not self._happening.result:
            effects.shield_flash(picture, self._at(Target(event.combatant)), self._side, whole)
        elif isinstance(event, events.Defected) and not blow:
            ends = self._at(Target(event.combatant)), self._at(Target(seat=event.to))
            self._fly(event.card, between(*ends, eased(self._flight)))
        elif isinstance(event, _HELP) and blow:
            effects.rising_crosses(picture, self._at(Target(event.combatant)), GOLD, blow)
        elif isinstance(event, (*_HARM, events.Stunned)) and blow:
            tint = effects.FIRE[0] if isinstance(event, _HARM) else GOLD
            sparks(picture, self._at(Target(event.combatant)), self._side * 0.8, blow, tint)

    def _fly(self, card: str, centre: Point) -> None:
        figure = figure_of(self._happening.before.rules, card)
        effects.place(self._picture, figure, centre, self._side)

    def _at(self, target: Target) -> Point:
        """In pixels. What a full field has no room for happens in the middle of the table."""
        if (spot := self._spots.get(target)) is None:
            return self._picture.width / 2, self._picture.height / 2
        return spot.x + spot.width / 2, 2 * spot.y + spot.height

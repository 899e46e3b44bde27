"""Rules of thumb for answering: every reply is priced, and the one that gains most is made."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple

from rules.core.bots import Advice
from rules.core.phrase import Argument, Named, Phrase, Who
from rules.core.values import only
from rules.treari.actions import (
    CALL_OFF,
    FIGHT,
    PASS,
    AnyAction,
    Block,
    Boost,
    Heal,
    Shield,
    Strike,
    card_of,
)
from rules.treari.bots.plans import tried
from rules.treari.bots.units import Unit, as_blocker, lead, life_price, might, trade, unit, units
from rules.treari.play.combat import coming, opponent
from rules.treari.play.field import get
from rules.treari.play.lives import healed, still_in
from rules.treari.state import View, charge_of

# What a reply must gain to be worth its card, which the refill will replace with a random one.
PRICES = {"shield": 0.5, "punch": 0.5, "shot": 0.25, "bolt": 2.0, "healing": 0.25, "action": 0.75}
USEFUL_RIVAL = 0.1  # How much a bot cares for a rival who keeps the leader busy.


class Reply(NamedTuple):
    gain: float
    move: AnyAction
    reason: str
    about: Unit | None = None


def because(move: AnyAction, reason: str, **names: Argument) -> Advice[AnyAction]:
    """A move with its hint, which may name the `card` that it plays."""
    if card := card_of(move):
        names["card"] = Named(card)
    return Advice(move, Phrase(f"treari-hint-{reason}", names))


def fight_or_call_off(view: View) -> Advice[AnyAction]:
    charge = charge_of(view, view.under_way.challenged)
    attacker, blocker = (unit(view, get(view, one)) for one in (charge.attacker, charge.blocker))
    move, reason = (
        (FIGHT, "fight") if trade(attacker, as_blocker(blocker)) > 0 else (CALL_OFF, "call-off")
    )
    return because(move, reason, unit=Named(attacker.card))


def shield_or_pass(view: View, legal: Sequence[AnyAction]) -> Advice[AnyAction]:
    """A Shield is spent on a combatant of one's own, against more than a scratch."""
    threat = view.threat
    assert threat is not None
    target = get(view, threat.target)
    scratch = (
        view.rules.kinds[threat.card] == "shot"
        and view.attack is None
        and unit(view, target).strength > view.rules.strengths[threat.card]
    )
    if target.owner != view.seat or scratch:
        return because(PASS, "pass")
    return because(legal[-1], "protect", unit=Named(target.card))


class Answer:
    def __init__(self, view: View, legal: Sequence[AnyAction]) -> None:
        self.view, self.legal, self.seat = view, legal, view.me
        self.rival, self.units = view.under_way.rival, units(view)
        self.held = {view.rules.kinds[card]: card for card in view.hand}
        # Each attacker still coming, whom it would fight, and its target.
        self.clashes: dict[int, tuple[Unit, Unit | None, Unit | None]] = {}
        self.left = view.lives[self.rival]  # If the attack lands as it stands.
        for charge in coming(view):
            attacker, met = self.units[charge.attacker], opponent(view, charge)
            defender = self.units[met.id] if met else None
            if defender and defender.id == charge.blocker:
                defender = as_blocker(defender)
            self.clashes[attacker.id] = attacker, defender, self.units.get(charge.target)
            self.left -= 0 if met else attacker.damage
        self.care = self._sympathies()

    def advise(self) -> Advice[AnyAction]:
        replies = [Reply(0.0, PASS, "pass"), *self._blocks(), *self._healings()]
        for move, gain in tried(self.view, self.legal).items():
            replies.append(Reply(gain - PRICES["action"], move, "play-answer"))
        for attacker, defender, target in self.clashes.values():
            replies += self._stops(attacker, defender)
            if defender:
                replies += self._shots(attacker, defender)
            if defender and defender is not target:
                replies += self._removals(attacker, defender, target)
        best = max(replies, key=lambda reply: reply.gain)
        about = best.about and Named(best.about.card)
        if isinstance(best.move, Block):
            blocker = Named(self.units[best.move.blocker].card)
            return because(best.move, best.reason, unit=about, blocker=blocker)
        return because(best.move, best.reason, unit=about, rival=Who(self.rival))

    def _sympathies(self) -> list[float]:
        """How much each seat's fortunes count: one's own for, and a rival's against."""
        view, standing = self.view, might(self.view, self.units)
        rivals = fsum(standing) - standing[self.seat]
        care = [-share / rivals for share in standing]
        left_alone = self.left <= 0 and len(still_in(view, self.seat)) == 3
        if left_alone and standing[view.turn] > standing[self.seat]:
            care[self.rival] = USEFUL_RIVAL
        care[self.seat] = 1.0
        return care

    def _value(self, attacker: Unit, defender: Unit | None, swing: int = 0) -> float:
        """What one attacker's clash is worth to this seat, with `swing` added to its strength."""
        if defender is None:
            return -self.care[self.rival] * life_price(self.left) * attacker.damage
        if swing > 0:
            attacker = attacker._replace(attack=attacker.attack + swing)
        elif swing < 0:
            defender = defender._replace(defence=defender.defence - swing)
        ahead = lead(attacker, defender)
        return -fsum(
            self.care[side.owner] * side.loss
            for side, beaten in ((attacker, ahead <= 0), (defender, ahead >= 0))
            if beaten
        )

    def _blocks(self) -> Iterator[Reply]:
        if self.care[self.rival] <= 0:
            return
        for move in only(Block, self.legal):
            attacker, defender, _ = self.clashes[move.attacker]
            blocker = as_blocker(self.units[move.blocker])
            value = self._value(attacker, blocker)
            if self.seat != self.rival and trade(attacker, blocker) <= 0:
                value = 0.0  # It would be called off.
            thrift = blocker.defence / 1000  # Among equals, the stronger is kept for later.
            gain = value - self._value(attacker, defender) - thrift
            yield Reply(gain, move, "block", attacker)

    def _healings(self) -> Iterator[Reply]:
        card = self.held.get("healing")
        if card and Heal(card=card, seat=self.rival) in self.legal:
            lives = self.view.lives[self.rival]
            more = healed(lives, self.view.rules.lives[card]) - lives
            if self.left + more > 0:
                gain = self.care[self.rival] * more * life_price(self.left) - PRICES["healing"]
                reason = "heal" if self.rival == self.seat else "save"
                yield Reply(gain, Heal(card=card, seat=self.rival), reason)

    def _stops(self, attacker: Unit, defender: Unit | None) -> Iterator[Reply]:
        spared = -self._value(attacker, defender)
        reason = "withdraw" if attacker.owner == self.seat else "stop"
        if card := self.held.get("shield"):
            move = Shield(card=card, attacker=attacker.id)
            yield Reply(spared - PRICES["shield"], move, reason, attacker)
        yield from self._strikes(attacker, spared, reason)

    def _removals(self, attacker: Unit, blocker: Unit, target: Unit | None) -> Iterator[Reply]:
        gain = self._value(attacker, target) - self._value(attacker, blocker)
        yield from self._strikes(blocker, gain, "unblock")

    def _strikes(self, victim: Unit, gain: float, reason: str) -> Iterator[Reply]:
        if (card := self.held.get("punch")) and victim.stunnable:
            move = Strike(card=card, target=victim.id)
            yield Reply(gain - PRICES["punch"], move, reason, victim)
        if (card := self.held.get("bolt")) and victim.owner != self.seat and not victim.bolt_proof:
            gain -= self.care[victim.owner] * victim.worth
            move = Strike(card=card, target=victim.id)
            yield Reply(gain - PRICES["bolt"], move, reason, victim)

    def _shots(self, attacker: Unit, defender: Unit) -> Iterator[Reply]:
        """Only +1 Shots, which no Shield can stop."""
        if card := self.held.get("shot"):
            now, power = self._value(attacker, defender), self.view.rules.strengths[card]
            for count in range(1, self.view.hand.count(card) + 1):
                for side, swing in ((attacker, count * power), (defender, -count * power)):
                    gain = self._value(attacker, defender, swing) - now - count * PRICES["shot"]
                    yield Reply(gain, Boost(card=card, target=side.id), "boost", side)

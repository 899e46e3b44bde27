"""Rules of thumb for one's own turn. Hands refill, so a card that can do some good is played."""

from collections.abc import Sequence

from rules.core.bots import Advice
from rules.core.phrase import Named, Who
from rules.treari import actions
from rules.treari.actions import END_TURN, LAUNCH, Deploy, Move
from rules.treari.attack import engaged, under_way
from rules.treari.bots.hints import because
from rules.treari.bots.plans import Plan, best_plan
from rules.treari.bots.units import Unit, might, unit, units
from rules.treari.lives import healed, still_in
from rules.treari.objections import cannot_attack
from rules.treari.state import Combatant, View

ARRIVAL = 0.75  # An ability on arrival, in points of strength.


class OwnTurn:
    def __init__(self, view: View, legal: Sequence[Move]) -> None:
        self.view, self.legal, self.rules = view, legal, view.rules
        self.units = units(view)
        self.might = might(view, self.units)
        self.own = [one for one in self.units.values() if one.owner == view.turn]
        self.rivals = [one for one in self.units.values() if one.owner != view.turn]
        self.held = {self.rules.kinds[card]: card for card in view.hand}

    def advise(self) -> Advice[Move]:
        if self.view.phase == "stun":
            target = self._most_dangerous([one for one in self.rivals if one.stunnable])
            assert target is not None
            return because(actions.stun(target=target.id), "stun", target=Named(target.card))
        if self.view.phase == "send":
            return self._send()
        return (
            self._bolt()
            or self._shoot()
            or self._deploy()
            or self._equip()
            or self._punch()
            or self._heal()
            or self._declare()
            or because(END_TURN, "end-turn")
        )

    def _bolt(self) -> Advice[Move] | None:
        if card := self.held.get("bolt"):
            exposed = [one for one in self.rivals if not one.bolt_proof]
            return self._strike(card, self._most_dangerous(exposed), "bolt")
        return None

    def _shoot(self) -> Advice[Move] | None:
        if card := self.held.get("shot"):
            reach = self.rules.strengths[card] * self.view.hand.count(card)
            frail = [one for one in self.rivals if one.strength <= reach]
            return self._strike(card, self._most_dangerous(frail), "shoot")
        return None

    def _punch(self) -> Advice[Move] | None:
        if card := self.held.get("punch"):
            awake = [one for one in self.rivals if one.stunnable]
            return self._strike(card, self._most_dangerous(awake), "punch")
        return None

    def _deploy(self) -> Advice[Move] | None:
        arrivals = [move for move in self.legal if type(move) is Deploy]
        if not arrivals:
            return None
        best = max(arrivals, key=lambda move: self._promise(move.card))
        if self.rules.kinds[best.card] == "militia" and self._heroes():
            return None
        return because(best, "deploy")

    def _equip(self) -> Advice[Move] | None:
        for kind, bearers in (("militia", self._heroes()), ("weapon", self.own)):
            if kind in self.held and bearers:
                bearer = max(bearers, key=lambda one: one.worth)
                move = actions.equip(card=self.held[kind], target=bearer.id)
                return because(move, "equip", target=Named(bearer.card))
        return None

    def _heal(self) -> Advice[Move] | None:
        seat, card = self.view.turn, self.held.get("healing")
        if card is None:
            return None
        lives = self.view.lives[seat]
        reason = "heal" if healed(lives, self.rules.lives[card]) > lives else "make-room"
        return because(actions.heal(card=card, seat=seat), reason)

    def _declare(self) -> Advice[Move] | None:
        if cannot_attack(self.view):
            return None
        plans = {rival: self._plan(rival) for rival in still_in(self.view, self.view.turn)[1:]}
        rival = max(plans, key=lambda seat: plans[seat].gain * self.might[seat])
        if plans[rival].gain <= 0:
            return None
        reason = "finish" if plans[rival].lethal else "attack"
        return because(actions.declare(rival=rival), reason, rival=Who(rival))

    def _send(self) -> Advice[Move]:
        attack, busy = under_way(self.view), engaged(self.view)
        for attacker, target in self._plan(attack.rival).orders:
            if attacker.id in busy:
                continue
            if target and target.id not in busy:
                move = actions.send(attacker=attacker.id, target=target.id)
                return because(move, "hunt", unit=Named(attacker.card), target=Named(target.card))
            return self._at_the_lives(attacker)
        if attack.charges:
            return because(LAUNCH, "launch")
        return self._at_the_lives(max(self._ready(), key=lambda one: one.attack))

    def _at_the_lives(self, attacker: Unit) -> Advice[Move]:
        move = actions.send(attacker=attacker.id, target=None)
        return because(move, "lives", unit=Named(attacker.card))

    def _plan(self, rival: int) -> Plan:
        defenders = tuple(one for one in self.rivals if one.owner == rival)
        return best_plan(self._ready(), defenders, self.view.lives[rival])

    def _strike(self, card: str, target: Unit | None, reason: str) -> Advice[Move] | None:
        if target is None:
            return None
        move = actions.strike(card=card, target=target.id)
        return because(move, reason, target=Named(target.card))

    def _promise(self, card: str) -> float:
        on_arrival = any(self.rules.ability(card, kind) for kind in ("draw", "stun", "recruit"))
        return unit(self.rules, Combatant(0, 0, card)).worth + ARRIVAL * on_arrival

    def _most_dangerous(self, targets: list[Unit]) -> Unit | None:
        return max(targets, key=lambda one: one.worth * self.might[one.owner], default=None)

    def _heroes(self) -> list[Unit]:
        return [one for one in self.own if self.rules.kinds[one.card] == "hero"]

    def _ready(self) -> tuple[Unit, ...]:
        return tuple(one for one in self.own if not one.stunned)

"""The normal bot and the hints: rules of thumb, each with its reason."""

from collections.abc import Sequence
from statistics import pstdev

from rules.core.bots import Advice
from rules.core.events import Step
from rules.core.phrase import Named, Who
from rules.core.values import only
from rules.treari.actions import (
    END_TURN,
    LAUNCH,
    PASS,
    Aim,
    AnyAction,
    ChooseOmen,
    Declare,
    Deploy,
    Equip,
    Heal,
    Send,
    Strike,
)
from rules.treari.bots.answering import Answer, because, fight_or_call_off, shield_or_pass
from rules.treari.bots.plans import Plan, best_plan, tried
from rules.treari.bots.units import Unit, might, promise, trade, units
from rules.treari.legal import cannot_attack
from rules.treari.play.abilities import aimed_ability
from rules.treari.play.lives import healed, still_in
from rules.treari.play.turn import strike_omen
from rules.treari.state import Table, View, as_table, engaged

BOLT_WORTHY = 7.5  # About a strong hero with a weapon or a militia.
WORTH_A_CARD = 0.1
ROOMY_HAND = 3  # A smaller one cannot spare a place for a card that waits.


def advise(view: View, legal: Sequence[AnyAction]) -> Advice[AnyAction]:
    if view.phase == "call-off":
        return fight_or_call_off(view)
    if view.phase == "omen":
        return _omen(view)
    if not view.to_ask:
        return OwnTurn(view, legal).advise()
    if len(legal) == 1:
        return because(PASS, "no-answer")
    return shield_or_pass(view, legal) if view.threat else Answer(view, legal).advise()


class OwnTurn:
    """Hands refill, so a card that can do some good is played."""

    def __init__(self, view: View, legal: Sequence[AnyAction]) -> None:
        self.view, self.legal, self.rules = view, legal, view.rules
        self.units = units(view)
        self.might = might(view, self.units)
        self.own = [one for one in self.units.values() if one.owner == view.turn]
        self.rivals = [one for one in self.units.values() if one.owner != view.turn]
        plain = (card for card in view.hand if card not in self.rules.with_abilities)
        self.held = {self.rules.kinds[card]: card for card in plain}

    def advise(self) -> Advice[AnyAction]:
        if self.view.phase == "aim":
            return self._aim()
        if self.view.phase == "send":
            return self._send()
        return (
            self._bolt()
            or self._shoot()
            or self._deploy()
            or self._equip()
            or self._play()
            or self._punch()
            or self._heal()
            or self._declare()
            or self._end()
        )

    def _aim(self) -> Advice[AnyAction]:
        ability = aimed_ability(self.view)
        assert ability is not None
        reach = ability.amount if ability.what == "weaken" else 0
        choices = [one for one in self.units.values() if Aim(target=one.id) in self.legal]
        frail = [one for one in choices if one.strength <= reach]
        target = self._most_dangerous(frail or choices)
        assert target is not None
        reason = "favour" if target.owner == self.view.turn else "aim-to-kill" if frail else "aim"
        return because(Aim(target=target.id), reason, target=Named(target.card))

    def _bolt(self) -> Advice[AnyAction] | None:
        if (prey := self._prey()) and not self._can_wait(self.held["bolt"], prey):
            return self._strike(self.held["bolt"], prey, "bolt")
        return None

    def _prey(self) -> Unit | None:
        """Of the Bolt in the hand, if there is one."""
        if "bolt" not in self.held:
            return None
        return self._most_dangerous([one for one in self.rivals if not one.bolt_proof])

    def _can_wait(self, bolt: str, prey: Unit) -> bool:
        """A last Bolt is kept from small prey, unless that clears the way to a last life."""
        roomy = self.rules.options.refill_to >= ROOMY_HAND
        if not roomy or self.view.hand.count(bolt) > 1:
            return False
        finishes = not cannot_attack(self.view) and self.plan(prey.owner, without=prey).lethal
        return prey.worth < BOLT_WORTHY and not finishes

    def _shoot(self) -> Advice[AnyAction] | None:
        if card := self.held.get("shot"):
            reach = self.rules.strengths[card] * self.view.hand.count(card)
            frail = [one for one in self.rivals if one.strength <= reach]
            return self._strike(card, self._most_dangerous(frail), "shoot")
        return None

    def _punch(self) -> Advice[AnyAction] | None:
        if card := self.held.get("punch"):
            awake = [one for one in self.rivals if one.stunnable]
            return self._strike(card, self._most_dangerous(awake), "punch")
        return None

    def _deploy(self) -> Advice[AnyAction] | None:
        arrivals = only(Deploy, self.legal)
        if not arrivals:
            return None
        best = max(arrivals, key=lambda move: promise(self.view, move.card))
        if self.rules.kinds[best.card] == "militia" and self._heroes():
            return None
        return because(best, "deploy")

    def _equip(self) -> Advice[AnyAction] | None:
        for kind, bearers in (("militia", self._heroes()), ("weapon", self.own)):
            if kind in self.held and bearers:
                bearer = max(bearers, key=lambda one: one.worth)
                move = Equip(card=self.held[kind], target=bearer.id)
                return because(move, "equip", target=Named(bearer.card))
        return None

    def _play(self) -> Advice[AnyAction] | None:
        """The best use of an author's card. One that does nothing may still make room."""
        gains = tried(self.view, self.legal)
        if not gains:
            return None
        move = max(gains, key=gains.__getitem__)
        if gains[move] > WORTH_A_CARD:
            return because(move, "play")
        is_clogged = self.rules.with_abilities.issuperset(self.view.hand)
        is_idle = type(move) is Equip or is_clogged or self.rules.cards[move.card].is_blank
        return because(move, "play-spare") if is_idle and gains[move] >= 0 else None

    def _heal(self) -> Advice[AnyAction] | None:
        seat, card = self.view.turn, self.held.get("healing")
        if card is None or Heal(card=card, seat=seat) not in self.legal:
            return None
        lives = self.view.lives[seat]
        if healed(lives, self.rules.lives[card]) > lives:
            return because(Heal(card=card, seat=seat), "heal")
        if len(self.view.hand) > self.rules.options.refill_to:
            return None  # The refill would not replace it.
        return because(Heal(card=card, seat=seat), "make-room")

    def _declare(self) -> Advice[AnyAction] | None:
        if cannot_attack(self.view):
            return None
        plans = {rival: self.plan(rival) for rival in still_in(self.view, self.view.turn)[1:]}
        rival = max(plans, key=lambda seat: plans[seat].gain * self.might[seat])
        if plans[rival].gain <= 0:
            return None
        reason = "finish" if plans[rival].lethal else "attack"
        return because(Declare(rival=rival), reason, rival=Who(rival))

    def _end(self) -> Advice[AnyAction]:
        if self._prey():
            return because(END_TURN, "keep", card=Named(self.held["bolt"]))
        return because(END_TURN, "end-turn")

    def _send(self) -> Advice[AnyAction]:
        attack, busy = self.view.under_way, engaged(self.view)
        for attacker, target in self.plan(attack.rival).orders:
            order = Send(
                attacker=attacker.id, target=target.id if target and target.id not in busy else None
            )
            if order in self.legal:
                return self._explained(order)
        if attack.charges:
            return because(LAUNCH, "launch" if len(self.legal) > 1 else "all-sent")
        # The attack was declared against the plan, and somebody has to go.
        return self._explained(max(only(Send, self.legal), key=self._least_bad), planned=False)

    def _least_bad(self, order: Send) -> tuple[bool, float]:
        attacker = self.units[order.attacker]
        if order.target is None:
            return True, attacker.attack
        return False, trade(attacker, self.units[order.target])

    def _explained(self, order: Send, planned: bool = True) -> Advice[AnyAction]:
        attacker, target = self.units[order.attacker], self.units.get(order.target)
        if not planned:
            reason = "forced"
        elif target:
            reason = "hunt" if trade(attacker, target) > 0 else "engage"
        else:
            reason = "lives"
        names = {"unit": Named(attacker.card), "target": target and Named(target.card)}
        return because(order, reason, has_target=target is not None, **names)

    def plan(self, rival: int, without: Unit | None = None) -> Plan:
        defenders = (one for one in self.rivals if one.owner == rival and one is not without)
        return best_plan(self.rules, self.own, defenders, self.view.lives[rival])

    def _strike(self, card: str, target: Unit | None, reason: str) -> Advice[AnyAction] | None:
        if target is None:
            return None
        move = Strike(card=card, target=target.id)
        return because(move, reason, target=Named(target.card))

    def _most_dangerous(self, targets: list[Unit]) -> Unit | None:
        return max(targets, key=lambda one: one.worth * self.might[one.owner], default=None)

    def _heroes(self) -> list[Unit]:
        return [one for one in self.own if self.rules.kinds[one.card] == "hero"]


def _omen(table: Table) -> Advice[AnyAction]:
    """A fallen bot has no side, so it keeps the match close."""
    card = min(table.omens, key=lambda omen: pstdev(_might_after(table, omen).values()))
    return because(ChooseOmen(card=card), "omen", card=Named(card))


def _might_after(table: Table, omen: str) -> dict[int, float]:
    """How well each player who is still in would stand, if it struck now."""
    struck = strike_omen(as_table(table), omen, Step(0))
    standing = might(struck, units(struck))
    return {seat: standing[seat] for seat in still_in(table, 0)}

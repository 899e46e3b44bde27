"""Trying plans against hands that the rival might hold, played as a sound fighter would."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from math import fsum
from operator import mul
from typing import NamedTuple

from rules.core.chance import Chance
from rules.core.values import without
from rules.mma.bots.odds import ENDINGS, Odds, Sketch, chance_to_win, oddsmaker, payoffs
from rules.mma.bots.tactics import sound_fuel, sound_triad
from rules.mma.play.modifiers import is_strong, modifiers, plays_into_specialist
from rules.mma.play.pairs import attack_points, defended, turn_over
from rules.mma.play.rounds import rolls_for
from rules.mma.setup import unseen_cards
from rules.mma.state import Cards, Plan, View, among

# In prestige, roughly: what a fuel card is worth beyond this fight. Most of that is being able to
# fight the next one, so it is far less where fuel is optional.
FUEL_WORTH, OPTIONAL_FUEL_WORTH = 0.3, 0.05


def imagined_hands(view: View, seat: int, count: int, chance: Chance) -> Iterator[Cards]:
    """That seat's hand as `imagine` would deal it, without the cost of dealing everything else."""
    unseen, known = unseen_cards(view), view.known[seat]
    for _ in range(count):
        rest = list(unseen)
        hidden = range(view.hand_sizes[seat] - len(known))
        yield known + tuple(rest.pop(chance.below(len(rest))) for _ in hidden)


class Partner(NamedTuple):
    """An imagined rival: their plan, and how they stand once its fuel is burnt."""

    plan: Plan
    sketch: Sketch


class Exchange(NamedTuple):
    """What comes of two triads."""

    defence: int  # 1 if ours comes off, -1 if theirs does, and otherwise 0.
    edge: int
    harm: tuple[bool, bool]  # Whether each holds an attack.
    rolls: int


class Sparring:
    """Rates the actor's plans for the coming round by their chance of then winning the match."""

    def __init__(self, view: View, hands: list[Cards], chance: Chance) -> None:
        self.view, self.seat, self.rival = view, view.me, view.bout.rival(view.me).seat
        self.partners = Counter(self._partner(hand, chance) for hand in hands)
        self.odds = oddsmaker(view.rules.options)
        self.now = chance_to_win(view, self.seat, view.fighters)
        self.swings = [payoff - self.now for payoff in payoffs(view, self.seat)]
        self.point = (self.swings[0] - self.swings[len(ENDINGS)]) / 2
        self._pair, self._traits = cache(self._pair_of), cache(self._traits_of)
        self._worth, self._edge = cache(self._worth_of), cache(self._edge_of)

    def rate(self, plan: Plan) -> float:
        own = self._sketch(self.seat, self.view.hand, plan.fuel)
        total = fsum(times * self._against(plan, own, it) for it, times in self.partners.items())
        options = self.view.rules.options
        burnt = len(plan.fuel) if options.fuel_burns else 0
        worth = OPTIONAL_FUEL_WORTH if options.fuel_optional else FUEL_WORTH
        return self.now + total / self.partners.total() - burnt * worth * self.point

    def _against(self, plan: Plan, own: Sketch, partner: Partner) -> float:
        exchange = self._exchange(plan.triad, partner.plan.triad)
        edge = self._edge(plan.fuel, partner.plan.fuel, exchange.rolls)
        return self._worth(own, partner.sketch, edge, exchange)

    def rate_retiring(self) -> float:
        return self.now + self.swings[len(ENDINGS) + ENDINGS.index("exhaustion")]

    def _partner(self, hand: Cards, chance: Chance) -> Partner:
        fuel = sound_fuel(self.view, self.rival, hand)
        triad = chance.shuffled(sound_triad(self.view, self.rival, hand))
        return Partner(Plan(fuel, triad), self._sketch(self.rival, hand, fuel))

    def _sketch(self, seat: int, hand: Cards, burnt: Cards) -> Sketch:
        view = self.view
        rules, corner, injuries = view.rules, view.bout.corner(seat), view.fighters[seat].injuries
        options, fresh = rules.options, corner.fresh_injuries
        usable = options.most_fuel * (2 * options.rounds_to_win - 1 - view.bout.round)
        return Sketch(
            rounds_won=corner.rounds_won,
            fuel=min(len(among(without(hand, *burnt), rules.sustainers)), usable),
            injuries=injuries,
            penalty=fresh * options.fresh_injury_penalty
            + (injuries - fresh) * options.old_injury_penalty,
            strong=is_strong(rules, corner, hand),
        )

    def _edge_of(self, fuel: Cards, their_fuel: Cards, rolls: int) -> int:
        """Our lead in the modifiers that do not depend on the triads."""
        own, theirs = Plan(fuel), Plan(their_fuel)
        ours = modifiers(self.view, self.seat, own, theirs, attacks=0, rolls=rolls)
        rivals = modifiers(self.view, self.rival, theirs, own, attacks=0, rolls=rolls)
        return sum(term.amount for term in ours) - sum(term.amount for term in rivals)

    def _exchange(self, triad: Cards, theirs: Cards) -> Exchange:
        (harm, gift), (their_harm, their_gift) = (
            self._traits(self.seat, triad),
            self._traits(self.rival, theirs),
        )
        edge = their_gift - gift
        for card, against in zip_longest(triad, theirs):
            defence, lead = self._pair(card, against)
            if defence:
                return Exchange(defence, 0, (False, False), rolls=1)
            edge += lead
        return Exchange(
            0, edge, (harm, their_harm), rolls_for(self.view.rules.options, triad, theirs)
        )

    def _traits_of(self, seat: int, triad: Cards) -> tuple[bool, int]:
        """Whether a triad holds an attack, and what it gives to a specialist."""
        rules = self.view.rules
        gift = plays_into_specialist(self.view, seat, triad) * rules.options.specialist_bonus
        return any(card in rules.attacks for card in triad), gift

    def _pair_of(self, card: str | None, against: str | None) -> tuple[int, int]:
        """Whose defence comes off, and our lead from the attacks that score."""
        own, theirs = (card,) if card else (), (against,) if against else ()
        ours = turn_over(self.view, self.seat, own, theirs)
        rivals = turn_over(self.view, self.rival, theirs, own)
        options = self.view.rules.options
        lead = attack_points(options, ours) - attack_points(options, rivals)
        return defended(ours) - defended(rivals), lead

    def _worth_of(self, own: Sketch, rival: Sketch, edge: int, exchange: Exchange) -> float:
        if exchange.defence:
            after = self.odds.after_win if exchange.defence > 0 else self.odds.after_loss
            return self._swing(after(own, rival, 0))
        return self._swing(
            self.odds.after_roll(own, rival, edge + exchange.edge, exchange.harm, exchange.rolls)
        )

    def _swing(self, odds: Odds) -> float:
        return fsum(map(mul, odds, self.swings))

"""Trying plans against hands that the rival might hold: how the fight is then likely to end, and
what that does to the chance of winning the match."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product, zip_longest
from math import fsum
from operator import mul
from typing import Literal, NamedTuple

from rules.core.chance import Chance
from rules.core.values import evolve, replaced, without
from rules.mma.bots.tactics import flair, likely_plan, to_burn
from rules.mma.play.fights import one_ko_from_out
from rules.mma.play.prestige import fight_prestige
from rules.mma.play.rounds import rolls_for
from rules.mma.play.scoring import (
    POSITIONS,
    attack_points,
    defended,
    is_strong,
    margin_needed,
    modifiers,
    plays_into_specialist,
    position_bonus,
    turn_over,
)
from rules.mma.previews import ROLLS
from rules.mma.ruleset import Options
from rules.mma.setup import unseen_cards
from rules.mma.state import Cards, Fighter, Plan, Table, View, among

Ending = Literal["points", "exhaustion", "ko", "brutal"]
ENDINGS: tuple[Ending, ...] = ("points", "exhaustion", "ko", "brutal")
# The chance of winning by each ending, and then of losing by each. What is missing is a draw.
Odds = tuple[float, ...]

# How often each fighter wins a later round by defence.
_DEFENCE_RATE, _SPENT_DEFENCE_RATE = 0.2, 0.13
_DRAW: Odds = (0.0,) * 2 * len(ENDINGS)
_REMEMBERED = 10_000
_STEEPNESS = 2  # Half as far from the goal is this power of two as likely to get there first.
_LAST_LEGS = 0.8  # What is left of a fighter's chances when one more KO would end them.

# In prestige, roughly: what a fuel card is worth beyond this fight. Most of that is being able to
# fight the next one, so it is far less where fuel is optional.
FUEL_WORTH, OPTIONAL_FUEL_WORTH = 0.3, 0.05
_A_POINT_OF_A_ROLL = 0.08


class Sketch(NamedTuple):
    rounds_won: int
    fuel: int
    injuries: int
    penalty: int  # What the injuries take off a roll.
    strong: bool  # Has burnt strength in this fight, or holds some.


@cache
def _gaps(dice: int) -> Counter[int]:
    """In how many ways one fighter's dice can beat as many of the other's by each amount."""
    if not dice:
        return Counter([0])
    gaps: Counter[int] = Counter()
    for (gap, ways), (own, rival) in product(_gaps(dice - 1).items(), ROLLS):
        gaps[gap + own - rival] += ways
    return gaps


class Oddsmaker:
    """Works out odds for the first of two fighters, and remembers them."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.after_roll = lru_cache(_REMEMBERED)(self._after_roll)
        self.after_win = lru_cache(_REMEMBERED)(self._after_win)

    def _after_roll(
        self, own: Sketch, rival: Sketch, edge: int, harm: tuple[bool, bool], rolls: int
    ) -> Odds:
        """Of rolling at `edge` over the rival. `harm` says who has an attack in their triad."""
        gaps = _gaps(rolls * self.options.dice_per_roll)
        margins = [(gap + edge, ways) for gap, ways in gaps.items() if gap + edge]
        total = sum(ways for _, ways in margins)
        return _mixed(
            (ways / total, self.after_win(own, rival, margin if harm[0] else 0))
            if margin > 0
            else (ways / total, self.after_loss(own, rival, -margin if harm[1] else 0))
            for margin, ways in margins
        )

    def after_loss(self, own: Sketch, rival: Sketch, margin: int) -> Odds:
        odds = self.after_win(rival, own, margin)
        return odds[len(ENDINGS) :] + odds[: len(ENDINGS)]

    def _after_win(self, own: Sketch, rival: Sketch, margin: int) -> Odds:
        """A margin of 0 stands for a win by defence."""
        options = self.options
        hurt = margin // options.injury_margin
        own = own._replace(rounds_won=own.rounds_won + 1)
        penalty = rival.penalty + hurt * options.fresh_injury_penalty
        rival = rival._replace(injuries=rival.injuries + hurt, penalty=penalty)
        if margin >= options.brutal_margin:
            return _certain("brutal")
        if margin >= options.ko_margin or rival.injuries >= options.ko_injuries:
            return _certain("ko")
        if own.rounds_won >= options.rounds_to_win:
            return _certain("points")
        if options.fuel_optional or (own.fuel and rival.fuel):
            return self._next_round(own, rival, max(margin, 1))
        if own.fuel or rival.fuel:
            return _certain("exhaustion", won=own.fuel > 0)
        lead = own.rounds_won - rival.rounds_won
        return _certain("points", won=lead > 0) if lead else _DRAW

    def _next_round(self, own: Sketch, rival: Sketch, margin: int) -> Odds:
        options = self.options
        after = options.most_rounds - 1 - own.rounds_won - rival.rounds_won
        burns = [to_burn(options, it.fuel, after) for it in (own, rival)]
        reached = (it for it in POSITIONS if margin >= margin_needed(options, it))
        rolls = options.triad_size if options.roll == "pair" else 1
        edge = (
            max(position_bonus(options, position) for position in reached)
            + (options.comeback_bonus if own.rounds_won == rival.rounds_won else 0)
            + _for_the_greater(burns[0], burns[1], options.double_fuel_bonus * rolls)
            + _for_the_greater(own.strong, rival.strong, options.strength_bonus * rolls)
            + rival.penalty
            - own.penalty
        )
        own, rival = (
            own._replace(fuel=own.fuel - burns[0]),
            rival._replace(fuel=rival.fuel - burns[1]),
        )
        rate = _SPENT_DEFENCE_RATE if options.defences_spent else _DEFENCE_RATE
        return _mixed(
            [
                (rate, self.after_win(own, rival, 0)),
                (rate, self.after_loss(own, rival, 0)),
                (1 - 2 * rate, self.after_roll(own, rival, edge, (True, True), rolls)),
            ]
        )


oddsmaker = lru_cache(maxsize=2)(Oddsmaker)


def _for_the_greater(own: int, rival: int, bonus: int) -> int:
    """Our lead from a bonus that goes to whoever has more."""
    if own == rival:
        return 0
    return bonus if own > rival else -bonus


def _certain(ending: Ending, won: bool = True) -> Odds:
    return tuple(float(side == won and it == ending) for side in (True, False) for it in ENDINGS)


def _mixed(branches: Iterable[tuple[float, Odds]]) -> Odds:
    weighted = ([share * chance for chance in odds] for share, odds in branches)
    return tuple(map(fsum, zip(*weighted, strict=True)))


def _chance_to_win(table: Table, seat: int, fighters: Sequence[Fighter]) -> float:
    options = table.rules.options

    def weight(fighter: Fighter) -> float:
        missing = options.prestige_to_win - fighter.prestige
        health = 1 - (1 - _LAST_LEGS) * (fighter.knockouts / max(options.career_kos - 1, 1)) ** 2
        if fighter.out:
            return 0
        return max(health, _LAST_LEGS) / (missing + 1) ** _STEEPNESS if missing > 0 else 1e6

    return weight(fighters[seat]) / fsum(map(weight, fighters))


def _payoffs(table: Table, seat: int) -> tuple[float, ...]:
    """After each result of the fight on the table, in the order of `Odds`."""
    winners = (seat, table.under_way.rival(seat).seat)
    tables = (_after(table, winner, ending) for winner in winners for ending in ENDINGS)
    return tuple(_chance_to_win(table, seat, fighters) for fighters in tables)


def _after(table: Table, winner: int, ending: Ending) -> tuple[Fighter, ...]:
    corner = table.under_way.rival(winner)
    gain, loss = fight_prestige(
        table, table.under_way, winner, "points" if ending == "points" else "ko"
    )
    fighters = _gained(_gained(table.fighters, winner, gain), corner.seat, -loss)
    if ending in ("points", "exhaustion"):
        return fighters
    loser, out = fighters[corner.seat], ending == "brutal" or one_ko_from_out(table, corner.seat)
    return replaced(fighters, corner.seat, evolve(loser, knockouts=loser.knockouts + 1, out=out))


def _gained(fighters: tuple[Fighter, ...], seat: int, gain: int) -> tuple[Fighter, ...]:
    return replaced(fighters, seat, evolve(fighters[seat], prestige=fighters[seat].prestige + gain))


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
        self.view, self.seat, self.rival = view, view.me, view.under_way.rival(view.me).seat
        self.partners = Counter(self._partner(hand, chance) for hand in hands)
        self.odds = oddsmaker(view.rules.options)
        self.now = _chance_to_win(view, self.seat, view.fighters)
        self.swings = [payoff - self.now for payoff in _payoffs(view, self.seat)]
        self.point = (self.swings[0] - self.swings[len(ENDINGS)]) / 2
        self._pair, self._traits = cache(self._pair_of), cache(self._traits_of)
        self._worth, self._edge = cache(self._worth_of), cache(self._edge_of)

    def rate(self, plan: Plan) -> float:
        own = self._sketch(self.seat, self.view.hand, plan.fuel)
        total = fsum(times * self._against(plan, own, it) for it, times in self.partners.items())
        options = self.view.rules.options
        burnt = len(plan.fuel) if options.fuel_burns else 0
        worth = OPTIONAL_FUEL_WORTH if options.fuel_optional else FUEL_WORTH
        extras = _A_POINT_OF_A_ROLL * fsum(flair(self.view.rules, card) for card in plan.triad)
        return self.now + total / self.partners.total() + (extras - burnt * worth) * self.point

    def _against(self, plan: Plan, own: Sketch, partner: Partner) -> float:
        exchange = self._exchange(plan.triad, partner.plan.triad)
        edge = self._edge(plan.fuel, partner.plan.fuel, exchange.rolls)
        return self._worth(own, partner.sketch, edge, exchange)

    def rate_retiring(self) -> float:
        return self.now + self.swings[len(ENDINGS) + ENDINGS.index("exhaustion")]

    def _partner(self, hand: Cards, chance: Chance) -> Partner:
        plan = likely_plan(self.view, self.rival, hand, chance)
        return Partner(plan, self._sketch(self.rival, hand, plan.fuel))

    def _sketch(self, seat: int, hand: Cards, burnt: Cards) -> Sketch:
        view = self.view
        rules, corner, injuries = (
            view.rules,
            view.under_way.corner(seat),
            view.fighters[seat].injuries,
        )
        options, fresh = rules.options, corner.fresh_injuries
        usable = options.most_fuel * (options.most_rounds - view.under_way.round)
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
        gift = (
            rules.options.specialist_bonus if plays_into_specialist(self.view, seat, triad) else 0
        )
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

"""How a fight is likely to end, and what each ending does to the chance of winning the match."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from math import fsum
from typing import Literal, NamedTuple

from rules.core.values import evolve, replaced
from rules.mma.bots.tactics import to_burn
from rules.mma.play.fights import one_ko_from_out
from rules.mma.play.positions import POSITIONS, margin_needed, position_bonus
from rules.mma.play.prestige import fight_prestige
from rules.mma.previews import ROLLS
from rules.mma.ruleset import Options
from rules.mma.state import Fighter, Table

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
        after = 2 * options.rounds_to_win - 2 - own.rounds_won - rival.rounds_won
        burns = [to_burn(options, it.fuel, after) for it in (own, rival)]
        reached = (it for it in POSITIONS if margin >= margin_needed(options, it))
        rolls = options.triad_size if options.roll == "pair" else 1
        edge = (
            max(position_bonus(options, position) for position in reached)
            + (own.rounds_won == rival.rounds_won) * options.comeback_bonus
            + ((burns[0] > burns[1]) - (burns[0] < burns[1])) * options.double_fuel_bonus * rolls
            + (own.strong - rival.strong) * options.strength_bonus * rolls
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


def _certain(ending: Ending, won: bool = True) -> Odds:
    return tuple(float(side == won and it == ending) for side in (True, False) for it in ENDINGS)


def _mixed(branches: Iterable[tuple[float, Odds]]) -> Odds:
    weighted = ([share * chance for chance in odds] for share, odds in branches)
    return tuple(map(fsum, zip(*weighted, strict=True)))


def chance_to_win(table: Table, seat: int, fighters: Sequence[Fighter]) -> float:
    options = table.rules.options

    def weight(fighter: Fighter) -> float:
        missing = options.prestige_to_win - fighter.prestige
        health = 1 - (1 - _LAST_LEGS) * (fighter.knockouts / max(options.career_kos - 1, 1)) ** 2
        if fighter.out:
            return 0
        return max(health, _LAST_LEGS) / (missing + 1) ** _STEEPNESS if missing > 0 else 1e6

    return weight(fighters[seat]) / fsum(map(weight, fighters))


def payoffs(table: Table, seat: int) -> tuple[float, ...]:
    """After each result of the fight on the table, in the order of `Odds`."""
    winners = (seat, table.bout.rival(seat).seat)
    tables = (_after(table, winner, ending) for winner in winners for ending in ENDINGS)
    return tuple(chance_to_win(table, seat, fighters) for fighters in tables)


def _after(table: Table, winner: int, ending: Ending) -> tuple[Fighter, ...]:
    corner = table.bout.rival(winner)
    gain, loss = fight_prestige(table, table.bout, winner, "points" if ending == "points" else "ko")
    fighters = _gained(_gained(table.fighters, winner, gain), corner.seat, -loss)
    if ending in ("points", "exhaustion"):
        return fighters
    loser, out = fighters[corner.seat], ending == "brutal" or one_ko_from_out(table, corner.seat)
    return replaced(fighters, corner.seat, evolve(loser, knockouts=loser.knockouts + 1, out=out))


def _gained(fighters: tuple[Fighter, ...], seat: int, gain: int) -> tuple[Fighter, ...]:
    return replaced(fighters, seat, evolve(fighters[seat], prestige=fighters[seat].prestige + gain))

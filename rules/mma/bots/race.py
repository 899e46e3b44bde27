"""A fighter's rough chance of winning the match, now and after each result of a fight."""

from collections.abc import Sequence
from math import fsum

from rules.core.values import evolve, replaced
from rules.mma.bots.odds import ENDINGS, Ending
from rules.mma.fights import on_last_legs
from rules.mma.prestige import purse
from rules.mma.state import Fighter, Table

_STEEPNESS = 2  # Half as far from the goal is this power of two as likely to get there first.
_LAST_LEGS = 0.8  # What is left of a fighter's chances when one more KO would end them.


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
    gain, loss = purse(table, corner, "points" if ending == "points" else "ko")
    fighters = _gained(_gained(table.fighters, winner, gain), corner.seat, -loss)
    if ending in ("points", "exhaustion"):
        return fighters
    loser, out = fighters[corner.seat], ending == "brutal" or on_last_legs(table, corner.seat)
    return replaced(fighters, corner.seat, evolve(loser, knockouts=loser.knockouts + 1, out=out))


def _gained(fighters: tuple[Fighter, ...], seat: int, gain: int) -> tuple[Fighter, ...]:
    return replaced(fighters, seat, evolve(fighters[seat], prestige=fighters[seat].prestige + gain))

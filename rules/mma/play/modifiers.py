"""What is added to a fighter's roll: M27 to M33."""

from rules.mma.events import Modifier, Term
from rules.mma.play.positions import position_bonus
from rules.mma.ruleset import Rules
from rules.mma.state import Cards, Corner, Plan, Table


def plays_into_specialist(table: Table, seat: int, triad: Cards) -> bool:
    """Whether a fighter's triad holds an attack of the rival's speciality."""
    attacks = table.rules.attacks
    speciality = table.fighters[table.bout.rival(seat).seat].speciality
    return speciality in [attacks[card].style for card in triad if card in attacks]


def is_strong(rules: Rules, corner: Corner, fuel: Cards) -> bool:
    """Whether a fighter has burnt strength in this fight, with this round's `fuel`."""
    return corner.burnt_strength or not rules.strength.isdisjoint(fuel)


def modifiers(
    table: Table, seat: int, own: Plan, other: Plan, attacks: int, rolls: int
) -> tuple[Term, ...]:
    """All that a fighter adds to the dice, leaving out what comes to 0.

    Fuel counts in each of the round's `rolls`, and everything else once.
    """
    fight, options = table.bout, table.rules.options
    corner, rival = fight.corner(seat), fight.rival(seat)
    strong = is_strong(table.rules, corner, own.fuel)
    rival_strong = is_strong(table.rules, rival, other.fuel)
    holds = fight.holder == seat
    levelled = holds and corner.rounds_won == rival.rounds_won
    provoked = plays_into_specialist(table, rival.seat, other.triad)
    old_injuries = table.fighters[seat].injuries - corner.fresh_injuries
    amounts: dict[Modifier, int] = {
        "attacks": attacks,
        "position": holds * position_bonus(options, fight.position),
        "strength": (strong and not rival_strong) * options.strength_bonus * rolls,
        "double-fuel": (len(own.fuel) > len(other.fuel)) * options.double_fuel_bonus * rolls,
        "comeback": levelled * options.comeback_bonus,
        "specialist": provoked * options.specialist_bonus,
        "fresh-injuries": -corner.fresh_injuries * options.fresh_injury_penalty,
        "old-injuries": -old_injuries * options.old_injury_penalty,
    }
    return tuple(Term(modifier, amount) for modifier, amount in amounts.items() if amount)

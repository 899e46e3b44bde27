"""The arithmetic of a round: two plans meet, pair by pair, and the modifiers are added up."""

from dataclasses import dataclass
from typing import Literal

from rules.core.model import CardId, Seat
from rules.mma.positions import ZONES, position_bonus
from rules.mma.state import Cards, Plan, Table

# A "harmless" win is a roll won with no attack in the triad. It counts as one by defence.
Victory = Literal["roll", "defence", "harmless"]
Effect = Literal[
    "scores",
    "matched",  # An attack that met one of equal or greater power.
    "stopped",  # An attack that met a defence or an escape which came off.
    "comes-off",
    "fails",
    "unplayed",  # The round had ended at an earlier pair.
]
Modifier = Literal[
    "attacks",
    "position",
    "strength",
    "double-fuel",
    "comeback",
    "specialist",
    "fresh-injuries",
    "old-injuries",
]


@dataclass(frozen=True)
class Played:
    card: CardId
    power: int | None  # None unless it is an attack.
    effect: Effect


@dataclass(frozen=True)
class Term:
    modifier: Modifier
    amount: int


@dataclass(frozen=True)
class Side:
    """One fighter's half of a round. After a defence there are no terms and no dice."""

    seat: Seat
    fuel: Cards
    triad: tuple[Played, ...]
    terms: tuple[Term, ...]
    dice: tuple[int, ...]  # All but the last were ties.

    @property
    def total(self) -> int:
        return sum(self.dice[-1:]) + sum(term.amount for term in self.terms)


def power(table: Table, seat: int, card: str) -> int | None:
    """An attack's value, raised in its home zone and in its player's speciality."""
    attack, options = table.rules.attacks.get(card), table.rules.options
    if attack is None:
        return None
    at_home = attack.zone == ZONES[table.fight.position if table.fight else "distance"]
    in_speciality = attack.style == table.fighters[seat].speciality
    bonus = at_home * options.home_zone_bonus + in_speciality * options.speciality_bonus
    return attack.value + bonus


def is_held(table: Table, seat: int) -> bool:
    """Whether the round is fought in a position of the rival's."""
    return table.bout.position != "distance" and table.bout.holder != seat


def comes_off(table: Table, seat: int, card: str, against: str) -> bool:
    """Whether that fighter's `card` is a defence or an escape that beats the rival's `against`."""
    own, attack = table.rules.cards[card], table.rules.attacks.get(against)
    if attack is None:
        return False
    if own.type == "defence":
        return own.stops == attack.kind
    if own.type == "escape" and is_held(table, seat):
        return (power(table, table.bout.rival(seat).seat, against) or 0) <= own.value
    return False


def turn_over(table: Table, seat: int, triad: Cards, other: Cards) -> tuple[Played, ...]:
    """How each card of a fighter's triad fares against the rival's."""
    rival = table.bout.rival(seat).seat
    played, ended = [], False
    for index, card in enumerate(triad):
        against = other[index] if index < len(other) else None
        own_power = power(table, seat, card)
        effect: Effect
        if ended:
            effect = "unplayed"
        elif own_power is None:
            effect = "comes-off" if against and comes_off(table, seat, card, against) else "fails"
        elif against and comes_off(table, rival, against, card):
            effect = "stopped"
        elif against and (power(table, rival, against) or 0) >= own_power:
            effect = "matched"
        else:
            effect = "scores"
        ended = ended or effect in ("comes-off", "stopped")
        played.append(Played(card, own_power, effect))
    return tuple(played)


def plays_into_specialist(table: Table, seat: int, triad: Cards) -> bool:
    """Whether a fighter's triad holds an attack of the rival's speciality."""
    attacks = table.rules.attacks
    speciality = table.fighters[table.bout.rival(seat).seat].speciality
    return any(card in attacks and attacks[card].style == speciality for card in triad)


def modifiers(table: Table, seat: int, own: Plan, other: Plan, scoring: int) -> tuple[Term, ...]:
    """All that a fighter with `scoring` attacks adds to the die, leaving out what comes to 0."""
    fight, options, strength = table.bout, table.rules.options, table.rules.strength
    corner, rival = fight.corner(seat), fight.rival(seat)
    strong = corner.burnt_strength or not strength.isdisjoint(own.fuel)
    rival_strong = rival.burnt_strength or not strength.isdisjoint(other.fuel)
    holds = fight.holder == seat
    levelled = holds and corner.rounds_won == rival.rounds_won
    provoked = plays_into_specialist(table, rival.seat, other.triad)
    old_injuries = table.fighters[seat].injuries - corner.fresh_injuries
    amounts: dict[Modifier, int] = {
        "attacks": scoring * options.attack_score,
        "position": holds * position_bonus(options, fight.position),
        "strength": (strong and not rival_strong) * options.strength_bonus,
        "double-fuel": (len(own.fuel) > len(other.fuel)) * options.double_fuel_bonus,
        "comeback": levelled * options.comeback_bonus,
        "specialist": provoked * options.specialist_bonus,
        "fresh-injuries": -corner.fresh_injuries * options.fresh_injury_penalty,
        "old-injuries": -old_injuries * options.old_injury_penalty,
    }
    return tuple(Term(modifier, amount) for modifier, amount in amounts.items() if amount)

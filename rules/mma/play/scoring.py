"""What counts in a round: the position, the triads pair by pair, and what is added to a roll."""

from collections.abc import Mapping
from typing import get_args

from rules.mma.cards import ON_TOP, Attack, Zone
from rules.mma.events import Effect, Modifier, Played, Term
from rules.mma.ruleset import Options, Rules
from rules.mma.state import Cards, Corner, Plan, Position, Table

POSITIONS: tuple[Position, ...] = get_args(Position)
ZONES: Mapping[Position, Zone] = {
    "distance": "distance",
    "clinch": "clinch",
    "guard": "ground",
    "side-control": "ground",
    "mount": "ground",
}


def position_bonus(options: Options, position: Position) -> int:
    match position:
        case "distance":
            return 0
        case "clinch":
            return options.clinch_bonus
        case "guard":
            return options.guard_bonus
        case "side-control":
            return options.side_control_bonus
        case "mount":
            return options.mount_bonus


def margin_needed(options: Options, position: Position) -> int:
    if position == "mount":
        return options.mount_margin
    return options.side_control_margin if position == "side-control" else 1


def power(table: Table, seat: int, card: str) -> int | None:
    """An attack's value, raised in its home zone and in its player's speciality."""
    attack = table.rules.attacks.get(card)
    if attack is None:
        return None
    home, speciality = power_bonuses(
        table, seat, attack, table.fight.position if table.fight else "distance"
    )
    return attack.value + home + speciality


def power_bonuses(table: Table, seat: int, attack: Attack, position: Position) -> tuple[int, int]:
    options = table.rules.options
    return (
        options.home_zone_bonus if attack.zone == ZONES[position] else 0,
        options.speciality_bonus if attack.style == table.fighters[seat].speciality else 0,
    )


def is_held(table: Table, seat: int) -> bool:
    """Whether the round is fought in a position of the rival's."""
    return table.under_way.position != "distance" and table.under_way.holder != seat


def playable(table: Table, seat: int) -> frozenset[str]:
    """The techniques that a fighter can play in this round's position."""
    rules, position = table.rules, table.under_way.position
    if not rules.needs:
        return rules.techniques
    return techniques_for(rules, position, held=is_held(table, seat))


def techniques_for(rules: Rules, position: Position, *, held: bool) -> frozenset[str]:
    return rules.techniques - {
        card
        for card, need in rules.needs.items()
        if need not in (position, ZONES[position])
        or (held and need in ON_TOP and card in rules.attacks)
    }


def comes_off(table: Table, seat: int, card: str, against: str) -> bool:
    """Whether that fighter's `card` is a defence or an escape that beats the rival's `against`."""
    own, attack = table.rules.cards[card], table.rules.attacks.get(against)
    if attack is None:
        return False
    if own.type == "defence":
        return own.stops == attack.kind
    if own.type == "escape" and is_held(table, seat):
        return (power(table, table.under_way.rival(seat).seat, against) or 0) <= own.value
    return False


def turn_over(table: Table, seat: int, triad: Cards, other: Cards) -> tuple[Played, ...]:
    """How each card of a fighter's triad fares against the rival's."""
    rival = table.under_way.rival(seat).seat
    contested = table.rules.options.attacks_score == "wins"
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
        elif contested and against and (power(table, rival, against) or 0) >= own_power:
            effect = "matched"
        else:
            effect = "scores"
        ended = ended or effect in ("comes-off", "stopped")
        played.append(Played(card, own_power, effect))
    return tuple(played)


def attack_points(options: Options, triad: tuple[Played, ...]) -> int:
    """What the attacks that score add to the roll."""
    powers = [played.power or 0 for played in triad if played.effect == "scores"]
    return sum(powers) if options.attacks_score == "values" else len(powers) * options.attack_score


def defended(triad: tuple[Played, ...]) -> bool:
    return "comes-off" in [played.effect for played in triad]


def plays_into_specialist(table: Table, seat: int, triad: Cards) -> bool:
    """Whether a fighter's triad holds an attack of the rival's speciality."""
    attacks = table.rules.attacks
    speciality = table.fighters[table.under_way.rival(seat).seat].speciality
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
    fight, options = table.under_way, table.rules.options
    corner, rival = fight.corner(seat), fight.rival(seat)
    strong = is_strong(table.rules, corner, own.fuel)
    rival_strong = is_strong(table.rules, rival, other.fuel)
    holds = fight.holder == seat
    levelled = holds and corner.rounds_won == rival.rounds_won
    provoked = plays_into_specialist(table, rival.seat, other.triad)
    old_injuries = table.fighters[seat].injuries - corner.fresh_injuries
    amounts: dict[Modifier, int] = {
        "attacks": attacks,
        "position": position_bonus(options, fight.position) if holds else 0,
        "strength": options.strength_bonus * rolls if strong and not rival_strong else 0,
        "double-fuel": options.double_fuel_bonus * rolls if len(own.fuel) > len(other.fuel) else 0,
        "comeback": options.comeback_bonus if levelled else 0,
        "specialist": options.specialist_bonus if provoked else 0,
        "fresh-injuries": -corner.fresh_injuries * options.fresh_injury_penalty,
        "old-injuries": -old_injuries * options.old_injury_penalty,
    }
    terms = [Term(modifier, amount) for modifier, amount in amounts.items() if amount]
    return (*terms, *(Term("technique", bonus.amount, bonus.card) for bonus in corner.bonuses))

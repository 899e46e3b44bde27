"""Two triads meet, pair by pair: which attacks score, and which defence or escape comes off."""

from rules.mma.cards import Attack
from rules.mma.events import Effect, Played
from rules.mma.play.positions import ZONES
from rules.mma.ruleset import Options
from rules.mma.state import Cards, Position, Table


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
        (attack.zone == ZONES[position]) * options.home_zone_bonus,
        (attack.style == table.fighters[seat].speciality) * options.speciality_bonus,
    )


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

"""A sound plan for a round, by rules of thumb."""

from rules.core.values import without
from rules.mma.clash import is_held, power
from rules.mma.planning import fuel_needed
from rules.mma.state import Cards, Table, among


def fuel_in_order(table: Table, seat: int, hand: Cards) -> Cards:
    """The hand's fuel as it is best burnt: one strength first, and morale, which sells, late."""
    rules = table.rules
    strength = among(hand, rules.strength)
    first = () if table.bout.corner(seat).burnt_strength else strength[:1]
    stamina = among(hand, rules.openers - rules.strength)
    morale, spare = among(hand, rules.morale), without(strength, *first)
    fuel = first + stamina + morale + spare
    return fuel if not fuel or fuel[0] in fuel_needed(table) else spare + morale


def to_burn(fuel: int, rounds_after: int, most: int) -> int:
    """Two cards, if that leaves one for each round that may follow."""
    return max(1, min(most, fuel - rounds_after))


def sound_fuel(table: Table, seat: int, hand: Cards) -> Cards:
    options, fuel = table.rules.options, fuel_in_order(table, seat, hand)
    rounds_after = 2 * options.rounds_to_win - 1 - table.bout.round
    return fuel[: to_burn(len(fuel), rounds_after, options.most_fuel)]


def sound_triad(table: Table, seat: int, hand: Cards) -> Cards:
    """The best techniques for this round, in no particular order."""
    rules, rival = table.rules, table.bout.rival(seat).seat
    their_style = table.fighters[rival].speciality

    def promise(card: str) -> float:
        face = rules.cards[card]
        if face.type == "attack":
            return (power(table, seat, card) or 0) - 20 * (face.style == their_style)
        if face.type == "escape":
            return 2.5 if is_held(table, seat) else 0
        return 10

    ranked = sorted(among(hand, rules.techniques), key=promise, reverse=True)
    triad = tuple(card for card in ranked[: rules.options.triad_size] if promise(card) > 0)
    return triad or tuple(ranked[:1])

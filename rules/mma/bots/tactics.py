"""Rules of thumb: a sound plan for a round, how much a card is wanted, and whom to suspect."""

from collections.abc import Iterable, Mapping
from math import fsum

from rules.core.chance import Chance, derive
from rules.core.values import without
from rules.mma import actions as a
from rules.mma.cards import Ability, Defence, What, When
from rules.mma.play.doping import cards_tested
from rules.mma.play.scoring import is_held, playable, plays_into_specialist, power
from rules.mma.ruleset import Options, Rules
from rules.mma.state import Cards, Plan, Table, View, among

_DECISIVE = 10  # The promise of a card that is sure to come off.
_POWER_A_POINT = 2  # The promise that makes up for one point of the roll.

# Cards are worth from 0 to 10.
JUNK = 3  # Worth less than this, a card is better swapped for whatever the deck brings.
BETTER_THAN_THE_DECK = 6.5
_FUEL = {"strength": 10, "morale": 7.5, "stamina": 7}
_SECOND_FUEL = 5  # Morale, where it is not enough for a round.
_ESCAPE = 6
_KNOWN_STYLE = 0.2  # What an attack loses if it is in every rival's speciality.
_GUARDS_KEPT = 2  # Defences and escapes. Any more only take the room of fuel.
_AT_HAND, _SELDOM_AT_HAND = {"distance": 0.9, "ground": 0.8}, 0.7  # For needing that position.

# How often a card in a triad meets each moment, and each effect's worth in points of a roll.
_ODDS: Mapping[When, float] = {"scores": 0.45, "stopped": 0.12, "wins": 0.45, "loses": 0.45}
_POINTS: Mapping[What, float] = {"hurt": 2.5, "draw": 0.5, "finish": 8}  # Any other is worth 1.

# How far off a count of a rival's cards may be. Each entry is as likely as any other.
Slips = tuple[int, ...]
EXACT: Slips = (0,)
ROUGH: Slips = (1,) + (0,) * 7 + (-1,) * 12 + (-2,) * 10
VAGUE: Slips = (1,) + (0,) * 2 + (-1,) * 3 + (-2,) * 6 + (-3,) * 6 + (-4,) * 12


def fuel_in_order(table: Table, seat: int, hand: Cards, picked: Cards = ()) -> Cards:
    """The hand's fuel as it is best burnt: one strength first, and morale, which sells, late."""
    rules = table.rules
    strength = among(hand, rules.strength)
    first = () if table.under_way.corner(seat).burnt_strength else strength[:1]
    stamina = among(hand, rules.openers - rules.strength)
    morale, spare = among(hand, rules.morale), without(strength, *first)
    if rules.options.morale_sustains:
        return first + stamina + morale + spare
    # Morale can only be a round's second card, and saves one that could be another's first.
    openers, needed = first + stamina + spare, 1 if rules.openers.isdisjoint(picked) else 0
    return openers[:needed] + morale + openers[needed:]


def to_burn(options: Options, fuel: int, rounds_after: int) -> int:
    """Two cards, if that leaves one for each round that may follow and will need it."""
    if options.fuel_optional:
        return min(options.most_fuel, fuel)
    return max(1, min(options.most_fuel, fuel - rounds_after))


def sound_fuel(table: Table, seat: int, hand: Cards) -> Cards:
    options, fuel = table.rules.options, fuel_in_order(table, seat, hand)
    if not options.morale_sustains and among(fuel, table.rules.morale):
        return fuel[: options.most_fuel]
    return fuel[: to_burn(options, len(fuel), options.most_rounds - table.under_way.round)]


def shown_attacks(table: Table, seats: Iterable[int]) -> list[str]:
    """The kind of each attack that those fighters have been seen to hold."""
    attacks = table.rules.attacks
    return [attacks[card].kind for seat in seats for card in table.known[seat] if card in attacks]


def _chance_to_stop(defence: Defence, shown: list[str]) -> float:
    """Of meeting its kind, as if there were one more attack that could be of any of the three."""
    return (shown.count(defence.stops) + 1 / 3) / (len(shown) + 1)


def _promises(table: Table, seat: int, hand: Cards) -> dict[str, float]:
    """How good each technique looks, as an attack's power would. One that cannot work has 0."""
    rules, threats = table.rules, shown_attacks(table, [table.under_way.rival(seat).seat])

    def promise(card: str) -> float:
        face = rules.cards[card]
        if face.type == "attack":
            return power(table, seat, card) or 0
        if face.type == "defence":
            return _DECISIVE * _chance_to_stop(face, threats)
        return _DECISIVE * 0.8 if is_held(table, seat) else 0

    usable = playable(table, seat)
    promises = {card: promise(card) for card in hand if card in usable}
    for card in promises.keys() & rules.abilities.keys():
        if promises[card]:
            promises[card] = max(promises[card] + _POWER_A_POINT * flair(rules, card), 0)
    return promises


def flair(rules: Rules, card: str) -> float:
    """What a technique's abilities are worth to its player, in points of a roll."""

    def worth(one: Ability) -> float:
        size = 1 / one.amount if one.what == "finish" else one.amount
        return (
            _ODDS[one.when] * _POINTS.get(one.what, 1) * (size if one.helps_its_player else -size)
        )

    return fsum(map(worth, rules.abilities.get(card, ())))


def _gift(table: Table, seat: int, cards: Cards) -> float:
    """What they cost by playing into the rival's speciality: the same for one as for three."""
    gives = plays_into_specialist(table, seat, cards)
    return _POWER_A_POINT * table.rules.options.specialist_bonus if gives else 0


def ranked_techniques(table: Table, seat: int, hand: Cards) -> list[str]:
    promises = _promises(table, seat, hand)
    merits = {card: it - _gift(table, seat, (card,)) for card, it in promises.items()}
    techniques = (card for card in hand if card in promises)
    return sorted(techniques, key=lambda it: (promises[it] > 0, merits[it]), reverse=True)


def sound_triad(table: Table, seat: int, hand: Cards) -> Cards:
    """The best techniques for this round, in no particular order."""
    promises, size = _promises(table, seat, hand), table.rules.options.triad_size
    ranked = sorted(filter(promises.__contains__, hand), key=promises.__getitem__, reverse=True)
    live = [card for card in ranked if promises[card]]
    whole = tuple(live[:size] or ranked[:1])
    if not (price := _gift(table, seat, whole)):
        return whole
    wary = tuple(card for card in live if not _gift(table, seat, (card,)))[:size]
    lead = sum(promises[card] for card in whole) - sum(promises[card] for card in wary)
    return wary if wary and lead <= price else whole


def likely_plan(table: Table, seat: int, hand: Cards, chance: Chance) -> Plan:
    """What a sound player brings to this round from that hand."""
    return Plan(sound_fuel(table, seat, hand), chance.shuffled(sound_triad(table, seat, hand)))


def worths(view: View, hand: Cards) -> dict[str, float]:
    """What the actor would miss by giving up one copy of each card of that hand."""
    worth = _face_worths(view, hand)
    for spare in _spares(view.rules, hand, worth):
        worth[spare] /= 4
    return worth


def is_spare(view: View, card: str) -> bool:
    """Whether the hand has enough other techniques of that sort which are at least as good."""
    return card in _spares(view.rules, view.hand, _face_worths(view, view.hand))


def _spares(rules: Rules, hand: Cards, worth: Mapping[str, float]) -> set[str]:
    ranked = sorted(among(hand, rules.techniques), key=worth.__getitem__, reverse=True)
    attacks = [card for card in ranked if card in rules.attacks]
    guards = [card for card in ranked if card not in rules.attacks]
    return {*attacks[rules.options.triad_size :], *guards[_GUARDS_KEPT:]}


def _face_worths(view: View, hand: Cards) -> dict[str, float]:
    threats = shown_attacks(view, view.rivals(view.me))
    rules, worth = view.rules, {card: _face_worth(view, card, threats) for card in hand}
    for card in worth.keys() & rules.abilities.keys():
        worth[card] += flair(rules, card)
    for card in worth.keys() & rules.needs.keys():
        worth[card] *= _AT_HAND.get(rules.needs[card], _SELDOM_AT_HAND)
    return worth


def _face_worth(view: View, card: str, threats: list[str]) -> float:
    face, fighter = view.rules.cards[card], view.fighters[view.me]
    if face.type == "attack":
        punch: float = face.value + 1 if face.style == fighter.speciality else face.value
        if face.zone == "distance":
            punch += 0.5
        styles = [view.fighters[rival].speciality for rival in view.rivals(view.me)]
        return (2.5 + 3 * punch / 4) * (1 - _KNOWN_STYLE * styles.count(face.style) / len(styles))
    if face.type == "defence":
        return 1 + 9 * _chance_to_stop(face, threats)
    if face.type == "escape":
        return _ESCAPE
    if face.type in _FUEL:
        return _FUEL[face.type] if card in view.rules.sustainers else _SECOND_FUEL
    return 6 if face.type == "bulk" and fighter.injuries else 1


def worth_of_adding(view: View, card: str) -> float:
    return worths(view, (*view.hand, card))[card]


def least_wanted(view: View, cards: Iterable[str]) -> tuple[str, float]:
    """Of some cards in the hand, with its worth."""
    worth = worths(view, view.hand)
    card = min(cards, key=worth.__getitem__)
    return card, worth[card]


def most_wanted(view: View) -> str:
    """Of the cards on offer."""
    return max(view.face_up, key=lambda card: worth_of_adding(view, card))


def rounds_of_fuel(view: View) -> int:
    """How many rounds the hand could last."""
    return len(among(view.hand, view.rules.sustainers))


def suspects(view: View, rival: int, slips: Slips) -> bool:
    """Whether the actor believes that a test would catch that rival."""
    options, cards = view.rules.options, cards_tested(view, rival)
    if cards + max(slips) <= options.hand_limit:
        return False
    # A bot has no memory. Drawing the slip from what stays the same through a turn keeps it from
    # counting afresh at every card that it picks, until some count came out too high.
    styles = (
        fighter.speciality or "" for fighter in (view.fighters[view.me], view.fighters[rival])
    )
    moment = derive(view.lap, view.turn, view.me, rival, view.fighters[rival].prestige, *styles)
    return cards + Chance(moment).pick(slips) > options.hand_limit


def accusation(view: View, slips: Slips) -> a.DemandTest | None:
    """Of the opponent in a fight, or else of any rival, if the actor has a test left."""
    if fight := view.fight:
        rivals = [] if fight.corner(view.me).tested else [fight.rival(view.me).seat]
    else:
        rivals = [] if "test" in view.used else view.rivals(view.me)
    return next((a.DemandTest(rival=it) for it in rivals if suspects(view, it, slips)), None)

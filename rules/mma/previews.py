"""What a player is told to choose with open eyes, by the code that gives the results."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from rules.core.chance import DIE_FACES
from rules.core.events import Conceded, Event
from rules.core.phrase import Phrase, say
from rules.mma.events import (
    BulkRolled,
    Discarded,
    Eliminated,
    Forfeited,
    FuelReturned,
    HandShown,
    Healed,
    MoraleTraded,
    RoundFought,
    Term,
    Took,
    TookFromBasket,
    TurnBegan,
)
from rules.mma.legal import why_out_of_position
from rules.mma.play.fights import fight_with, one_ko_from_out
from rules.mma.play.injuries import bulk_bonus, bulk_result
from rules.mma.play.prestige import fight_prestige, refusal_gain
from rules.mma.play.rounds import extra_dice, rolls_for
from rules.mma.play.scoring import (
    comes_off,
    is_held,
    modifiers,
    plays_into_specialist,
    power,
    power_bonuses,
)
from rules.mma.state import Cards, Corner, Fight, Plan, Position, Table, View

ROLLS = tuple(product(range(1, DIE_FACES + 1), repeat=2))


@dataclass(frozen=True)
class Prospect:
    """What a fight may bring to one of its fighters. A finish is a KO or a retirement."""

    seat: int
    stake: int
    gain_on_points: int
    gain_by_finish: int
    loss_by_finish: int
    out_if_knocked_out: bool


@dataclass(frozen=True)
class Stakes:
    challenger: Prospect
    challenged: Prospect
    refusal_gain: int  # The challenger's.


def stakes(view: View, rival: int | None = None) -> Stakes:
    """Of challenging `rival` now or, without one, of the fight on the table."""
    fight = view.under_way if rival is None else fight_with(view, rival, view.hand_sizes)
    challenger, challenged = fight.corners
    return Stakes(
        _prospect(view, fight, challenger),
        _prospect(view, fight, challenged),
        refusal_gain(view, challenger.seat, challenged.seat),
    )


def _prospect(table: Table, fight: Fight, own: Corner) -> Prospect:
    return Prospect(
        seat=own.seat,
        stake=own.stake,
        gain_on_points=fight_prestige(table, fight, own.seat, "points")[0],
        gain_by_finish=fight_prestige(table, fight, own.seat, "ko")[0],
        loss_by_finish=fight_prestige(table, fight, fight.rival(own.seat).seat, "ko")[1],
        out_if_knocked_out=one_ko_from_out(table, own.seat),
    )


@dataclass(frozen=True)
class Power:
    """The sum behind an attack's power."""

    value: int
    home_zone: int
    speciality: int

    @property
    def total(self) -> int:
        return self.value + self.home_zone + self.speciality


def card_power(view: View, card: str, position: Position | None = None) -> Power | None:
    """Of the viewer's attack in `position`, or else in the round being planned, or else at
    distance, where a fight starts. None for any other card."""
    assert view.seat is not None
    if (attack := view.rules.attacks.get(card)) is None:
        return None
    position = position or (view.under_way.position if view.phase == "commit" else "distance")
    return Power(attack.value, *power_bonuses(view, view.seat, attack, position))


def why_cannot_work(view: View, card: str) -> Phrase | None:
    """Why a technique would fail in the round being planned, whatever it met."""
    face, seat = view.rules.cards[card], view.me
    if view.phase == "commit" and (reason := why_out_of_position(view, card)):
        return reason
    if view.phase != "commit" or face.type not in ("defence", "escape"):
        return None
    if face.type == "escape" and not is_held(view, seat):
        at_distance = view.under_way.position == "distance"
        return say("mma-preview-at-distance" if at_distance else "mma-preview-own-position")
    in_deck = (key for key, attack in view.rules.attacks.items() if attack.copies)
    if any(comes_off(view, seat, card, attack) for attack in in_deck):
        return None
    return say("mma-preview-stops-nothing")


@dataclass(frozen=True)
class Forecast:
    """A round if the rival burns one plain fuel card and plays no longer a triad, leaving out the
    attacks that may score."""

    powers: tuple[int | None, ...]  # Of the triad's cards; None for those that are not attacks.
    terms: tuple[Term, ...]
    rival_terms: tuple[Term, ...]
    plays_into_specialist: bool
    dice: int = 1  # That each fighter rolls.
    extra_dice: int = 0  # That the planner, if doped, rolls in secret beside each of them.


def forecast(view: View, plan: Plan) -> Forecast:
    rules, seat, plain = view.rules, view.me, Plan(fuel=("",))
    rival = view.under_way.rival(seat)
    own = plan if plan.fuel or rules.options.fuel_optional else Plan(plain.fuel, plan.triad)
    rolls = rolls_for(rules.options, plan.triad, ())
    return Forecast(
        powers=tuple(power(view, seat, card) for card in plan.triad),
        terms=modifiers(view, seat, own, plain, attacks=0, rolls=rolls),
        rival_terms=modifiers(view, rival.seat, plain, own, attacks=0, rolls=rolls),
        plays_into_specialist=plays_into_specialist(view, seat, plan.triad),
        dice=rolls * rules.options.dice_per_roll,
        extra_dice=extra_dice(view, seat),
    )


def bulk_odds(view: View) -> tuple[float, float]:
    """The chances that a bulk roll heals an injury, and that it costs a card."""
    bonus = bulk_bonus(view)
    healed, lost = zip(*(bulk_result(die, bonus, neutral) for die, neutral in ROLLS), strict=True)
    return sum(healed) / len(ROLLS), sum(lost) / len(ROLLS)


def draw_would_dope(view: View) -> bool:
    return len(view.hand) >= view.rules.options.hand_limit


class Scouting(NamedTuple):
    """What the whole table has seen of a fighter. It never says how many cards they hold."""

    triads: tuple[Cards, ...] = ()  # The latest first.
    in_hand: Cards = ()  # With any of theirs that still lie face up, to be taken or kept.
    fuel_in_this_fight: Cards = ()  # Empty between fights.
    fuel_in_all: Cards = ()
    out: bool = False


def scouting(events: Iterable[Event], seat: int, earlier: Scouting | None = None) -> Scouting:
    """From the public events of a match so far, or those since an `earlier` look."""
    triads, cards, in_this_fight, in_all, out = earlier or Scouting()
    in_hand = Counter(cards)
    for event in events:
        in_hand = _seen_after(event, seat, in_hand)
        if isinstance(event, RoundFought) and seat in (event.winner, event.loser):
            side = event.side(seat)
            triads = (tuple(played.card for played in side.triad), *triads)
            in_this_fight, in_all = in_this_fight + side.fuel, in_all + side.fuel
        elif isinstance(event, TurnBegan):
            in_this_fight = ()
        elif isinstance(event, Eliminated | Conceded) and event.seat == seat:
            out = True
    return Scouting(triads, () if out else tuple(in_hand.elements()), in_this_fight, in_all, out)


def _seen_after(event: Event, seat: int, seen: Counter[str]) -> Counter[str]:
    """A card that is shown twice may be the same copy, so showing is `|` and gaining is `+`."""
    match event:
        case RoundFought() if seat in (event.winner, event.loser):
            side = event.side(seat)
            return (seen - Counter(side.fuel)) | Counter(played.card for played in side.triad)
        case Took(card=card, owner=owner) if owner == seat:
            return seen - Counter([card])
    return _seen_after_own(event, seen) if getattr(event, "seat", None) == seat else seen


def _seen_after_own(event: Event, seen: Counter[str]) -> Counter[str]:
    match event:
        case Took(card=card) | TookFromBasket(card=card):
            return seen + Counter([card])
        case FuelReturned(cards=cards):
            return seen + Counter(cards)
        case Discarded(card=card) | Forfeited(card=card):
            return seen - Counter([card])
        case MoraleTraded(cards=cards):
            return seen - Counter(cards)
        case Healed(card=card, physio=physio):
            return (seen | Counter([physio] if physio else [])) - Counter([card])
        case BulkRolled(cards=cards, card_lost=lost):
            return (seen | Counter(cards)) - Counter(cards[:1] if lost else ())
        case HandShown(cards=cards):
            return Counter(cards)
    return seen

"""The consequences of a choice, from the actor's view and by the code that gives the results."""

from dataclasses import dataclass
from itertools import product

from rules.core.chance import DIE_FACES
from rules.mma.events import Term
from rules.mma.play.challenges import fight_with
from rules.mma.play.fights import one_ko_from_out
from rules.mma.play.injuries import bulk_bonus, bulk_result
from rules.mma.play.modifiers import modifiers, plays_into_specialist
from rules.mma.play.pairs import power
from rules.mma.play.prestige import fight_prestige, refusal_gain
from rules.mma.state import Corner, Plan, Table, View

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
    fight = view.bout if rival is None else fight_with(view, rival, view.hand_sizes)
    challenger, challenged = fight.corners
    return Stakes(
        _prospect(view, challenger, challenged),
        _prospect(view, challenged, challenger),
        refusal_gain(view, challenger.seat, challenged.seat),
    )


def _prospect(table: Table, own: Corner, rival: Corner) -> Prospect:
    return Prospect(
        seat=own.seat,
        stake=own.stake,
        gain_on_points=fight_prestige(table, rival, "points")[0],
        gain_by_finish=fight_prestige(table, rival, "ko")[0],
        loss_by_finish=fight_prestige(table, own, "ko")[1],
        out_if_knocked_out=one_ko_from_out(table, own.seat),
    )


@dataclass(frozen=True)
class Forecast:
    """A round if the rival burns one plain fuel card, leaving out the attacks that may score."""

    powers: tuple[int | None, ...]  # Of the triad's cards; None for those that are not attacks.
    terms: tuple[Term, ...]
    rival_terms: tuple[Term, ...]
    plays_into_specialist: bool


def forecast(view: View, plan: Plan) -> Forecast:
    seat, plain = view.me, Plan(fuel=("",))
    own = plan if plan.fuel else Plan(plain.fuel, plan.triad)
    return Forecast(
        powers=tuple(power(view, seat, card) for card in plan.triad),
        terms=modifiers(view, seat, own, plain, scoring=0),
        rival_terms=modifiers(view, view.bout.rival(seat).seat, plain, own, scoring=0),
        plays_into_specialist=plays_into_specialist(view, seat, plan.triad),
    )


def bulk_odds(view: View) -> tuple[float, float]:
    """The chances that a bulk roll heals an injury, and that it costs a card."""
    bonus = bulk_bonus(view)
    healed, lost = zip(*(bulk_result(die, bonus, neutral) for die, neutral in ROLLS), strict=True)
    return sum(healed) / len(ROLLS), sum(lost) / len(ROLLS)


def draw_would_dope(view: View) -> bool:
    return len(view.hand) >= view.rules.options.hand_limit

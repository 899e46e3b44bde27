"""Suffering injuries, and getting over them by sacrificing a card, or by a bulk roll."""

from rules.core.events import Step
from rules.core.values import evolve
from rules.mma.actions import Heal, RollBulk
from rules.mma.events import BulkRolled, Healed
from rules.mma.play import piles
from rules.mma.state import Known, State, among, with_corner, with_fighter


def healing(known: Known) -> int:
    """How many injuries one sacrifice would heal."""
    has_physio = not known.rules.physios.isdisjoint(known.hand)
    return min(
        known.rules.options.physio_heals if has_physio else 1, known.fighters[known.me].injuries
    )


def heal(state: State, action: Heal, step: Step) -> State:
    seat, healed = state.me, healing(state)
    physio = among(state.hand, state.rules.physios)[0] if healed > 1 else None
    step.tell(Healed(seat, action.card, physio, healed))
    if physio:
        state = piles.show(state, seat, physio)
    return mend(piles.spend(state, seat, action.card), seat, healed)


def bulk_bonus(known: Known) -> int:
    options = known.rules.options
    each = options.bulk_fight_bonus if known.fight else options.bulk_rest_bonus
    return each * len(among(known.hand, known.rules.bulk))


def bulk_result(die: int, bonus: int, neutral: int) -> tuple[bool, bool]:
    """Whether an injury heals, and whether a bulk card is lost."""
    difference = die + bonus - neutral
    return difference >= 0, difference <= 0


def roll_bulk(state: State, action: RollBulk, step: Step) -> State:
    seat, cards = state.me, among(state.hand, state.rules.bulk)
    die, bonus, neutral = step.roll(), bulk_bonus(state), step.roll()
    healed, card_lost = bulk_result(die, bonus, neutral)
    step.tell(BulkRolled(seat, cards, die, bonus, neutral, healed, card_lost))
    state = evolve(piles.show(state, seat, *cards), used=(*state.used, "bulk"))
    if card_lost:
        state = piles.spend(state, seat, cards[0])
    return mend(state, seat, 1) if healed else state


def injure(state: State, seat: int, injuries: int) -> State:
    fighter, corner = state.fighters[seat], state.under_way.corner(seat)
    corner = evolve(corner, fresh_injuries=corner.fresh_injuries + injuries)
    state = with_corner(state, corner)
    return with_fighter(state, seat, evolve(fighter, injuries=fighter.injuries + injuries))


def mend(state: State, seat: int, healed: int) -> State:
    """Old injuries heal first."""
    injuries = state.fighters[seat].injuries - healed
    if state.fight and (corner := state.fight.corner(seat)).fresh_injuries > injuries:
        state = with_corner(state, evolve(corner, fresh_injuries=injuries))
    return with_fighter(state, seat, evolve(state.fighters[seat], injuries=injuries))

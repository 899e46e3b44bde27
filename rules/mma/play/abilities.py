"""What techniques do beyond their power, once the round is known. The winner's cards go first.

Only a round's loser can be finished or knocked out, so whoever wins a fight has won its last round.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.abilities import Effects
from rules.core.events import Step
from rules.core.values import evolve
from rules.mma.cards import Ability
from rules.mma.events import Played, RoundFought, TechniqueActed, Term
from rules.mma.play import injuries, piles
from rules.mma.ruleset import Rules
from rules.mma.state import Bonus, State, with_corner

_EFFECTS = Effects()  # A rule is given the state, the `Use` and the round's result.


class Use(NamedTuple):
    """An ability that a round has set off."""

    by: int
    card: str
    ability: Ability
    seat: int  # Whom it reaches.

    def told(self, amount: int) -> TechniqueActed:
        ability = self.ability
        return TechniqueActed(self.seat, self.card, self.by, ability.when, ability.what, amount)


def roll_terms(rules: Rules, own: Sequence[Played], other: Sequence[Played]) -> tuple[Term, ...]:
    """What the attacks that score, on both sides, do to one fighter's roll in that same round."""
    return tuple(
        Term("technique", ability.bonus, played.card)
        for triad, whom in ((own, "you"), (other, "opponent"))
        for played in triad
        if played.effect == "scores"
        for ability in rules.abilities.get(played.card, ())
        if ability.bonus and (ability.when, ability.whom) == ("scores", whom)
    )


def uses(rules: Rules, result: RoundFought) -> Iterator[Use]:
    if not rules.abilities:
        return
    for by, rival in ((result.winner, result.loser), (result.loser, result.winner)):
        outcome = "wins" if by == result.winner else "loses"
        for played in result.side(by).triad:
            for ability in rules.abilities.get(played.card, ()):
                if played.effect != "unplayed" and ability.when in (played.effect, outcome):
                    yield Use(by, played.card, ability, by if ability.whom == "you" else rival)


def take_effect(state: State, result: RoundFought, step: Step) -> State:
    """All but a finish, which is `finisher`'s, and what is `carried` into the next round."""
    for use in uses(state.rules, result):
        if rule := _swayed if use.ability.bonus else _EFFECTS.get(use.ability.what):
            state = step.show(rule(state, use, result, step))
    return state


def finisher(rules: Rules, result: RoundFought) -> Use | None:
    finishes = (use for use in uses(rules, result) if use.ability.what == "finish")
    on_the_loser = (use for use in finishes if use.seat == result.loser)
    return next((use for use in on_the_loser if result.margin >= use.ability.amount), None)


def carried(state: State, result: RoundFought, step: Step) -> State:
    """A bonus that comes too late for this round's roll waits for the next one's."""
    for use in uses(state.rules, result):
        if use.ability.bonus and use.ability.when != "scores":
            step.tell(use.told(use.ability.amount))
            corner = state.under_way.corner(use.seat)
            corner = evolve(corner, bonuses=(*corner.bonuses, Bonus(use.card, use.ability.bonus)))
            state = step.show(with_corner(state, corner))
    return state


@_EFFECTS.rule
def _hurt(state: State, use: Use, result: RoundFought, step: Step) -> State:
    amount = use.ability.amount
    if use.seat == result.winner:
        amount = min(
            amount, state.rules.options.ko_injuries - 1 - state.fighters[use.seat].injuries
        )
    if amount <= 0:
        return state
    step.tell(use.told(amount))
    return injuries.injure(state, use.seat, amount)


@_EFFECTS.rule
def _heal(state: State, use: Use, result: RoundFought, step: Step) -> State:
    if not (amount := min(use.ability.amount, state.fighters[use.seat].injuries)):
        return state
    step.tell(use.told(amount))
    return injuries.mend(state, use.seat, amount)


@_EFFECTS.rule
def _draw(state: State, use: Use, result: RoundFought, step: Step) -> State:
    """It never dopes a fighter."""
    room = state.rules.options.hand_limit - len(state.hands[use.seat])
    step.tell(use.told(use.ability.amount))
    return piles.draw(step.show(state), use.seat, min(use.ability.amount, room), step)


def _swayed(state: State, use: Use, result: RoundFought, step: Step) -> State:
    """It is in the roll already, and only remains to be told."""
    if use.ability.when == "scores" and result.victory != "defence":
        step.tell(use.told(use.ability.amount))
    return state

"""The private step before a round: picking fuel and a triad, and committing them."""

from rules.core.events import Step
from rules.core.values import evolve, replaced, without
from rules.mma.actions import Commit, Pick
from rules.mma.events import Committed
from rules.mma.play.rounds import fight_round
from rules.mma.state import Cards, Known, Plan, State, Table


def unpicked(known: Known) -> Cards:
    plan = known.plan
    return without(known.hand, *plan.fuel, *plan.triad)


def fuel_needed(table: Table) -> frozenset[str]:
    """The first round needs stamina or strength; later ones can run on morale, as a rule."""
    return table.rules.openers if table.bout.round == 1 else table.rules.sustainers


def lacks_fuel(table: Table, cards: Cards) -> bool:
    """Whether the round cannot be fought on those cards."""
    return not table.rules.options.fuel_optional and fuel_needed(table).isdisjoint(cards)


def with_card(table: Table, plan: Plan, card: str) -> Plan:
    if card in table.rules.fuel:
        return Plan((*plan.fuel, card), plan.triad)
    return Plan(plan.fuel, (*plan.triad, card))


def pick(state: State, action: Pick, step: Step) -> State:
    plan = with_card(state, state.plan, action.card)
    return evolve(state, plans=replaced(state.plans, state.me, plan))


def commit(state: State, action: Commit, step: Step) -> State:
    """The challenged fighter commits first."""
    step.tell(Committed(state.me, state.bout.round))
    if state.me == state.turn:
        return fight_round(step.show(state), step)
    return evolve(state, actor=state.turn, used=())

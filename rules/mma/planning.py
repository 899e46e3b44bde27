"""The private step before a round: picking fuel and a triad, and committing them."""

from rules.core.events import Step
from rules.core.phrase import Phrase, say
from rules.core.values import evolve, replaced, without
from rules.mma.actions import Commit, Pick
from rules.mma.events import Committed
from rules.mma.rounds import fight_round
from rules.mma.state import Cards, Outlook, Plan, State, Table


def unpicked(me: Outlook) -> Cards:
    plan = me.plan
    return without(me.hand, *plan.fuel, *plan.triad)


def fuel_needed(table: Table) -> frozenset[str]:
    """The first round needs stamina or strength; later ones can run on morale."""
    return table.rules.openers if table.bout.round == 1 else table.rules.fuel


def pickable(table: Table, plan: Plan) -> frozenset[str]:
    """The cards that a plan has room for. The last place for fuel is kept for what is needed."""
    rules = table.rules
    room = rules.options.most_fuel - len(plan.fuel)
    fuel = rules.fuel if room else frozenset()
    if room == 1 and fuel_needed(table).isdisjoint(plan.fuel):
        fuel = fuel_needed(table)
    return fuel | rules.techniques if len(plan.triad) < rules.options.triad_size else fuel


def why_not_pick(me: Outlook, action: Pick) -> Phrase | None:
    card, rules = action.card, me.rules
    if card not in unpicked(me):
        return say("mma-illegal-picked-already" if card in me.hand else "mma-illegal-not-held")
    if card in pickable(me, me.plan):
        return None
    if card in rules.techniques:
        return say("mma-illegal-triad-full", most=rules.options.triad_size)
    if card not in rules.fuel:
        return say("mma-illegal-not-for-a-round")
    if len(me.plan.fuel) == rules.options.most_fuel:
        return say("mma-illegal-fuel-full", most=rules.options.most_fuel)
    return say("mma-illegal-first-round-fuel")


def with_card(table: Table, plan: Plan, card: str) -> Plan:
    if card in table.rules.fuel:
        return Plan((*plan.fuel, card), plan.triad)
    return Plan(plan.fuel, (*plan.triad, card))


def pick(state: State, action: Pick, step: Step) -> State:
    plan = with_card(state, state.plan, action.card)
    return evolve(state, plans=replaced(state.plans, state.me, plan))


def is_ready(me: Outlook) -> bool:
    """Whether the plan has the fuel that it needs, and a technique if the hand has any."""
    plan = me.plan
    if fuel_needed(me).isdisjoint(plan.fuel):
        return False
    return bool(plan.triad) or me.rules.techniques.isdisjoint(me.hand)


def why_not_commit(me: Outlook, action: Commit) -> Phrase | None:
    if is_ready(me):
        return None
    if fuel_needed(me).isdisjoint(me.plan.fuel):
        return say("mma-illegal-first-round-fuel" if me.bout.round == 1 else "mma-illegal-no-fuel")
    return say("mma-illegal-no-technique")


def commit(state: State, action: Commit, step: Step) -> State:
    """The challenged fighter commits first."""
    step.tell(Committed(state.me, state.bout.round))
    if state.me == state.turn:
        return fight_round(state, step)
    return evolve(state, actor=state.turn, used=())

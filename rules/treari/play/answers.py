"""Who is asked next, around an attack or a card in the air. It never depends on a hand."""

from functools import lru_cache

from rules.core.events import Step
from rules.core.values import evolve, without
from rules.treari import events
from rules.treari.actions import Pass
from rules.treari.play import field
from rules.treari.play.action_cards import land
from rules.treari.play.combat import miss, resolve
from rules.treari.play.lives import still_in
from rules.treari.state import PhaseName, State, Table, charge_of


def answer_order(table: Table, first: int) -> tuple[int, ...]:
    """After `first`: the defender, the others clockwise, and last the attacker."""
    return _reordered(still_in(table, table.under_way.rival), first, table.turn)


@lru_cache(maxsize=1024)
def _reordered(seats: tuple[int, ...], first: int, last: int) -> tuple[int, ...]:
    return tuple(sorted(seats, key=lambda seat: (seat != first, seat == last)))


def shield_order(table: Table) -> tuple[int, ...]:
    """Everyone but the card's player, clockwise from the target's owner."""
    threat = table.threat
    assert threat is not None
    return without(still_in(table, field.get(table, threat.target).owner), threat.seat)


def speaker(table: Table) -> int:
    """Who is asked first after the actor's move: whoever made it, or whoever it replies to."""
    if table.threat:
        return table.threat.seat
    if table.phase == "call-off":
        charge = charge_of(table, table.under_way.challenged)
        return field.get(table, charge.blocker).owner
    if table.phase == "send":
        return table.under_way.rival
    return table.me


def ask_next(state: State, first: int, step: Step) -> State:
    """Go on after any move but a pass. Whoever has answered may go on before the rest are asked."""
    attack = state.attack
    if state.threat:
        return _ask(state, "shield", shield_order(state))
    if attack is None:
        return (
            state
            if state.phase == "main"
            else evolve(state, phase="main", actor=state.turn, to_ask=())
        )
    if attack.challenged is not None:
        if block_stands(state):
            return evolve(state, phase="call-off", actor=state.turn, to_ask=())
        state = evolve(state, attack=evolve(attack, challenged=None))
    for charge in attack.charges:
        if not miss(state, charge):
            return _ask(state, "answer", answer_order(state, first))
    return resolve(state, step)


def block_stands(table: Table) -> bool:
    """Whether the attacker that may be called off and its blocker are both still fit to fight."""
    charge = charge_of(table, table.under_way.challenged)
    attacker, blocker = field.find(table, charge.attacker), field.find(table, charge.blocker)
    return bool(attacker and blocker and not (attacker.stunned or blocker.stunned))


def decline(state: State, action: Pass, step: Step) -> State:
    step.tell(events.Passed(state.to_ask[0]))
    return ask_the_rest(state, state.to_ask[1:], step)


def ask_the_rest(state: State, rest: tuple[int, ...], step: Step) -> State:
    """With nobody left to ask, the card in the air lands, or else the attack."""
    if rest:
        return evolve(state, actor=rest[0], to_ask=rest)
    if state.threat:
        return ask_next(land(state, step), state.threat.seat, step)
    return resolve(state, step)


def _ask(state: State, phase: PhaseName, seats: tuple[int, ...]) -> State:
    return evolve(state, phase=phase, actor=seats[0], to_ask=seats)

"""An attack lands: lives are lost, combatants die, and a player may go out."""

from rules.core.events import Step
from rules.core.state import Outcome
from rules.core.values import evolve, replaced
from rules.treari import events, field
from rules.treari.combat import reckon
from rules.treari.lives import still_in
from rules.treari.results import Combat
from rules.treari.state import State

LAST_STANDING = "last-standing"


def resolve(state: State, step: Step) -> State:
    result = reckon(state)
    for clash in result.clashes:
        if clash.result == "hit":
            step.tell(events.hit(result.rival, clash.card, clash.before, clash.after))
        elif clash.combat:
            state = _fight(state, clash.combat, step)
    step.tell(events.AttackEnded(result))
    lives = replaced(state.lives, result.rival, result.after)
    state = evolve(state, lives=lives, attack=None, phase="main", actor=state.turn, to_ask=())
    return _put_out(state, result.rival, step) if result.lethal else state


def _fight(state: State, combat: Combat, step: Step) -> State:
    attacker, defender = combat.attacker, combat.defender
    step.tell(events.fought(attacker.card, attacker.total, defender.card, defender.total))
    for side in (defender, attacker):
        if side.fate != "survives":
            state = field.kill(state, field.get(state, side.combatant), step)
    return state


def _put_out(state: State, seat: int, step: Step) -> State:
    hand = state.hands[seat]
    step.tell(events.Eliminated(seat, state.turn, hand))
    fielded = (card for combatant in field.field_of(state, seat) for card in combatant.cards)
    state = evolve(
        field.discard(state, *hand, *fielded),
        hands=replaced(state.hands, seat, ()),
        combatants=tuple(combatant for combatant in state.combatants if combatant.owner != seat),
    )
    if len(still_in(state, state.turn)) == 1:
        return evolve(state, actor=None, outcome=Outcome((state.turn,), LAST_STANDING))
    return state

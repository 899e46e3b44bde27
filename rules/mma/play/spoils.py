"""Sharing out a beaten triad: one card taken, one kept and one to the basket."""

from rules.core.events import Step
from rules.core.values import evolve, without
from rules.mma.actions import Keep, Take
from rules.mma.events import Forfeited, Kept, RoundFought, Took
from rules.mma.play import piles
from rules.mma.play.fights import close
from rules.mma.state import Cards, State

KEPT_AFTER_ROLL, KEPT_AFTER_DEFENCE = 1, 2  # The card that a defender does not take stays.


def offer(state: State, result: RoundFought, triad: Cards, step: Step) -> State:
    """Lays the triad out. Nobody is asked to choose among cards that are all alike."""
    if not triad or state.fighters[result.loser].out:
        return _move_on(state, step)
    takes = result.victory == "roll"
    state = evolve(
        piles.give_up(state, result.loser, *triad),
        face_up=triad,
        fight=evolve(state.under_way, keeps=KEPT_AFTER_ROLL if takes else KEPT_AFTER_DEFENCE),
        phase="spoils",
        actor=result.winner,
    )
    if not takes:
        return _offer_rest(evolve(state, actor=result.loser), step)
    return state if len(set(triad)) > 1 else _take(state, triad[0], step)


def take_face_up(state: State, card: str, owner: int, step: Step) -> State:
    step.tell(Took(state.me, card, owner))
    state = piles.gain(state, state.me, card)
    return step.show(evolve(state, face_up=without(state.face_up, card)))


def take(state: State, action: Take, step: Step) -> State:
    return _take(state, action.card, step)


def keep(state: State, action: Keep, step: Step) -> State:
    return _offer_rest(_keep(state, (action.card,), step), step)


def _take(state: State, card: str, step: Step) -> State:
    loser = state.under_way.rival(state.me).seat
    return _offer_rest(evolve(take_face_up(state, card, loser, step), actor=loser), step)


def _keep(state: State, cards: Cards, step: Step) -> State:
    step.tell(Kept(state.me, cards))
    state = evolve(
        piles.gain(state, state.me, *cards),
        face_up=without(state.face_up, *cards),
        fight=evolve(state.under_way, keeps=state.under_way.keeps - len(cards)),
    )
    return step.show(state)


def _offer_rest(state: State, step: Step) -> State:
    """The loser, who is the actor by now, keeps what they may."""
    rest, keeps = state.face_up, state.under_way.keeps
    if 0 < keeps < len(rest) and len(set(rest)) > 1:
        return evolve(state, phase="keep")
    if rest[:keeps]:
        state = _keep(state, rest[:keeps], step)
    for card in state.face_up:
        step.tell(Forfeited(state.me, card))
    above = 1 if state.discard_promised else 0
    basket = state.basket[:above] + state.face_up + state.basket[above:]
    return _move_on(step.show(evolve(state, basket=basket, face_up=())), step)


def _move_on(state: State, step: Step) -> State:
    if state.under_way.decided:
        return close(state, step)
    return evolve(state, phase="position", actor=state.under_way.holder)

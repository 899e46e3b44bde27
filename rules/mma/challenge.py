"""Calling a rival out, and their answer."""

from collections.abc import Sequence

from rules.core.events import Step
from rules.core.phrase import Phrase, Who, say
from rules.core.values import evolve
from rules.mma.actions import Accept, Challenge, Refuse
from rules.mma.events import Accepted, Challenged, Refused
from rules.mma.prestige import award, refusal_gain, stake
from rules.mma.state import Corner, Fight, Outlook, State, Table
from rules.mma.turn import first_step, pass_turn, with_cowed


def can_fight(me: Outlook) -> bool:
    """Whether the actor can challenge or accept."""
    return not (me.rules.openers.isdisjoint(me.hand) or _too_injured(me))


def _too_injured(table: Table) -> bool:
    return table.fighters[table.me].injuries >= table.rules.options.ko_injuries


def why_unfit(me: Outlook) -> Phrase | None:
    if can_fight(me):
        return None
    if _too_injured(me):
        return say("mma-illegal-too-injured", limit=me.rules.options.ko_injuries)
    return say("mma-illegal-no-opener")


def why_no_rival(table: Table, rival: int) -> Phrase | None:
    if not 0 <= rival < table.seats or rival == table.actor:
        return say("mma-illegal-no-rival")
    return say("mma-illegal-rival-out", rival=Who(rival)) if table.fighters[rival].out else None


def may_meet(table: Table, seat: int, rival: int) -> bool:
    """Two fighters meet once in a lap, unless everyone else is injured."""
    if (seat, rival) not in table.fought and (rival, seat) not in table.fought:
        return True
    return all(table.fighters[other].injuries for other in table.rivals(seat) if other != rival)


def why_not_challenge(me: Outlook, action: Challenge) -> Phrase | None:
    if reason := why_no_rival(me, action.rival) or why_unfit(me):
        return reason
    if not may_meet(me, me.me, action.rival):
        return say("mma-illegal-fought-already", rival=Who(action.rival))
    return None


def fight_with(table: Table, rival: int, hand_sizes: Sequence[int]) -> Fight:
    """The fight that a challenge to `rival` would set up."""
    return Fight(
        challenger=_corner(table, table.turn, rival, hand_sizes[table.turn]),
        challenged=_corner(table, rival, table.turn, hand_sizes[rival]),
    )


def _corner(table: Table, seat: int, rival: int, cards: int) -> Corner:
    fighter = table.fighters[seat]
    return Corner(
        seat=seat,
        stake=stake(table.rules.options, fighter.prestige, table.fighters[rival].prestige),
        cards_at_start=cards,
        came_injured=fighter.injuries > 0,
    )


def challenge(state: State, action: Challenge, step: Step) -> State:
    seat, rival = state.me, action.rival
    fight = fight_with(state, rival, [*map(len, state.hands)])
    step.tell(Challenged(seat, rival, fight.challenger.stake, fight.challenged.stake))
    return evolve(
        state, phase=first_step(state, rival, "answer"), actor=rival, fight=fight, used=()
    )


def why_not_accept(me: Outlook, action: Accept) -> Phrase | None:
    return why_unfit(me)


def accept(state: State, action: Accept, step: Step) -> State:
    step.tell(Accepted(state.me))
    return evolve(state, phase="commit", fought=(*state.fought, (state.turn, state.me)))


def refuse(state: State, action: Refuse, step: Step) -> State:
    seat, challenger = state.me, state.turn
    gain = refusal_gain(state, challenger, seat)
    step.tell(Refused(seat, challenger, gain))
    state = award(with_cowed(state, seat), challenger, gain)
    return state if state.outcome else pass_turn(state, step)

"""How the normal and hard bots fight the house's exchanges. They differ in how far they look."""

from collections.abc import Sequence

from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Who, say
from rules.duel.actions import Attack, Defend, DuelAction
from rules.duel.bots import lookahead
from rules.duel.previews import aftermath, answers_to
from rules.duel.state import Table, the, under_way

# How many exchanges after the present one the normal bot sees.
NORMAL_DEPTH = 0


def advise(table: Table, legal: Sequence[DuelAction], chance: Chance) -> Advice[DuelAction]:
    action = choose(table, legal, NORMAL_DEPTH, chance)
    if table.exchange is None:
        assert isinstance(action, Attack)
        rival, reason = action.rival, _why_open(table, action)
    else:
        seat, exchange = under_way(table)
        why = _why_answer if table.phase == "answer" else _why_extra
        rival, reason = exchange.other(seat), why(table, legal, action)
    return Advice(action, say(f"duel-hint-{reason}", rival=Who(rival), part=the(action.part)))


def choose(
    table: Table, legal: Sequence[DuelAction], depth: int, chance: Chance
) -> Attack | Defend:
    actions = [action for action in legal if isinstance(action, Attack | Defend)]
    if len(table.living) > 2:
        merits = [_merit_in_a_crowd(table, action) for action in actions]
        most = max(merits)
        actions = [action for action, merit in zip(actions, merits, strict=True) if merit == most]
    return lookahead.best(table, actions, depth, chance)


def _merit_in_a_crowd(table: Table, action: Attack | Defend) -> tuple[int, ...]:
    """A part lost is lost against everyone, so keeping one comes before taking one."""
    if table.phase == "attack" and isinstance(action, Attack):
        can_defend, counters = answers_to(table, action)
        safe = not counters
        return safe, safe and not can_defend, can_defend, 0
    if table.phase == "extra":
        seat, exchange = under_way(table)
        bodies = aftermath(table, action).bodies
        return len(bodies[seat].unhit), not bodies[exchange.other(seat)].alive
    return (isinstance(action, Defend),)


def _why_open(table: Table, attack: Attack) -> str:
    can_defend, counters = answers_to(table, attack)
    if not counters:
        return "no-counter" if can_defend else "no-answer"
    return "tire" if can_defend else "no-defence"


def _why_answer(table: Table, legal: Sequence[DuelAction], action: Attack | Defend) -> str:
    if isinstance(action, Defend):
        if len(legal) == 1:
            return "only-defence"
        return "defend-crowd" if len(table.living) > 2 else "defend-for-now"
    return "keep-breath" if any(isinstance(each, Defend) for each in legal) else "only-counter"


def _why_extra(table: Table, legal: Sequence[DuelAction], action: Attack | Defend) -> str:
    seat, exchange = under_way(table)
    if not aftermath(table, action).bodies[exchange.other(seat)].alive:
        return "finish" if isinstance(action, Attack) else "block-and-finish"
    return "press" if isinstance(action, Attack) else "block"

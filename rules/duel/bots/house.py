"""How the normal and hard bots fight the house's exchanges. They differ in how far they look."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Who, say
from rules.duel.actions import Attack, Defend, DuelAction
from rules.duel.bots import lookahead
from rules.duel.previews import aftermath, answers_to
from rules.duel.state import Table, the, under_way


def advise(table: Table, legal: Sequence[DuelAction], chance: Chance) -> Advice[DuelAction]:
    action = _best(legal, partial(_by_rule_of_thumb, table), chance)
    if table.exchange is None:
        assert isinstance(action, Attack)
        rival, reason = action.rival, _why_open(table, action)
    else:
        seat, exchange = under_way(table)
        why = _why_answer if table.phase == "answer" else _why_extra
        rival, reason = exchange.other(seat), why(table, legal, action)
    return Advice(action, say(f"duel-hint-{reason}", rival=Who(rival), part=the(action.part)))


def _by_rule_of_thumb(table: Table, action: Attack | Defend) -> float:
    gain = lookahead.gain(table, action, lookahead.by_parts)
    if table.phase == "attack" and isinstance(action, Attack):
        return gain - lookahead.CHOICE * len(answers_to(table, action).counters)
    return gain


def master(table: Table, legal: Sequence[DuelAction], chance: Chance) -> Attack | Defend:
    """The hard bot's move."""
    if len(table.living) == 2:
        return _best(legal, lambda it: lookahead.winning_chance(table, it, lookahead.SLIPS), chance)
    return _best(legal, lambda it: lookahead.gain(table, it, lookahead.by_shape(table)), chance)


def _best(
    legal: Sequence[DuelAction], merit: Callable[[Attack | Defend], float], chance: Chance
) -> Attack | Defend:
    """Any of the best, so that no one line of play can be learnt by heart."""
    actions = chance.shuffled(it for it in legal if isinstance(it, Attack | Defend))
    return max(actions, key=lambda action: round(merit(action), 9))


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

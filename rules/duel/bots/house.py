"""The house's exchanges. Normal looks one ahead, and hard to the end once only two are left."""

from collections.abc import Sequence

from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Who, say
from rules.duel.actions import Attack, Defend, DuelAction
from rules.duel.bots import lookahead
from rules.duel.previews import aftermath, answers_to, is_suicide
from rules.duel.state import Table, the, under_way

# How often the hard bot expects a rival to move at random. Laying traps for that costs it under
# 2 points against perfect play, and takes more from an order of attack that is learnt by rote.
SLIPS = 0.5
# What draws an attack in a crowd, in parts: each that the rival has left, and at most a whim.
# Without the whim, the same seat would be set upon in every match.
LEADER, WHIM = 0.15, 0.5
_DECIMALS = 9  # Legal that are equal but for rounding stay equal.


def advise(table: Table, legal: Sequence[DuelAction], chance: Chance) -> Advice[DuelAction]:
    action = _one_exchange_ahead(table, legal, chance)
    if table.exchange is None:
        assert isinstance(action, Attack)
        rival, reason = action.rival, _why_open(table, action)
    else:
        seat, exchange = under_way(table)
        why = _why_answer if table.phase == "answer" else _why_extra
        rival, reason = exchange.other(seat), why(table, legal, action)
    return Advice(action, say(f"duel-hint-{reason}", rival=Who(rival), part=the(action.part)))


def master(table: Table, legal: Sequence[DuelAction], chance: Chance) -> Attack | Defend:
    if len(table.living) > 2:
        return _one_exchange_ahead(table, legal, chance)
    moves = _sound_moves(table, legal, chance)
    return max(moves, key=lambda it: round(lookahead.winning_chance(table, it, SLIPS), _DECIMALS))


def _one_exchange_ahead(
    table: Table, legal: Sequence[DuelAction], chance: Chance
) -> Attack | Defend:
    crowded = len(table.living) > 2
    worth = lookahead.by_shape(table) if crowded else lookahead.by_parts
    appeal = [0.0] * table.seats
    if crowded and table.phase == "attack":
        appeal = [LEADER * parts + WHIM * chance.below(100) / 100 for parts in table.parts_left]

    def merit(action: Attack | Defend) -> float:
        bonus = appeal[action.rival] if isinstance(action, Attack) else 0
        return round(lookahead.gain(table, action, worth) + bonus, _DECIMALS)

    return max(_sound_moves(table, legal, chance), key=merit)


def _sound_moves(
    table: Table, legal: Sequence[DuelAction], chance: Chance
) -> Sequence[Attack | Defend]:
    """Shuffled, so that no one line of play can be learnt by heart. Even a bot that is lost
    does not walk into its death, and one that cannot lose does not toy with its rival."""
    moves = [it for it in legal if isinstance(it, Attack | Defend) and not is_suicide(table, it)]
    return chance.shuffled([it for it in moves if _finishes(table, it)] or moves)


def _finishes(table: Table, action: Attack | Defend) -> bool:
    if table.phase != "extra":
        return False
    seat, exchange = under_way(table)
    return not aftermath(table, action).bodies[exchange.other(seat)].alive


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
    if _finishes(table, action):
        return "finish" if isinstance(action, Attack) else "block-and-finish"
    return "press" if isinstance(action, Attack) else "block"

"""The house's exchanges. Normal looks one ahead, and hard to the end once only two are left.

Both take the reckoning as fair and the lap limit as far off. The exchanges (D26 to D28) are
restated on bits, so that a whole bout is solved in one decision; a test holds them to the rules.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import fsum
from typing import TypeAlias

from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Who, say
from rules.duel.actions import AnyAction, Attack, Defend
from rules.duel.previews import answers_to, finishes, is_suicide
from rules.duel.ruleset import Options
from rules.duel.state import HEAD_TO_FEET, PARTS, Exchange, Table, the

# How often the hard bot expects a rival to move at random. Laying traps for that costs it under
# 2 points against perfect play, and takes more from an order of attack that is learnt by rote.
SLIPS = 0.5
# What draws an attack in a crowd, in parts: each that the rival has left, and at most a whim.
# Without the whim, the same seat would be set upon in every match.
LEADER, WHIM = 0.15, 0.5
_DECIMALS = 9  # Moves that are equal but for rounding stay equal.

# A duellist is one number: a bit for each unhit part, from head to feet, and one if winded.
_BIT = {part: 1 << at for at, part in enumerate(HEAD_TO_FEET)}
WHOLE = sum(_BIT.values())
WINDED = WHOLE + 1
PARTS_IN = [[bit for bit in _BIT.values() if bit & each] for each in range(2 * WINDED)]
UPSIDE_DOWN = [int(f"{each & WHOLE:05b}"[::-1], 2) | each & WINDED for each in range(2 * WINDED)]

End: TypeAlias = tuple[int, int]  # The attacker and the rival, once the attacks have landed.
# Where an answer leads: to the attacker's choice of ends on even, and the rival's on odd.
Fork: TypeAlias = tuple[tuple[End, ...], tuple[End, ...]]

BREATH = 0.4  # In parts: the worth of not being winded.
# In a crowd a part lost is lost against everyone, so one taken is worth only this share of it,
# split among the rivals.
SPITE = 0.3

Worth = Callable[[int], float]  # Of one duellist.


def covers(options: Options) -> bool:
    """Whether these are the house's exchanges, which cannot go on for ever."""
    return (
        options.extra_defence == "block"
        and options.reckoning == "after-counter"
        and options.defence_tires
        and not options.counters_answered
    )


def advise(table: Table, legal: Sequence[AnyAction], chance: Chance) -> Advice[AnyAction]:
    action = _one_exchange_ahead(table, legal, chance)
    if table.exchange is None:
        assert isinstance(action, Attack)
        rival, reason = action.rival, _why_open(table, action)
    else:
        seat, exchange = table.me, table.under_way
        why = _why_answer if table.phase == "answer" else _why_extra
        rival, reason = exchange.other(seat), why(table, legal, action)
    return Advice(action, say(f"duel-hint-{reason}", rival=Who(rival), part=the(action.part)))


def master(table: Table, legal: Sequence[AnyAction], chance: Chance) -> Attack | Defend:
    if len(table.living) > 2:
        return _one_exchange_ahead(table, legal, chance)
    moves = _sound_moves(table, legal, chance)
    return max(moves, key=lambda it: round(winning_chance(table, it, SLIPS), _DECIMALS))


def _one_exchange_ahead(
    table: Table, legal: Sequence[AnyAction], chance: Chance
) -> Attack | Defend:
    crowded = len(table.living) > 2
    worth = _by_shape(table) if crowded else _by_parts
    appeal = [0.0] * table.seats
    if crowded and table.phase == "attack":
        appeal = [LEADER * parts + WHIM * chance.below(100) / 100 for parts in table.parts_left]

    def merit(action: Attack | Defend) -> float:
        bonus = appeal[action.rival] if isinstance(action, Attack) else 0
        return round(_gain(table, action, worth) + bonus, _DECIMALS)

    return max(_sound_moves(table, legal, chance), key=merit)


def _sound_moves(
    table: Table, legal: Sequence[AnyAction], chance: Chance
) -> Sequence[Attack | Defend]:
    """Shuffled, so that no one line of play can be learnt by heart. Even a bot that is lost
    does not walk into its death, and one that cannot lose does not toy with its rival."""
    moves = [it for it in legal if isinstance(it, Attack | Defend) and not is_suicide(table, it)]
    return chance.shuffled([it for it in moves if finishes(table, it)] or moves)


def _why_open(table: Table, attack: Attack) -> str:
    can_defend, counters = answers_to(table, attack)
    if not counters:
        return "no-counter" if can_defend else "no-answer"
    return "tire" if can_defend else "no-defence"


def _why_answer(table: Table, legal: Sequence[AnyAction], action: Attack | Defend) -> str:
    if isinstance(action, Defend):
        if len(legal) == 1:
            return "only-defence"
        return "defend-crowd" if len(table.living) > 2 else "defend-for-now"
    return "keep-breath" if any(isinstance(each, Defend) for each in legal) else "only-counter"


def _why_extra(table: Table, legal: Sequence[AnyAction], action: Attack | Defend) -> str:
    if finishes(table, action):
        return "finish" if isinstance(action, Attack) else "block-and-finish"
    return "press" if isinstance(action, Attack) else "block"


class Forks:
    def __init__(self, short_reach: bool, defence_needs_neighbour: bool) -> None:
        beside = {bit: (bit << 1 | bit >> 1) & WHOLE for bit in _BIT.values()}
        anywhere = dict.fromkeys(beside, WHOLE)
        self._reach = beside if short_reach else anywhere
        self._cover = beside if defence_needs_neighbour else anywhere
        self._countered = cache(self._fork)

    def ahead(self, table: Table, action: Attack | Defend | None = None) -> list[Fork]:
        """The rival's choice of forks, as the exchange stands after that action."""
        exchange = table.exchange
        if exchange is None:
            assert isinstance(action, Attack)
            exchange, action = Exchange(table.me, action.rival, action.part), None
        attacker, rival = duellist(table, exchange.attacker), duellist(table, exchange.rival)
        attack, part = _BIT[exchange.part], _BIT[action.part] if isinstance(action, Attack) else 0
        if exchange.counter is None:
            if action is None:
                return self.answers(attacker, rival, attack)
            if part:
                return [self._countered(attacker, rival & WHOLE, attack, part)]
            return [_settled((attacker, rival | WINDED))]
        counter, even = _BIT[exchange.counter], table.actor == exchange.attacker
        if action:
            after = _after_even if even else _after_odd
            return [_settled(after(attacker, rival, attack, counter, part))]
        return [self._countered(attacker, rival, attack, counter)]

    def answers(self, attacker: int, rival: int, attack: int) -> list[Fork]:
        rested, targets = rival & WHOLE, PARTS_IN[attacker & self._reach[attack]]
        forks = [self._countered(attacker, rested, attack, part) for part in targets]
        if rival == rested and rival & self._cover[attack]:
            forks.append(_settled((attacker, rival | WINDED)))
        return forks or [_settled((attacker, rested & ~attack))]

    def _fork(self, attacker: int, rival: int, attack: int, counter: int) -> Fork:
        on_even = 0, *PARTS_IN[rival & self._reach[attack]]
        on_odd = 0, *PARTS_IN[attacker & self._reach[counter]]
        return (
            tuple([_after_even(attacker, rival, attack, counter, extra) for extra in on_even]),
            tuple([_after_odd(attacker, rival, attack, counter, extra) for extra in on_odd]),
        )


def _settled(end: End) -> Fork:
    return (end,), (end,)


def _after_even(attacker: int, rival: int, attack: int, counter: int, extra: int) -> End:
    """Once the attacker has made that extra attack, or with none has blocked."""
    rival &= ~attack
    if not (extra and rival):
        return attacker, rival
    attacker &= ~counter
    return attacker, rival & ~extra if attacker & WHOLE else rival


def _after_odd(attacker: int, rival: int, attack: int, counter: int, extra: int) -> End:
    """The same, when the extra turn is the rival's."""
    if extra:
        rival &= ~attack
    return attacker & ~(counter | extra) if rival else attacker, rival


_forks_under = lru_cache(maxsize=4)(Forks)


def forks_of(options: Options) -> Forks:
    return _forks_under(options.short_reach, options.defence_needs_neighbour)


def duellist(table: Table, seat: int) -> int:
    return sum(map(_BIT.__getitem__, table.bodies[seat].unhit)) + (
        WINDED if seat in table.winded else 0
    )


def _by_parts(duellist: int) -> float:
    return len(PARTS_IN[duellist]) + (BREATH if 0 < duellist <= WHOLE else 0)


def _by_shape(table: Table) -> Worth:
    """By how often that body beats every other in a bout, scaled to parts."""
    return _shapes(forks_of(table.rules.options)).__getitem__


@lru_cache(maxsize=4)
def _shapes(forks: Forks) -> list[float]:
    bout, rivals = _bout(forks, 0), range(1, WINDED)

    def wins(each: int, rival: int) -> float:
        return (bout.landed((each, rival), True) + 1 - bout.landed((rival, each), True)) / 2

    totals = (fsum(wins(each, rival) for rival in rivals) for each in range(2 * WINDED))
    return [len(PARTS) * total / len(rivals) for total in totals]


def _gain(table: Table, action: Attack | Defend, worth: Worth) -> float:
    """What the actor can expect from this one exchange, if both look no further."""
    spite = 1 if len(table.living) == 2 else SPITE / (len(table.living) - 1)

    def shares(end: End) -> tuple[float, float]:
        attacker, rival = map(worth, end)
        return attacker - spite * rival, rival - spite * attacker

    def expected(fork: Fork) -> tuple[float, float]:
        even = max(map(shares, fork[0]))
        odd = max(map(shares, fork[1]), key=lambda pair: pair[::-1])
        return (even[0] + odd[0]) / 2, (even[1] + odd[1]) / 2

    forks = forks_of(table.rules.options).ahead(table, action)
    attackers, rivals = max(map(expected, forks), key=lambda pair: pair[::-1])
    if table.exchange is None:
        assert isinstance(action, Attack)
        # Less what the rival was worth already, so that attacks on different rivals compare.
        return attackers + spite * worth(duellist(table, action.rival))
    return attackers if table.actor == table.exchange.attacker else rivals


def winning_chance(table: Table, action: Attack | Defend, slips: float = 0) -> float:
    """The actor's chance of winning the bout after that action, when only two are left."""
    forks = forks_of(table.rules.options)
    attacks = table.exchange is None or table.actor == table.exchange.attacker
    chance = _bout(forks, slips).answered(forks.ahead(table, action), attacks)
    return chance if attacks else 1 - chance


def chance_as_it_stands(table: Table, seat: int) -> float:
    """That of one of the last two duellists, at any moment of a bout of perfect play."""
    forks = forks_of(table.rules.options)
    if table.exchange is None:
        (attacker,) = set(table.living) - {table.actor}
        ahead = [_settled((duellist(table, attacker), duellist(table, table.me)))]
    else:
        attacker, ahead = table.exchange.attacker, forks.ahead(table)
    if table.phase == "extra":
        ((even, odd),) = ahead
        pick = max if table.actor == attacker else min
        ends = even if table.actor == attacker else odd
        chance = pick(_bout(forks, 0).landed(it, True) for it in ends)
    else:
        chance = _bout(forks, 0).answered(ahead, True)
    return chance if seat == attacker else 1 - chance


class _Bout:
    """Gives the attacker's chance. One side never slips: the attacker if `sure`, else the rival."""

    def __init__(self, forks: Forks, slips: float) -> None:
        self._forks, self._slips = forks, slips
        self.landed, self.forked = cache(self._landed), cache(self._forked)

    def _landed(self, end: End, sure: bool) -> float:
        rival, attacker = end  # They swap for the next exchange.
        if not (rival & WHOLE and attacker & WHOLE):
            return float(bool(rival & WHOLE))
        # A body upside down fights the same, which halves the work.
        if (upside_down := (UPSIDE_DOWN[rival], UPSIDE_DOWN[attacker])) < end:
            return self.landed(upside_down, sure)
        sure = not sure if self._slips else True  # With no slips, the sides share their work.
        answers = [self._forks.answers(attacker, rival, part) for part in PARTS_IN[rival]]
        chances = [self.answered(each, sure) for each in answers]
        return 1 - self._chosen(max(chances), chances, sure)

    def answered(self, forks: Sequence[Fork], sure: bool) -> float:
        chances = [self.forked(fork, sure) for fork in forks]
        return self._chosen(min(chances), chances, not sure)

    def _forked(self, fork: Fork, sure: bool) -> float:
        even = [self.landed(end, sure) for end in fork[0]]
        odd = [self.landed(end, sure) for end in fork[1]]
        return (self._chosen(max(even), even, sure) + self._chosen(min(odd), odd, not sure)) / 2

    def _chosen(self, best: float, among: Sequence[float], sure: bool) -> float:
        return best if sure else best + self._slips * (fsum(among) / len(among) - best)


_bout = lru_cache(maxsize=8)(_Bout)

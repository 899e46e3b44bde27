"""A house bout between two, seen some exchanges ahead or to its end.

It restates D26 to D28 on bits, which lets it solve a whole bout within one decision. A test holds
it to the rules. Every chance is for best play and a fair reckoning, and ignores the lap limit.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TypeVar

from rules.core.chance import Chance
from rules.duel.actions import Attack, Defend
from rules.duel.ruleset import Options
from rules.duel.state import HEAD_TO_FEET, Exchange, Table

A = TypeVar("A", bound=Attack | Defend)

TO_THE_END = -1

# A duellist is one number: a bit for each unhit part, from head to feet, and one if winded.
_BIT = {part: 1 << at for at, part in enumerate(HEAD_TO_FEET)}
_WHOLE = sum(_BIT.values())
_WINDED = _WHOLE + 1
_PARTS_IN = [[bit for bit in _BIT.values() if bit & duellist] for duellist in range(2 * _WINDED)]
# What a part and a rested defence add to the chance of winning, where the look ahead stops.
_PART_WORTH, _BREATH_WORTH = 0.1, 0.04


def covers(options: Options) -> bool:
    """Whether these are the house's exchanges, which cannot go on for ever."""
    return (
        options.extra_defence == "block"
        and options.reckoning == "after-counter"
        and options.defence_tires
        and not options.counters_answered
    )


def best(table: Table, actions: Sequence[A], depth: int, chance: Chance) -> A:
    """Any of the best, so that no one line of play can be learnt by heart."""
    return max(chance.shuffled(actions), key=lambda action: worth(table, action, depth))


def worth(table: Table, action: Attack | Defend, depth: int = TO_THE_END) -> float:
    """The actor's chance of winning the bout after that action, `depth` more exchanges on."""
    assert table.actor is not None
    bout, exchange, part = _bout(table), table.exchange, _BIT[action.part]
    if exchange is None:
        assert isinstance(action, Attack)
        attacker, rival = _duellist(table, table.actor), _duellist(table, action.rival)
        return bout.attacked(attacker, rival, part, depth)
    attacker, rival, attack, counter = _position(table, exchange)
    extra = part if isinstance(action, Attack) else 0
    if table.phase == "answer":
        if isinstance(action, Defend):
            return 1 - bout.landed(attacker, rival | _WINDED, depth)
        return 1 - bout.countered(attacker, rival & _WHOLE, attack, part, depth)
    if table.actor == exchange.attacker:
        return bout.landed(*_after_even(attacker, rival, attack, counter, extra), depth)
    return 1 - bout.landed(*_after_odd(attacker, rival, attack, counter, extra), depth)


def chance_of(table: Table, seat: int) -> float:
    """That of one of the last two duellists, at any moment of the bout."""
    assert table.actor is not None
    bout, exchange = _bout(table), table.exchange
    first = exchange.attacker if exchange else table.actor
    if exchange is None:
        (other,) = set(table.living) - {first}
        chance = 1 - bout.landed(_duellist(table, other), _duellist(table, first), TO_THE_END)
    elif table.phase == "answer":
        chance = bout.attacked(*_position(table, exchange)[:3], TO_THE_END)
    elif table.phase == "extra":
        spend = bout.on_even if table.actor == first else bout.on_odd
        chance = spend(*_position(table, exchange), TO_THE_END)
    else:
        chance = bout.countered(*_position(table, exchange), TO_THE_END)
    return chance if seat == first else 1 - chance


class _Bout:
    """Each method gives the attacker's chance, from one moment of an exchange."""

    def __init__(self, short_reach: bool, defence_needs_neighbour: bool) -> None:
        beside = {bit: (bit << 1 | bit >> 1) & _WHOLE for bit in _BIT.values()}
        anywhere = dict.fromkeys(beside, _WHOLE)
        self._reach = beside if short_reach else anywhere
        self._cover = beside if defence_needs_neighbour else anywhere
        self.landed = cache(self._landed)

    def _landed(self, attacker: int, rival: int, depth: int) -> float:
        ours, theirs = _PARTS_IN[attacker], _PARTS_IN[rival]
        if not (ours and theirs):
            return float(bool(ours))
        if depth == 0:
            breath = (rival >= _WINDED) - (attacker >= _WINDED)
            return 0.5 + _PART_WORTH * (len(ours) - len(theirs)) + _BREATH_WORTH * breath
        depth = max(depth - 1, TO_THE_END)
        return 1 - max([self.attacked(rival, attacker, part, depth) for part in ours])

    def attacked(self, attacker: int, rival: int, attack: int, depth: int) -> float:
        rested, targets = rival & _WHOLE, _PARTS_IN[attacker & self._reach[attack]]
        answers = [self.countered(attacker, rested, attack, part, depth) for part in targets]
        if rival == rested and rival & self._cover[attack]:
            answers.append(self.landed(attacker, rival | _WINDED, depth))
        return min(answers) if answers else self.landed(attacker, rested & ~attack, depth)

    def countered(self, attacker: int, rival: int, attack: int, counter: int, depth: int) -> float:
        even = self.on_even(attacker, rival, attack, counter, depth)
        return (even + self.on_odd(attacker, rival, attack, counter, depth)) / 2

    def on_even(self, attacker: int, rival: int, attack: int, counter: int, depth: int) -> float:
        extras = (0, *_PARTS_IN[rival & self._reach[attack]])
        ends = [_after_even(attacker, rival, attack, counter, extra) for extra in extras]
        return max([self.landed(ours, theirs, depth) for ours, theirs in ends])

    def on_odd(self, attacker: int, rival: int, attack: int, counter: int, depth: int) -> float:
        extras = (0, *_PARTS_IN[attacker & self._reach[counter]])
        ends = [_after_odd(attacker, rival, attack, counter, extra) for extra in extras]
        return min([self.landed(ours, theirs, depth) for ours, theirs in ends])


def _after_even(
    attacker: int, rival: int, attack: int, counter: int, extra: int
) -> tuple[int, int]:
    """The two once the attacker has made that extra attack, or with none has blocked."""
    rival &= ~attack
    if not (extra and rival):
        return attacker, rival
    attacker &= ~counter
    return attacker, rival & ~extra if attacker & _WHOLE else rival


def _after_odd(attacker: int, rival: int, attack: int, counter: int, extra: int) -> tuple[int, int]:
    """The same, when the extra turn is the rival's."""
    if extra:
        rival &= ~attack
    return attacker & ~(counter | extra) if rival else attacker, rival


_bout_under = lru_cache(maxsize=4)(_Bout)


def _bout(table: Table) -> _Bout:
    return _bout_under(table.rules.options.short_reach, table.rules.options.defence_needs_neighbour)


def _duellist(table: Table, seat: int) -> int:
    return sum(map(_BIT.__getitem__, table.bodies[seat].unhit)) + _WINDED * (seat in table.winded)


def _position(table: Table, exchange: Exchange) -> tuple[int, int, int, int]:
    attacker, rival = _duellist(table, exchange.attacker), _duellist(table, exchange.rival)
    return attacker, rival, _BIT[exchange.part], _BIT[exchange.counter] if exchange.counter else 0

"""The house's exchanges (D26 to D28) restated on bits, which lets a bot solve a whole bout within
one decision. A test holds them to the rules."""

from functools import cache, lru_cache
from typing import TypeAlias

from rules.duel.actions import Attack, Defend
from rules.duel.ruleset import Options
from rules.duel.state import HEAD_TO_FEET, Exchange, Table

# A duellist is one number: a bit for each unhit part, from head to feet, and one if winded.
_BIT = {part: 1 << at for at, part in enumerate(HEAD_TO_FEET)}
WHOLE = sum(_BIT.values())
WINDED = WHOLE + 1
PARTS_IN = [[bit for bit in _BIT.values() if bit & each] for each in range(2 * WINDED)]
UPSIDE_DOWN = [int(f"{each & WHOLE:05b}"[::-1], 2) | each & WINDED for each in range(2 * WINDED)]

End: TypeAlias = tuple[int, int]  # The attacker and the rival, once the attacks have landed.
# Where an answer leads: to the attacker's choice of ends on even, and the rival's on odd.
Fork: TypeAlias = tuple[tuple[End, ...], tuple[End, ...]]


def covers(options: Options) -> bool:
    """Whether these are the house's exchanges, which cannot go on for ever."""
    return (
        options.extra_defence == "block"
        and options.reckoning == "after-counter"
        and options.defence_tires
        and not options.counters_answered
    )


class Forks:
    def __init__(self, short_reach: bool, defence_needs_neighbour: bool) -> None:
        beside = {bit: (bit << 1 | bit >> 1) & WHOLE for bit in _BIT.values()}
        anywhere = dict.fromkeys(beside, WHOLE)
        self._reach = beside if short_reach else anywhere
        self._cover = beside if defence_needs_neighbour else anywhere
        self._countered = cache(self._fork)

    def ahead(self, table: Table, action: Attack | Defend | None = None) -> list[Fork]:
        """The rival's choice of forks, as the exchange stands after that action."""
        assert table.actor is not None
        exchange = table.exchange
        if exchange is None:
            assert isinstance(action, Attack)
            exchange, action = Exchange(table.actor, action.rival, action.part), None
        attacker, rival = duellist(table, exchange.attacker), duellist(table, exchange.rival)
        attack, part = _BIT[exchange.part], _BIT[action.part] if isinstance(action, Attack) else 0
        if exchange.counter is None:
            if action is None:
                return self.answers(attacker, rival, attack)
            if part:
                return [self._countered(attacker, rival & WHOLE, attack, part)]
            return [settled((attacker, rival | WINDED))]
        counter, even = _BIT[exchange.counter], table.actor == exchange.attacker
        if action:
            after = _after_even if even else _after_odd
            return [settled(after(attacker, rival, attack, counter, part))]
        return [self._countered(attacker, rival, attack, counter)]

    def answers(self, attacker: int, rival: int, attack: int) -> list[Fork]:
        rested, targets = rival & WHOLE, PARTS_IN[attacker & self._reach[attack]]
        forks = [self._countered(attacker, rested, attack, part) for part in targets]
        if rival == rested and rival & self._cover[attack]:
            forks.append(settled((attacker, rival | WINDED)))
        return forks or [settled((attacker, rested & ~attack))]

    def _fork(self, attacker: int, rival: int, attack: int, counter: int) -> Fork:
        on_even = 0, *PARTS_IN[rival & self._reach[attack]]
        on_odd = 0, *PARTS_IN[attacker & self._reach[counter]]
        return (
            tuple([_after_even(attacker, rival, attack, counter, extra) for extra in on_even]),
            tuple([_after_odd(attacker, rival, attack, counter, extra) for extra in on_odd]),
        )


def settled(end: End) -> Fork:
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
    return sum(map(_BIT.__getitem__, table.bodies[seat].unhit)) + WINDED * (seat in table.winded)

"""Lives, the dice that show them, and going out.

Lives leave the lower die first and an empty die never returns, so the total tells the dice.
"""

from functools import lru_cache
from typing import cast

from rules.core.chance import DIE_FACES
from rules.core.state import LAST_STANDING, Outcome, clockwise
from rules.core.values import evolve, replaced
from rules.treari.state import AnyTable, State, Table


def dice(lives: int) -> tuple[int, ...]:
    """The faces of the dice still in the game, the higher first."""
    return tuple(min(rest, DIE_FACES) for rest in range(lives, 0, -DIE_FACES))


def healed(lives: int, amount: int) -> int:
    """Healing fills no die past 6."""
    room = -lives % DIE_FACES
    return lives + min(amount, room)


def still_in(table: Table, first: int) -> tuple[int, ...]:
    """The players with lives left, clockwise from `first`."""
    return _living(table.lives, first)


@lru_cache(maxsize=4096)
def _living(lives: tuple[int, ...], first: int) -> tuple[int, ...]:
    return tuple(seat for seat in clockwise(first, len(lives)) if lives[seat])


def hand_of(table: Table, seat: int) -> tuple[str, ...]:
    """A preview knows of no hands."""
    return table.hands[seat] if isinstance(table, State) else ()


def put_out(table: AnyTable, seat: int) -> AnyTable:
    """All of a player's cards are discarded. If one player is left, they win."""
    fielded = (card for one in table.combatants if one.owner == seat for card in one.cards)
    table = evolve(
        table,
        lives=replaced(table.lives, seat, 0),
        discards=(*table.discards, *hand_of(table, seat), *fielded),
        combatants=tuple(one for one in table.combatants if one.owner != seat),
        comebacks=tuple(one for one in table.comebacks if one.seat != seat),
    )
    if isinstance(table, State):
        table = cast(AnyTable, evolve(cast(State, table), hands=replaced(table.hands, seat, ())))
    if len(left := still_in(table, 0)) == 1:
        return evolve(table, actor=None, outcome=Outcome(left, LAST_STANDING))
    return table

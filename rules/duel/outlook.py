"""What one attack would do by itself, whatever else happens in its exchange."""

from rules.duel.actions import Attack
from rules.duel.events import Landed
from rules.duel.extra_turn import land
from rules.duel.state import Exchange, Table


def if_it_lands(table: Table, attack: Attack) -> Landed:
    assert table.actor is not None
    nothing_in_air = Exchange(table.actor, attack.rival, attack.part, defended=True)
    _, (landed,) = land(table.bodies, nothing_in_air, table.actor, attack)
    return landed

"""Consequences before the choice, from a view and by the same code as the result."""

from typing import NamedTuple

from rules.core.events import Event, Step
from rules.core.values import evolve
from rules.treari.action_cards import land
from rules.treari.actions import Move
from rules.treari.combat import reckon
from rules.treari.moves import EFFECTS
from rules.treari.results import Forecast
from rules.treari.state import Table


class Preview(NamedTuple):
    table: Table  # For its lives, combatants and attack; it does not say who is asked next.
    events: tuple[Event, ...]


def preview(table: Table, *moves: Move, seat: int | None = None) -> Preview:
    """What allowed moves would do if nobody replied. They are the actor's, or else `seat`'s.

    A card in the air lands, unless a move Shields it. Draws and ends of turn are not foreseen.
    """
    step = Step(0)
    if seat is not None:
        table = evolve(table, actor=seat)
    for move in moves:
        if table.threat and move.kind != "shield":
            table = land(table, step)
        if effect := EFFECTS.get(move.kind):
            table = effect(table, move, step)
    if table.threat:
        table = land(table, step)
    return Preview(table, tuple(step.events))


def forecast(table: Table, *moves: Move, seat: int | None = None) -> Forecast | None:
    """How the attack would end after those moves, if any, and no others. None without an attack."""
    table = preview(table, *moves, seat=seat).table
    return reckon(table) if table.attack else None

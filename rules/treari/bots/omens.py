"""A fallen bot has no side, so it keeps the match close."""

from statistics import pstdev

from rules.core.bots import Advice
from rules.core.events import Step
from rules.core.phrase import Named, say
from rules.treari.actions import AnyAction, ChooseOmen
from rules.treari.bots.units import might, units
from rules.treari.play import abilities
from rules.treari.play.lives import still_in
from rules.treari.state import Table, as_table


def advise(table: Table) -> Advice[AnyAction]:
    card = min(table.omens, key=lambda omen: pstdev(might_after(table, omen).values()))
    return Advice(ChooseOmen(card=card), say("treari-hint-omen", card=Named(card)))


def might_after(table: Table, omen: str) -> dict[int, float]:
    """How well each player who is still in would stand, if it struck now."""
    step = Step(0)
    struck = abilities.settle(abilities.on_event(as_table(table), table.turn, omen, step), 0, step)
    standing = might(struck, units(struck))
    return {seat: standing[seat] for seat in still_in(table, 0)}

"""The fallen choose which event strikes the planet.

However many they are, they pass one omen along, so that the living are not buried in events.
"""

from rules.core.events import Step
from rules.core.values import evolve, without
from rules.treari import events
from rules.treari.actions import ChooseOmen
from rules.treari.play import abilities
from rules.treari.state import AnyTable, Table

ON_OFFER = 2


def offer(table: AnyTable, step: Step) -> AnyTable:
    """New omens join the one that looms, if any. No card moves: they only name an event."""
    omens = table.omens
    while len(omens) < ON_OFFER:
        omens += (step.pick(without(table.rules.omens, *omens)),)
    step.tell(events.OmensRose(table.turn, omens))
    return step.show(evolve(table, phase="omen", omens=omens))


def strikes_now(table: Table) -> bool:
    """Whether the fallen player who is choosing is this lap's last."""
    return table.turn == max(table.fallen)


def choose(table: AnyTable, action: ChooseOmen, step: Step) -> AnyTable:
    strikes = strikes_now(table)
    step.tell(events.OmenChosen(table.turn, action.card, strikes))
    table = step.show(evolve(table, omens=() if strikes else (action.card,)))
    return strike(table, action.card, step) if strikes else table


def strike(table: AnyTable, omen: str, step: Step) -> AnyTable:
    since = len(step.events)
    return abilities.settle(abilities.on_event(table, table.turn, omen, step), since, step)

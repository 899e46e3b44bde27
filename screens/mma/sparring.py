"""The rival of the guided game, who follows a script so that every lesson comes up."""

from rules.core.actions import Action
from rules.core.handle import Handle
from rules.mma import actions as a
from rules.mma.state import View


def move(handle: Handle[View]) -> Action:
    """It takes every fight, on one fuel card. It only attacks, with its weakest cards."""
    view, legal = handle.view(handle.actor), handle.legal()
    rules, picks = view.rules, [it for it in legal if isinstance(it, a.Pick)]
    attacks = [it for it in picks if it.card in rules.attacks]
    wanted: list[Action] = [
        *(it for it in picks if it.card in rules.fuel - rules.strength and not view.plan.fuel),
        *sorted(attacks, key=lambda it: rules.attacks[it.card].value),
        *(it for it in legal if isinstance(it, a.SkipDraw | a.Challenge)),
    ]
    return (*wanted, *legal)[0]

"""How well a bot keeps count of a rival's cards. Only the hard one never slips."""

from rules.core.chance import Chance, derive
from rules.mma import actions as a
from rules.mma.state import View

# How far off a count may be. Each entry is as likely as any other.
Slips = tuple[int, ...]
EXACT: Slips = (0,)
ROUGH: Slips = (1,) + (0,) * 7 + (-1,) * 12 + (-2,) * 10
VAGUE: Slips = (1,) + (0,) * 2 + (-1,) * 3 + (-2,) * 6 + (-3,) * 6 + (-4,) * 12


def suspects(view: View, rival: int, slips: Slips) -> bool:
    """Whether the actor believes that a test would catch that rival."""
    options = view.rules.options
    cards = view.fight.corner(rival).cards_at_start if view.fight else view.hand_sizes[rival]
    if cards + max(slips) <= options.hand_limit:
        return False
    if options.classic_bots:
        return slips != VAGUE and cards > options.hand_limit
    # A bot has no memory. Drawing the slip from what stays the same through a turn keeps it from
    # counting afresh at every card that it picks, until some count came out too high.
    styles = (
        fighter.speciality or "" for fighter in (view.fighters[view.me], view.fighters[rival])
    )
    moment = derive(view.lap, view.turn, view.me, rival, view.fighters[rival].prestige, *styles)
    return cards + Chance(moment).pick(slips) > options.hand_limit


def accusation(view: View, slips: Slips) -> a.DemandTest | None:
    """Of the opponent in a fight, or else of any rival, if the actor has a test left."""
    if fight := view.fight:
        rivals = [] if fight.corner(view.me).tested else [fight.rival(view.me).seat]
    else:
        rivals = [] if "test" in view.used else view.rivals(view.me)
    return next((a.DemandTest(rival=it) for it in rivals if suspects(view, it, slips)), None)

"""Fixed ways to play that a person can learn to read. Where one is silent, skill decides."""

from collections.abc import Callable

from rules.core.actions import Action
from rules.core.bots import by_name
from rules.core.chance import Chance
from rules.mma import actions as a
from rules.mma.bots import normal
from rules.mma.bots.normal import Legal
from rules.mma.bots.tactics import (
    ROUGH,
    likely_plan,
    ranked_techniques,
    rounds_of_fuel,
    sound_fuel,
)
from rules.mma.cards import Kind
from rules.mma.legal import why_not_roll_bulk
from rules.mma.play.scoring import power
from rules.mma.state import Cards, Plan, View


def reckless(view: View, legal: Legal, chance: Chance) -> Action | None:
    if a.Accept() in legal:
        return a.Accept()
    if view.phase == "commit":
        return _all_out(view, chance) if view.under_way.round == 1 else None
    rivals = normal.targets(view, legal)
    return _challenge(view, chance.pick(rivals), cures=False) if rivals else None


def timid(view: View, legal: Legal, chance: Chance) -> Action | None:
    if view.phase == "commit":
        return _open_with(view, lambda card: view.rules.cards[card].type == "defence")
    own, rivals = view.fighters[view.me].prestige, normal.targets(view, legal)
    safe = [a.Challenge(rival=it) for it in rivals if view.fighters[it].prestige <= own]
    if len(safe) == len(rivals):
        return None
    return normal.chore(view) or normal.challenge(view, safe, chance)


def vengeful(view: View, legal: Legal, chance: Chance) -> Action | None:
    if view.phase == "commit" and view.under_way.holder not in (None, view.me):
        return _all_out(view, chance)
    foes = [it for it in normal.targets(view, legal) if view.fighters[it].cowed == view.me]
    return _challenge(view, foes[0]) if foes else None


def hoarder(view: View, legal: Legal, chance: Chance) -> Action | None:
    if view.phase == "commit" and view.under_way.round == 1:
        plan = likely_plan(view, view.me, view.hand, chance)
        return _play(view, Plan(plan.fuel[:1], plan.triad))
    # A hand that cannot fight must be let go of, or it would never change.
    if view.phase != "turn" or rounds_of_fuel(view) < normal.FUEL_TO_CHALLENGE:
        return None
    chore = normal.chore(view)
    return normal.challenge(view, legal, chance) if type(chore) is a.Discard else None


def show_off(view: View, legal: Legal, chance: Chance) -> Action | None:
    if view.phase != "commit" or not (attacks := _attacks(view)):
        return None
    biggest = max(attacks, key=lambda card: power(view, view.me, card) or 0)
    return _open_with(view, lambda card: card == biggest)


def stubborn(view: View, legal: Legal, chance: Chance) -> Action | None:
    return a.ChoosePosition(position="clinch") if view.phase == "position" else None


def bully(view: View, legal: Legal, chance: Chance) -> Action | None:
    if view.phase == "commit":
        return _open_with_a(view, "strike") if _lead(view) > 0 else None
    return _pick_on(view, legal, lambda rival: -view.fighters[rival].prestige)


def giant_killer(view: View, legal: Legal, chance: Chance) -> Action | None:
    if view.phase == "commit":
        return _open_with_a(view, "takedown") if _lead(view) < 0 else None
    return _pick_on(view, legal, lambda rival: view.fighters[rival].prestige)


HABITS = by_name(reckless, timid, vengeful, hoarder, show_off, stubborn, bully, giant_killer)


def _lead(view: View) -> int:
    """In prestige, over the opponent."""
    return (
        view.fighters[view.me].prestige - view.fighters[view.under_way.rival(view.me).seat].prestige
    )


def _challenge(view: View, rival: int, *, cures: bool = True) -> Action:
    return normal.chore(view, cures=cures) or a.Challenge(rival=rival)


def _pick_on(view: View, legal: Legal, appeal: Callable[[int], int]) -> Action | None:
    rivals = normal.targets(view, legal)
    if not rivals or not normal.wants_a_fight(view) or normal.chore(view):
        return None
    return a.Challenge(rival=max(rivals, key=appeal))


def _attacks(view: View) -> Cards:
    """The best first."""
    ranked = ranked_techniques(view, view.me, view.hand)
    return tuple(card for card in ranked if card in view.rules.attacks)


def _all_out(view: View, chance: Chance) -> Action | None:
    triad = chance.shuffled(_attacks(view)[: view.rules.options.triad_size])
    return _play(view, Plan(sound_fuel(view, view.me, view.hand), triad)) if triad else None


def _play(view: View, plan: Plan) -> Action:
    if not why_not_roll_bulk(view):
        return a.RollBulk()
    return normal.against_a_cheat(view, ROUGH) or normal.follow(view, plan)


def _open_with_a(view: View, kind: Kind) -> Action | None:
    attacks = view.rules.attacks
    return _open_with(view, lambda card: card in attacks and attacks[card].kind == kind)


def _open_with(view: View, suits: Callable[[str], bool]) -> Action | None:
    """The best technique that suits, as the first of the triad. Skill picks the rest."""
    if view.plan.triad:
        return None
    openers = filter(suits, ranked_techniques(view, view.me, view.hand))
    return next((a.Pick(card=card) for card in openers), None)

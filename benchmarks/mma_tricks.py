"""Simple habits that a clever child might try at MMA. Where one is silent, the hint decides."""

from collections.abc import Mapping

from rules.core.actions import Action
from rules.core.bots import Habit
from rules.core.chance import Chance
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.bots import hint, normal
from rules.mma.bots.normal import Legal
from rules.mma.bots.tactics import likely_plan, ranked_techniques, sound_fuel
from rules.mma.play.doping import is_doped
from rules.mma.play.prestige import refusal_gives_match
from rules.mma.state import Plan, View


def only(*types: str) -> Habit:
    """Collects techniques of those types and fills every triad with them, when it has any."""

    def habit(view: View, legal: Legal, chance: Chance) -> Action:
        rules, seat = view.rules, view.me
        unwanted = {card for card in rules.techniques if rules.cards[card].type not in types}
        if view.phase == "commit":
            ranked = ranked_techniques(view, seat, view.hand)
            triad = [card for card in ranked if card not in unwanted] or ranked[:1]
            order = chance.shuffled(triad[: rules.options.triad_size])
            return normal.follow(view, Plan(sound_fuel(view, seat, view.hand), order))
        for card in view.hand if view.phase == "turn" else ():
            if card in unwanted and a.Discard(card=card) in legal:
                return a.Discard(card=card)
        offered = tuple(card for card in view.face_up if card not in unwanted) or view.face_up
        top = None if view.basket_top in unwanted else view.basket_top
        return hint.move(evolve(view, face_up=offered, basket_top=top), legal, chance)

    return habit


def always(*kinds: type[Action]) -> Habit:
    return lambda view, legal, chance: next((it for it in legal if type(it) in kinds), None)


def stalls(view: View, legal: Legal, chance: Chance) -> Action | None:
    """Once ahead, stays injured, refuses every fight and seeks none."""
    best = max(view.fighters[rival].prestige for rival in view.rivals(view.me))
    if view.fighters[view.me].prestige <= best:
        return None
    if view.phase == "turn":
        return normal.chore(view, cures=False) or a.EndTurn()
    return a.Refuse() if view.phase == "answer" and not refusal_gives_match(view) else None


def fights_on(view: View, legal: Legal, chance: Chance) -> Action | None:
    """Sees to its hand and its injuries, and then fights whenever it may."""
    return None if view.phase == "turn" and normal.chore(view) else _FIGHT(view, legal, chance)


def dopes(view: View, legal: Legal, chance: Chance) -> Action | None:
    """Goes into its own fights with the card that it should have discarded."""
    if view.phase != "turn" or not is_doped(view) or not normal.wants_a_fight(view):
        return None
    return normal.challenge(view, legal, chance)


def tests_every_fight(view: View, legal: Legal, chance: Chance) -> Action | None:
    return _TEST(view, legal, chance) if view.fight else None


def saves_fuel(view: View, legal: Legal, chance: Chance) -> Action | None:
    """Burns as little as it may in the first round."""
    if view.phase != "commit" or view.under_way.round > 1:
        return None
    plan = likely_plan(view, view.me, view.hand, chance)
    fuel = () if view.rules.options.fuel_optional else plan.fuel[:1]
    return normal.follow(view, Plan(fuel, plan.triad))


def waits_for_strength(view: View, legal: Legal, chance: Chance) -> Action | None:
    if view.phase != "turn" or not view.rules.strength.isdisjoint(view.hand):
        return None
    return normal.chore(view) or a.EndTurn()


_FIGHT, _TEST = always(a.Accept, a.Challenge), always(a.DemandTest)
TRICKS: Mapping[str, Habit] = {
    "only attacks": only("attack"),
    "only defends": only("defence", "escape"),
    "always refuses": always(a.Refuse),
    "always fights": fights_on,
    "stalls when ahead": stalls,
    "always dopes": dopes,
    "tests in every fight": tests_every_fight,
    "saves fuel in round 1": saves_fuel,
    "waits for strength": waits_for_strength,
    "trades all morale": always(a.TradeMorale),
}

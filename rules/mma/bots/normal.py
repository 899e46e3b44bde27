"""Play by rules of thumb."""

from collections.abc import Sequence
from math import fsum

from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.values import only
from rules.mma import actions as a
from rules.mma.bots.tactics import (
    BETTER_THAN_THE_DECK,
    JUNK,
    ROUGH,
    Slips,
    accusation,
    flair,
    least_wanted,
    most_wanted,
    rounds_of_fuel,
    sound_fuel,
    sound_triad,
    worth_of_adding,
)
from rules.mma.legal import (
    pickable,
    why_not_commit,
    why_not_discard,
    why_not_roll_bulk,
    why_not_trade,
    why_unfit,
)
from rules.mma.play.doping import is_doped
from rules.mma.play.fights import one_ko_from_out
from rules.mma.play.prestige import (
    fight_prestige,
    refusal_gives_match,
    refuses_for_free,
    would_win_match,
)
from rules.mma.play.rounds import unpicked
from rules.mma.play.scoring import ZONES, position_bonus, techniques_for
from rules.mma.previews import why_cannot_work
from rules.mma.state import Plan, Position, View, among

Legal = Sequence[Action]

FUEL_TO_CHALLENGE, FUEL_TO_ACCEPT = 3, 2
_DESPERATE = 3  # Prestige behind.
_ESCAPE_RISK = 2.5  # The position bonus that a rival's escape cancels out.


def choose(view: View, legal: Legal, chance: Chance) -> Action:
    action = against_a_cheat(view, ROUGH) or by_rule_of_thumb(view, legal, chance)
    if type(action) is a.Discard and _risks_doping(view, legal):
        return challenge(view, legal, chance)
    return action


def _risks_doping(view: View, legal: Legal) -> bool:
    """Far behind, it takes a card too many into a fight, where that helps."""
    if not (view.rules.options.doping_dice and view.phase == "turn" and is_doped(view)):
        return False
    best = max((view.fighters[rival].prestige for rival in targets(view, legal)), default=0)
    return wants_a_fight(view) and best - view.fighters[view.me].prestige >= _DESPERATE


def against_a_cheat(view: View, slips: Slips) -> Action | None:
    """A test, or accepting a fight that a test will win."""
    if view.phase not in ("turn", "answer", "commit") or not (test := accusation(view, slips)):
        return None
    if view.phase == "answer":
        return None if why_unfit(view) else a.Accept()
    return None if view.phase == "turn" and _wins_by_trading(view) else test


def by_rule_of_thumb(view: View, legal: Legal, chance: Chance) -> Action:
    """It counts nobody's cards."""
    match view.phase:
        case "speciality":
            return _speciality(view, chance)
        case "draw":
            return _draw(view, legal)
        case "turn":
            return chore(view) or challenge(view, legal, chance)
        case "answer":
            return _answer(view)
        case "commit":
            return _commit(view, chance)
        case "position":
            return _position(view, legal)
        case "spoils" | "penalty":
            return a.Take(card=most_wanted(view))
        case "keep":
            return a.Keep(card=most_wanted(view))
    card, _ = least_wanted(view, view.hand)
    return a.Discard(card=card)


def _speciality(view: View, chance: Chance) -> Action:
    attacks = [view.rules.attacks[card] for card in view.hand if card in view.rules.attacks]
    style = max(
        chance.shuffled(view.rules.styles),
        key=lambda it: sum(x.value for x in attacks if x.style == it),
    )
    return a.Specialise(style=style)


def _draw(view: View, legal: Legal) -> Action:
    deck, basket, top = a.Draw(source="deck"), a.Draw(source="basket"), view.basket_top
    both = view.rules.options.basket_draw == "also"
    if both and deck in legal:
        return deck
    enough = JUNK if both else BETTER_THAN_THE_DECK
    if top and basket in legal and worth_of_adding(view, top) >= enough:
        return basket
    return deck if deck in legal else a.SkipDraw()


def chore(view: View, *, cures: bool = True) -> Action | None:
    """What is worth doing in a turn before thinking of a fight."""
    seat, options = view.me, view.rules.options
    if _wins_by_trading(view):
        return a.TradeMorale()
    if cures and view.fighters[seat].injuries and (cure := _cure(view)):
        return cure
    fuel_left = rounds_of_fuel(view) - options.morale_per_trade
    if not why_not_trade(view) and (fuel_left >= FUEL_TO_ACCEPT or not options.morale_sustains):
        return a.TradeMorale()
    if view.hand and not why_not_discard(view):
        card, worth = least_wanted(view, view.hand)
        if is_doped(view) or worth < JUNK:
            return a.Discard(card=card)
    return None


def _wins_by_trading(view: View) -> bool:
    gain = view.rules.options.trade_prestige
    return would_win_match(view, view.me, gain) and not why_not_trade(view)


def _cure(view: View) -> Action | None:
    if not why_not_roll_bulk(view):
        return a.RollBulk()
    if remedies := among(view.hand, view.rules.remedies):
        card, _ = least_wanted(view, remedies)
        return a.Heal(card=card)
    return None


def is_fit(view: View, fuel: int) -> bool:
    return not view.fighters[view.me].injuries and _has_fuel(view, fuel)


def _has_fuel(view: View, rounds: int) -> bool:
    return rounds_of_fuel(view) >= min(rounds, view.rules.options.most_rounds)


def wants_a_fight(view: View) -> bool:
    """Where fuel is optional, a poor hand gains more from the refill than from waiting."""
    if view.rules.options.fuel_optional:
        return _can_take_a_fight(view)
    return is_fit(view, FUEL_TO_CHALLENGE)


def targets(view: View, legal: Legal) -> list[int]:
    """The rivals worth challenging. The others could refuse for free."""
    rivals = (action.rival for action in only(a.Challenge, legal))
    return [rival for rival in rivals if not refuses_for_free(view, view.me, rival)]


def challenge(view: View, legal: Legal, chance: Chance) -> Action:
    rivals = targets(view, legal)
    if not rivals or not wants_a_fight(view):
        return a.EndTurn()
    rival = max(chance.shuffled(rivals), key=lambda rival: view.fighters[rival].prestige)
    return a.Challenge(rival=rival)


def _answer(view: View) -> Action:
    if why_unfit(view):
        return a.Refuse()
    worth_fighting = view.under_way.scores and _can_take_a_fight(view)
    return a.Accept() if worth_fighting or refusal_gives_match(view) else a.Refuse()


def _can_take_a_fight(view: View) -> bool:
    """Where no refusal is free, one injury is not reason enough for it."""
    options = view.rules.options
    has_fuel = options.fuel_optional or _has_fuel(view, FUEL_TO_ACCEPT)
    bearable = 1 if options.refusals_always_score else 0
    return has_fuel and view.fighters[view.me].injuries <= bearable


def _commit(view: View, chance: Chance) -> Action:
    if not why_not_roll_bulk(view):
        return a.RollBulk()
    if _should_retire(view):
        return a.Retire()
    return follow(view, sound_plan(view, chance))


def sound_plan(view: View, chance: Chance) -> Plan:
    """A card that cannot work goes in only when the hand has no other technique."""
    live = tuple(card for card in view.hand if not why_cannot_work(view, card))
    triad = sound_triad(view, view.me, live) or view.plan.triad
    triad = triad or sound_triad(view, view.me, view.hand)
    return Plan(sound_fuel(view, view.me, view.hand), chance.shuffled(triad))


def _should_retire(view: View) -> bool:
    """Badly hurt and one KO from leaving the game, unless retiring loses the match anyway."""
    seat, fight = view.me, view.under_way
    hurt = view.fighters[seat].injuries >= max(1, view.rules.options.ko_injuries - 2)
    if fight.round == 1 or not hurt or not one_ko_from_out(view, seat):
        return False
    gain, _ = fight_prestige(view, fight, fight.rival(seat).seat, "retirement")
    return not would_win_match(view, fight.rival(seat).seat, gain)


def follow(view: View, plan: Plan) -> Action:
    """The next step toward a plan, from whatever has been picked so far."""
    picked, room = view.plan, pickable(view, view.plan)
    missing = list(plan.fuel[len(picked.fuel) :] + plan.triad)
    for card in picked.triad:
        if card in missing:
            missing.remove(card)
    if why_not_commit(view):  # A player who took their own road may still lack what a round needs.
        missing += plan.fuel
    free = unpicked(view)
    for card in missing:
        if card in room and card in free:
            return a.Pick(card=card)
    return a.Commit()


def rival_has_an_escape(view: View) -> bool:
    shown = view.known[view.under_way.rival(view.me).seat]
    return any(view.rules.cards[card].type == "escape" for card in shown)


def _position(view: View, legal: Legal) -> Action:
    attacks = view.rules.attacks
    zones = [attacks[card].zone for card in view.hand if card in attacks]
    needy = tuple(card for card in view.hand if card in view.rules.needs)
    slippery = rival_has_an_escape(view)

    def merit(position: Position) -> tuple[float, int]:
        risk = _ESCAPE_RISK if slippery and position != "distance" else 0
        usable = techniques_for(view.rules, position, held=False)
        unlocked = min(len(among(view.hand, usable)), view.rules.options.triad_size)
        special = fsum(max(flair(view.rules, it), 0) for it in among(needy, usable))
        edge = position_bonus(view.rules.options, position) + unlocked + special
        return edge - risk, zones.count(ZONES[position])

    return max(only(a.ChoosePosition, legal), key=lambda it: merit(it.position))

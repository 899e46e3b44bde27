"""Advice for a person: the normal bot's move, less its counting.

Each reason is read off the move and the table afterwards, so that it is true of both.
"""

from collections.abc import Sequence

from rules.core.actions import Action
from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Argument, Named, Phrase, Who, say
from rules.mma import actions as a
from rules.mma.bots import normal
from rules.mma.bots.tactics import JUNK, is_spare, rounds_of_fuel, worths
from rules.mma.cards import style_word, word
from rules.mma.legal import why_unfit
from rules.mma.play.doping import is_doped
from rules.mma.play.prestige import refusal_gain, refusal_gives_match
from rules.mma.play.rounds import lacks_fuel
from rules.mma.play.scoring import is_strong, plays_into_specialist, position_bonus, power
from rules.mma.previews import bulk_odds, draw_would_dope, why_cannot_work
from rules.mma.state import View, among


def advise(view: View, legal: Sequence[Action], chance: Chance) -> Advice[Action]:
    """It never counts a rival's cards: that is the player's own skill (M48)."""
    action = move(view, legal, chance)
    return Advice(action, _reason(view, legal, action))


def move(view: View, legal: Sequence[Action], chance: Chance) -> Action:
    action = normal.by_rule_of_thumb(view, legal, chance)
    match action:
        case a.Draw(source="basket") if view.basket_top and _is_unwanted(view, view.basket_top):
            return normal.by_rule_of_thumb(view, [it for it in legal if it != action], chance)
        case a.Challenge() if _holds_only_escapes(view):
            return a.EndTurn()
    return action


def _is_unwanted(view: View, card: str) -> bool:
    """Whether, once in the hand, it would be the card to discard."""
    worth = worths(view, (*view.hand, card))
    return worth[card] < JUNK or (draw_would_dope(view) and worth[card] == min(worth.values()))


def _holds_only_escapes(view: View) -> bool:
    rules = view.rules
    return {rules.cards[card].type for card in among(view.hand, rules.techniques)} == {"escape"}


def _hint(reason: str, **arguments: Argument) -> Phrase:
    return say(f"mma-hint-{reason}", **arguments)


def _reason(view: View, legal: Sequence[Action], action: Action) -> Phrase:
    match action:
        case a.Specialise(style=style):
            return _hint("speciality", style=style_word(style))
        case a.Draw() | a.SkipDraw():
            return _why_draw(view, legal, action)
        case a.RollBulk():
            heals, loses = (round(100 * odds) for odds in bulk_odds(view))
            return _hint("roll-bulk", heals=heals, loses=loses)
        case a.Discard(card=card):
            return _why_discard(view, card)
        case a.Take(card=card) | a.Keep(card=card):
            return _hint(action.kind, card=Named(card), wanted=not _is_unwanted(view, card))
        case a.ChoosePosition(position=position):
            wary = position == "distance" and normal.rival_has_an_escape(view)
            bonus = position_bonus(view.rules.options, position)
            return _hint("position", position=word(position), wary=wary, bonus=bonus)
    if view.phase == "turn":
        return _why_in_turn(view, action)
    return _why_answer(view, action) if view.phase == "answer" else _why_in_round(view, action)


def _why_draw(view: View, legal: Sequence[Action], action: Action) -> Phrase:
    both = view.rules.options.basket_draw == "also"
    if action == a.Draw(source="deck"):
        return _hint("draw-deck", passes_over=a.Draw(source="basket") in legal and not both)
    if action == a.Draw(source="basket") and view.basket_top:
        return _hint("draw-basket", card=Named(view.basket_top), both=both)
    return _hint("skip-draw", forced=len(legal) == 1)


def _why_discard(view: View, card: str) -> Phrase:
    if is_doped(view):
        return _hint("stay-clean", card=Named(card), limit=view.rules.options.hand_limit)
    sort: str = view.rules.cards[card].type
    if sort == "defence" and not is_spare(view, card):
        sort = "rare-defence"
    return _hint("discard", card=Named(card), type=sort)


def _why_in_turn(view: View, action: Action) -> Phrase:
    match action:
        case a.TradeMorale():
            return _hint("trade", gain=view.rules.options.trade_prestige)
        case a.Heal(card=card):
            return _hint("heal", card=Named(card))
        case a.Challenge(rival=rival) if normal.is_fit(view, normal.FUEL_TO_CHALLENGE):
            return _hint("challenge", rival=Who(rival), fuel=rounds_of_fuel(view))
        case a.Challenge(rival=rival):
            return _hint("challenge-unfit", rival=Who(rival))
    if normal.wants_a_fight(view) and not why_unfit(view):
        return _hint("rest-only-escapes" if _holds_only_escapes(view) else "rest-no-rival")
    if view.fighters[view.me].injuries:
        return _hint("rest-injured")
    return _hint("rest-no-opener" if why_unfit(view) else "rest-low-fuel")


def _why_answer(view: View, action: Action) -> Phrase:
    if action == a.Accept():
        if refusal_gives_match(view):
            return _hint("must-accept", rival=Who(view.turn))
        if not normal.is_fit(view, normal.FUEL_TO_ACCEPT):
            return _hint("accept-unfit", rival=Who(view.turn))
        return _hint("accept", fuel=rounds_of_fuel(view))
    if why_unfit(view):
        return _hint("cannot-accept")
    if view.fighters[view.me].injuries:
        return _hint("refuse-injured", gain=refusal_gain(view, view.turn, view.me))
    return _hint("refuse-low-fuel" if view.under_way.scores else "refuse-no-score")


def _why_in_round(view: View, action: Action) -> Phrase:
    if not isinstance(action, a.Pick):
        return _hint(action.kind)
    card, face = action.card, view.rules.cards[action.card]
    if card in view.rules.fuel:
        return _why_burn(view, card)
    if reason := why_cannot_work(view, card):
        return _hint("play-forced", card=Named(card), why=reason)
    if face.type == "defence":
        return _hint("play-defence", card=Named(card), stops=face.stops)
    if face.type == "escape":
        return _hint("play-escape", card=Named(card), value=face.value)
    gift = plays_into_specialist(view, view.me, (card,))
    return _hint("play-attack", card=Named(card), power=power(view, view.me, card), gift=gift)


def _why_burn(view: View, card: str) -> Phrase:
    rules, fight, picked = view.rules, view.under_way, view.plan.fuel
    if card in rules.strength and not is_strong(rules, fight.corner(view.me), picked):
        cancels = fight.rival(view.me).burnt_strength
        return _hint(
            "burn-strength", card=Named(card), cancels=cancels, bonus=rules.options.strength_bonus
        )
    if lacks_fuel(view, picked):
        return _hint("burn-first", card=Named(card))
    if rules.options.fuel_optional:
        return _hint("burn-more", card=Named(card), bonus=rules.options.double_fuel_bonus)
    return _hint("burn-second", card=Named(card), bonus=rules.options.double_fuel_bonus)

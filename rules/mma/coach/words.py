"""A decision of MMA in words, and what in the rules speaks for it."""

from rules.coach.expert import Line
from rules.core.phrase import Named, Phrase, Who, say
from rules.mma import actions as a
from rules.mma.bots.tactics import shown_attacks
from rules.mma.cards import style_word, word
from rules.mma.play.doping import is_doped
from rules.mma.play.rounds import with_card
from rules.mma.play.scoring import is_strong, plays_into_specialist, position_bonus
from rules.mma.previews import why_cannot_work
from rules.mma.state import Plan, View


def plan_of(view: View, line: Line) -> Plan:
    plan = view.plan
    for action in line:
        if isinstance(action, a.Pick):
            plan = with_card(view, plan, action.card)
    return plan


def cards_tested(view: View, rival: int) -> int:
    return view.fight.corner(rival).cards_at_start if view.fight else view.hand_sizes[rival]


def describe(view: View, line: Line) -> Phrase:
    match last := line[-1]:
        case a.Commit():
            plan = plan_of(view, line)
            fuel, triad = tuple(map(Named, plan.fuel)), tuple(map(Named, plan.triad))
            return say("mma-coach-plan", fuel=fuel, triad=triad, burnt=len(fuel), played=len(triad))
        case a.Challenge(rival=rival) | a.DemandTest(rival=rival):
            return say(f"mma-coach-{last.kind}", rival=Who(rival))
        case a.Discard(card=card) | a.Heal(card=card) | a.Take(card=card) | a.Keep(card=card):
            return say(f"mma-coach-{last.kind}", card=Named(card))
        case a.ChoosePosition(position=position):
            return say("mma-coach-choose-position", position=word(position))
        case a.Specialise(style=style):
            return say("mma-coach-specialise", style=style_word(style))
        case a.Draw(source=source):
            return say("mma-coach-draw", source=source)
    return say(f"mma-coach-{last.kind}")


def remark(view: View, better: Line, other: Line) -> Phrase | None:
    limit = view.rules.options.hand_limit
    match better[-1], other[-1]:
        case a.DemandTest(rival=rival), _ if cards_tested(view, rival) > limit:
            cards = cards_tested(view, rival)
            return say("mma-coach-why-doped", rival=Who(rival), cards=cards, limit=limit)
        case _, a.DemandTest(rival=rival) if cards_tested(view, rival) <= limit:
            return say("mma-coach-why-clean", rival=Who(rival), cards=cards_tested(view, rival))
        case a.Discard(), _ if is_doped(view):
            return say("mma-coach-why-stay-clean", limit=limit)
        case _, a.Retire():
            ahead = view.bout.corner(view.me).rounds_won > view.bout.rival(view.me).rounds_won
            return say("mma-coach-why-fight-on", ahead=ahead)
        case a.ChoosePosition(position=one), a.ChoosePosition(position=another):
            more, less = (position_bonus(view.rules.options, it) for it in (one, another))
            if more > less:
                return say("mma-coach-why-position", more=more, less=less)
        case a.Commit(), a.Commit():
            return why_plan(view, plan_of(view, better), plan_of(view, other))
    return None


def why_plan(view: View, better: Plan, other: Plan) -> Phrase | None:
    rules, seat = view.rules, view.me
    corner, rival = view.bout.corner(seat), view.bout.rival(seat).seat
    gifts = [card for card in other.triad if plays_into_specialist(view, seat, (card,))]
    if gifts and not plays_into_specialist(view, seat, better.triad):
        bonus = rules.options.specialist_bonus
        return say("mma-coach-why-specialist", card=Named(gifts[0]), rival=Who(rival), bonus=bonus)
    if is_strong(rules, corner, better.fuel) and not is_strong(rules, corner, other.fuel):
        return say("mma-coach-why-strength", bonus=rules.options.strength_bonus)
    for card in better.triad:
        face = rules.cards[card]
        shown = shown_attacks(view, [rival]).count(face.stops) if face.type == "defence" else 0
        if shown and card not in other.triad:
            return say("mma-coach-why-read", card=Named(card), rival=Who(rival), shown=shown)
    for card in other.triad:
        if card not in better.triad and (reason := why_cannot_work(view, card)):
            return say("mma-coach-why-dead-card", card=Named(card), reason=reason)
    if len(better.fuel) > len(other.fuel):
        return say("mma-coach-why-fuel", bonus=rules.options.double_fuel_bonus)
    return None

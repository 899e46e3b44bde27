"""Play by rules of thumb, each with its reason. It is the normal bot, and the hint."""

from collections.abc import Callable, Mapping, Sequence

from rules.core.actions import Action
from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Argument, Named, Who, say
from rules.mma import actions as a
from rules.mma.bots.tactics import (
    BETTER_THAN_THE_DECK,
    JUNK,
    least_wanted,
    most_wanted,
    sound_fuel,
    sound_triad,
    worth_of_adding,
)
from rules.mma.cards import STYLES, word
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
from rules.mma.play.plans import unpicked
from rules.mma.play.positions import ZONES, position_bonus
from rules.mma.play.prestige import fight_prestige, refusal_gain, refuses_for_free, would_win_match
from rules.mma.state import PhaseName, Plan, Position, View, among

Legal = Sequence[Action]

FUEL_TO_CHALLENGE, FUEL_TO_ACCEPT = 3, 2
_ESCAPE_RISK = 2.5  # The position bonus that a rival's escape cancels out.


def advise(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    return _ADVISERS[view.phase](view, legal, chance)


def _advice(action: Action, reason: str, **arguments: Argument) -> Advice[Action]:
    return Advice(action, say(f"mma-hint-{reason}", **arguments))


def _speciality(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    attacks = [view.rules.attacks[card] for card in view.hand if card in view.rules.attacks]
    style = max(
        chance.shuffled(STYLES), key=lambda it: sum(x.value for x in attacks if x.style == it)
    )
    return _advice(a.Specialise(style=style), "speciality", style=word(style))


def _draw(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    top = view.basket_top
    if (
        top
        and a.Draw(source="basket") in legal
        and worth_of_adding(view, top) >= BETTER_THAN_THE_DECK
    ):
        return _advice(a.Draw(source="basket"), "draw-basket", card=Named(top))
    if a.Draw(source="deck") in legal:
        return _advice(a.Draw(source="deck"), "draw-deck")
    return _advice(a.SkipDraw(), "skip-draw")


def _turn(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    return chore(view) or _challenge(view, legal, chance)


def chore(view: View, *, cures: bool = True) -> Advice[Action] | None:
    """What is worth doing in a turn before thinking of a fight."""
    seat, options = view.me, view.rules.options
    if not why_not_trade(view) and would_win_match(view, seat, options.trade_prestige):
        return _advice(a.TradeMorale(), "trade")
    cheats = [rival for rival in view.rivals(seat) if view.hand_sizes[rival] > options.hand_limit]
    if cheats and "test" not in view.used:
        return _advice(a.DemandTest(rival=cheats[0]), "test", rival=Who(cheats[0]))
    if cures and view.fighters[seat].injuries and (cure := _cure(view)):
        return cure
    fuel = len(among(view.hand, view.rules.fuel))
    if not why_not_trade(view) and fuel - options.morale_per_trade >= FUEL_TO_ACCEPT:
        return _advice(a.TradeMorale(), "trade")
    if view.hand and not why_not_discard(view):
        card, worth = least_wanted(view, view.hand)
        if is_doped(view):
            return _advice(a.Discard(card=card), "stay-clean", card=Named(card))
        if worth < JUNK:
            return _advice(a.Discard(card=card), "discard", card=Named(card))
    return None


def _cure(view: View) -> Advice[Action] | None:
    if not why_not_roll_bulk(view):
        return _advice(a.RollBulk(), "roll-bulk")
    if remedies := among(view.hand, view.rules.remedies):
        card, _ = least_wanted(view, remedies)
        return _advice(a.Heal(card=card), "heal", card=Named(card))
    return None


def _is_fit(view: View, fuel: int) -> bool:
    fuel = min(fuel, 2 * view.rules.options.rounds_to_win - 1)
    return not view.fighters[view.me].injuries and len(among(view.hand, view.rules.fuel)) >= fuel


def _targets(view: View, legal: Legal) -> list[int]:
    """The rivals worth challenging. The others could refuse for free."""
    rivals = (action.rival for action in legal if type(action) is a.Challenge)
    return [rival for rival in rivals if not refuses_for_free(view, view.me, rival)]


def _challenge(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    rivals = _targets(view, legal)
    if not rivals or not _is_fit(view, FUEL_TO_CHALLENGE):
        return _advice(a.EndTurn(), "rest")
    rival = max(chance.shuffled(rivals), key=lambda rival: view.fighters[rival].prestige)
    return _advice(a.Challenge(rival=rival), "challenge", rival=Who(rival))


def _faces_a_cheat(view: View) -> bool:
    """Whether a test would win the fight there and then."""
    fight = view.bout
    doped = fight.rival(view.me).cards_at_start > view.rules.options.hand_limit
    return doped and not fight.corner(view.me).tested


def _answer(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    if why_unfit(view):
        return _advice(a.Refuse(), "cannot-accept")
    if _faces_a_cheat(view):
        return _advice(a.Accept(), "accept-a-cheat", rival=Who(view.turn))
    must = would_win_match(view, view.turn, refusal_gain(view, view.turn, view.me))
    if must or _is_fit(view, FUEL_TO_ACCEPT):
        return _advice(a.Accept(), "accept")
    return _advice(a.Refuse(), "refuse", injured=view.fighters[view.me].injuries > 0)


def _commit(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    if advice := before_the_plan(view):
        return advice
    if _should_retire(view):
        return _advice(a.Retire(), "retire")
    seat = view.me
    triad = chance.shuffled(sound_triad(view, seat, view.hand))
    return follow(view, Plan(sound_fuel(view, seat, view.hand), triad))


def before_the_plan(view: View) -> Advice[Action] | None:
    if _faces_a_cheat(view):
        rival = view.bout.rival(view.me).seat
        return _advice(a.DemandTest(rival=rival), "test", rival=Who(rival))
    if not why_not_roll_bulk(view):
        return _advice(a.RollBulk(), "roll-bulk")
    return None


def _should_retire(view: View) -> bool:
    """Badly hurt and one KO from leaving the game, unless retiring loses the match anyway."""
    seat, fight = view.me, view.bout
    hurt = view.fighters[seat].injuries >= max(1, view.rules.options.ko_injuries - 2)
    if fight.round == 1 or not hurt or not one_ko_from_out(view, seat):
        return False
    gain, _ = fight_prestige(view, fight.corner(seat), "retirement")
    return not would_win_match(view, fight.rival(seat).seat, gain)


def follow(view: View, plan: Plan) -> Advice[Action]:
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
            return _advice(
                a.Pick(card=card), "pick", card=Named(card), type=view.rules.cards[card].type
            )
    return _advice(a.Commit(), "commit")


def _position(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    attacks = view.rules.attacks
    zones = [attacks[card].zone for card in view.hand if card in attacks]
    shown = view.known[view.bout.rival(view.me).seat]
    slippery = any(view.rules.cards[card].type == "escape" for card in shown)

    def merit(position: Position) -> tuple[float, int]:
        risk = _ESCAPE_RISK if slippery and position != "distance" else 0
        return position_bonus(view.rules.options, position) - risk, zones.count(ZONES[position])

    best = max((it.position for it in legal if type(it) is a.ChoosePosition), key=merit)
    return _advice(
        a.ChoosePosition(position=best),
        "position",
        position=word(best),
        wary=slippery and best == "distance",
    )


def _take(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    card = most_wanted(view)
    return _advice(a.Take(card=card), "take", card=Named(card))


def _keep(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    card = most_wanted(view)
    return _advice(a.Keep(card=card), "keep", card=Named(card))


def _shed(view: View, legal: Legal, chance: Chance) -> Advice[Action]:
    card, _ = least_wanted(view, view.hand)
    return _advice(a.Discard(card=card), "discard", card=Named(card))


_ADVISERS: Mapping[PhaseName, Callable[[View, Legal, Chance], Advice[Action]]] = {
    "speciality": _speciality,
    "draw": _draw,
    "turn": _turn,
    "answer": _answer,
    "commit": _commit,
    "spoils": _take,
    "keep": _keep,
    "position": _position,
    "penalty": _take,
    "shed": _shed,
}

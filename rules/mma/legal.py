"""What the actor may do in each phase, and why not the rest.

The order of the legal actions is part of what a seed repeats.
"""

from collections.abc import Iterator
from functools import cache

from rules.core.actions import Action, made
from rules.core.game import Verdict
from rules.core.phrase import Phrase, Who, say
from rules.mma import actions as a
from rules.mma.cards import word
from rules.mma.play.doping import is_doped
from rules.mma.play.rounds import fuel_needed, lacks_fuel, unpicked
from rules.mma.play.scoring import POSITIONS, margin_needed, playable
from rules.mma.play.turn import has_card
from rules.mma.state import Known, Pile, Plan, Table

Verdicts = Iterator[Verdict]


@cache  # Most reasons are made only to be passed over by `legal`.
def _no(reason: str, **arguments: int | Who | tuple[Who, ...]) -> Phrase:
    return say(f"mma-illegal-{reason}", **arguments)


def specialities(known: Known) -> Verdicts:
    for style in known.rules.styles:
        yield made(a.Specialise, style), None


def draws(known: Known) -> Verdicts:
    most = known.rules.options.most_cards
    if len(known.hand) >= most:
        yield a.Draw, _no("hand-full", most=most)
    else:
        yield made(a.Draw, "deck"), _why_not_draw(known, "deck")
        yield made(a.Draw, "basket"), _why_not_draw(known, "basket")
    yield made(a.SkipDraw), None


def turn(known: Known) -> Verdicts:
    rivals = known.rivals(known.turn)
    yield made(a.EndTurn), None
    unfit, newcomers = why_unfit(known), _newcomers(known, rivals)
    for rival in rivals:
        passes_over = None
        if newcomers and rival not in newcomers:
            passes_over = _no("newcomers", rivals=tuple(map(Who, newcomers)), count=len(newcomers))
        yield made(a.Challenge, rival), unfit or passes_over or _why_not_meet(known, rival)
    if known.fighters[known.turn].injuries:
        remedies = known.rules.remedies
        for card in dict.fromkeys(known.hand):
            yield made(a.Heal, card), None if card in remedies else _no("no-remedy")
    else:
        yield a.Heal, _no("not-injured")
    yield made(a.RollBulk), why_not_roll_bulk(known)
    yield made(a.TradeMorale), why_not_trade(known)
    if not why_not_discard(known):
        for card in dict.fromkeys(known.hand):
            yield made(a.Discard, card), None
    tested = _no("tested-already", in_fight=False) if "test" in known.used else None
    for rival in rivals:
        yield made(a.DemandTest, rival), tested


def answers(known: Known) -> Verdicts:
    yield made(a.Accept), why_unfit(known)
    yield made(a.Refuse), None


def planning(known: Known) -> Verdicts:
    seat, fight = known.me, known.under_way
    yield made(a.Commit), why_not_commit(known)
    room = pickable(known, known.plan)
    for card in dict.fromkeys(unpicked(known)):
        if card in room:
            yield made(a.Pick, card), None
    yield made(a.RollBulk), why_not_roll_bulk(known)
    tested = _no("tested-already", in_fight=True) if fight.corner(seat).tested else None
    yield made(a.DemandTest, fight.rival(seat).seat), tested
    yield made(a.Retire), _no("retire-too-soon") if fight.round == 1 else None


def cards_to_take(known: Known) -> Verdicts:
    for card in dict.fromkeys(known.face_up):
        yield made(a.Take, card), None


def cards_to_keep(known: Known) -> Verdicts:
    for card in dict.fromkeys(known.face_up):
        yield made(a.Keep, card), None


def cards_to_shed(known: Known) -> Verdicts:
    for card in dict.fromkeys(known.hand):
        yield made(a.Discard, card), None


def positions(known: Known) -> Verdicts:
    margin = known.under_way.margin
    for position in POSITIONS:
        needed = margin_needed(known.rules.options, position)
        reason = _no("margin-too-small", needed=needed, margin=margin) if margin < needed else None
        yield made(a.ChoosePosition, position), reason


def _why_not_draw(known: Known, pile: Pile) -> Phrase | None:
    if pile in known.used:
        return _no("drawn-already")
    return None if has_card(known, pile) else _no(f"{pile}-empty")


def why_unfit(known: Known) -> Phrase | None:
    """Why the actor can neither challenge nor accept."""
    limit = known.rules.options.ko_injuries
    if known.fighters[known.me].injuries >= limit:
        return _no("too-injured", limit=limit)
    can_open = known.rules.options.fuel_optional or not known.rules.openers.isdisjoint(known.hand)
    return None if can_open else _no("no-opener")


def _newcomers(table: Table, rivals: list[int]) -> list[int]:
    """Those who have yet to look at their hand. The next to play counts only if alone."""
    if table.lap > 1 or not 0 < table.rules.options.newcomers_first_from <= table.seats:
        return []
    waiting = [seat for seat in rivals if not table.fighters[seat].speciality]
    return [seat for seat in waiting if seat != table.turn + 1] or waiting


def _why_not_meet(table: Table, rival: int) -> Phrase | None:
    """Two fighters meet once in a lap, unless everyone else is injured."""
    seat = table.turn
    if (seat, rival) not in table.fought and (rival, seat) not in table.fought:
        return None
    if all(table.fighters[other].injuries for other in table.rivals(seat) if other != rival):
        return None
    return _no("fought-already", rival=Who(rival))


def why_not_roll_bulk(known: Known) -> Phrase | None:
    if not known.fighters[known.me].injuries:
        return _no("not-injured")
    if "bulk" in known.used:
        return _no("rolled-already", in_fight=known.fight is not None)
    return _no("no-bulk") if known.rules.bulk.isdisjoint(known.hand) else None


def why_not_trade(known: Known) -> Phrase | None:
    needed = known.rules.options.morale_per_trade
    enough = sum(map(known.rules.morale.__contains__, known.hand)) >= needed
    return None if enough else _no("too-little-morale", needed=needed)


def why_not_discard(known: Known) -> Phrase | None:
    """One card may go, or as many as bring the hand down to the limit."""
    return _no("discarded-already") if "discard" in known.used and not is_doped(known) else None


def pickable(table: Table, plan: Plan, seat: int | None = None) -> frozenset[str]:
    """The cards that the actor's plan, or that seat's, has room for. The last place for fuel is
    kept for what is needed."""
    rules = table.rules
    room = rules.options.most_fuel - len(plan.fuel)
    fuel = rules.fuel if room else frozenset()
    if room == 1 and lacks_fuel(table, plan.fuel):
        fuel = fuel_needed(table)
    if len(plan.triad) == rules.options.triad_size:
        return fuel
    return playable(table, table.me if seat is None else seat) | fuel


def why_not_commit(known: Known) -> Phrase | None:
    plan = known.plan
    if lacks_fuel(known, plan.fuel):
        return _fuel_missing(known)
    if plan.triad or playable(known, known.me).isdisjoint(known.hand):
        return None
    return _no("no-technique")


def _fuel_missing(table: Table) -> Phrase:
    if table.under_way.round == 1:
        return _no("first-round-fuel")
    return _no("no-fuel" if table.rules.options.morale_sustains else "every-round-fuel")


def why_absent(known: Known, action: Action) -> Phrase:
    """The words for an action of this phase that names a card or a rival which is not on offer."""
    match action:
        case a.Specialise():
            return _no("no-such-style")
        case a.Take() | a.Keep():
            return _no("not-on-offer")
        case a.Discard(card=card) if card in known.hand and (reason := why_not_discard(known)):
            return reason
        case a.Pick(card=card) if card in known.hand:
            return _why_not_pickable(known, card)
        case a.Challenge(rival=rival) | a.DemandTest(rival=rival):
            if rival >= known.seats or rival == known.actor:
                return _no("no-rival")
            if known.fighters[rival].out:
                return _no("rival-out", rival=Who(rival))
            return _no("not-the-opponent")
    return _no("not-held")


def why_out_of_position(table: Table, card: str) -> Phrase | None:
    need = table.rules.needs.get(card)
    if need is None or card in playable(table, table.me):
        return None
    return say("mma-illegal-needs", needs=word(need), underneath=need == table.under_way.position)


def _why_not_pickable(known: Known, card: str) -> Phrase:
    rules = known.rules
    if card not in unpicked(known):
        return _no("picked-already")
    if reason := why_out_of_position(known, card):
        return reason
    if card in rules.techniques:
        return _no("triad-full", most=rules.options.triad_size)
    if card not in rules.fuel:
        return _no("not-for-a-round")
    if len(known.plan.fuel) == rules.options.most_fuel:
        return _no("fuel-full", most=rules.options.most_fuel)
    return _fuel_missing(known)

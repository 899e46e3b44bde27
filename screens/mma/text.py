"""The table and its results in words, for the board, for Inspect and for text play."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.core.phrase import Named, Who
from rules.mma.cards import word
from rules.mma.events import RoundFought, Side, Term
from rules.mma.play.doping import is_doped
from rules.mma.play.prestige import would_win_match
from rules.mma.previews import Prospect, Scouting, card_power, forecast, stakes
from rules.mma.state import UNANSWERED, Cards, Plan, Position, View
from screens.mma.faces import card_face, in_order, style_name
from screens.mma.memory import Seen
from screens.play.looks import counted, signed
from seeds.voice import Voice

_FEW, _SEVERAL = 4, 9  # A doped hand is as many as any other large one (M48).


def caption(voice: Voice, view: View) -> str:
    if view.fight is None:
        return voice("mma-table-caption", lap=view.lap)
    where = view.fight.position
    return voice("mma-table-caption-fight", lap=view.lap, round=view.fight.round, position=where)


def table_lines(voice: Voice, view: View) -> Iterator[str]:
    for seat, name in enumerate(voice.names):
        yield f"{name}: {fighter_line(voice, view, seat)}"
    yield basket_line(voice, view)
    yield from fight_lines(voice, view) if view.fight else (goal_line(voice, view),)


# The fighters


def fighter_line(voice: Voice, view: View, seat: int) -> str:
    fighter, cards = view.fighters[seat], view.hand_sizes[seat]
    if fighter.out:
        return voice("mma-table-out")
    size = "few" if cards <= _FEW else "some" if cards <= _SEVERAL else "many"
    parts = (
        voice("mma-table-prestige", count=fighter.prestige),
        style_of(voice, view, seat) or voice("mma-table-no-style"),
        voice("mma-table-injuries", count=fighter.injuries),
        voice("mma-table-knockouts", count=fighter.knockouts) if fighter.knockouts else "",
        voice("mma-table-hand-size", size=size if cards else "empty"),
    )
    return ", ".join(filter(None, parts)) + "."


def style_of(voice: Voice, view: View, seat: int) -> str:
    style = view.fighters[seat].speciality
    return style_name(voice, style) if style else ""


def goal_line(voice: Voice, view: View) -> str:
    options = view.rules.options
    parts = [voice("mma-table-goal", goal=options.prestige_to_win)]
    if view.seat is not None and not view.fighters[view.seat].out:
        held = {"count": len(view.hand), "limit": options.hand_limit, "doped": is_doped(view)}
        parts.append(voice("mma-table-own-count", **held))
    return " ".join(parts)


def seen_lines(voice: Voice, seen: Scouting) -> Iterator[str]:
    """All that the table knows of a fighter's cards."""
    if seen.in_hand:
        yield voice("mma-table-seen-hand", cards=described(voice, seen.in_hand))
    for ago, triad in enumerate(seen.triads[:3]):
        yield triad_line(voice, triad, ago)
    if seen.fuel_in_this_fight:
        yield voice("mma-table-seen-fuel", cards=listed(voice, seen.fuel_in_this_fight))
    if seen.fuel_in_all != seen.fuel_in_this_fight:
        yield voice("mma-table-seen-all-fuel", cards=listed(voice, seen.fuel_in_all))


def triad_line(voice: Voice, triad: Cards, ago: int = 0) -> str:
    return voice("mma-table-seen-triad", ago=ago, cards=named(voice, triad))


def dealings(voice: Voice, seen: Seen) -> str:
    both = (("drew", seen.drew), ("shed-cards", seen.shed))
    return ", ".join(voice(f"mma-table-{deed}", count=count) for deed, count in both if count)


# Cards


def listed(voice: Voice, cards: Cards) -> str:
    return ", ".join(counted(voice.card(card), copies) for card, copies in Counter(cards).items())


def named(voice: Voice, triad: Cards) -> str:
    return ", ".join(map(voice.card, triad)) or "—"


def described(voice: Voice, cards: Iterable[str]) -> str:
    return ", ".join(
        f"{counted(voice.card(card), copies)} ({', '.join(card_face(voice, card).lines)})"
        for card, copies in Counter(cards).items()
    )


def basket_line(voice: Voice, view: View) -> str:
    if view.basket_top is None:
        return voice("mma-table-basket-bare")
    return voice("mma-table-basket-top", card=described(voice, [view.basket_top]))


def hand_line(voice: Voice, view: View) -> str:
    cards = described(voice, in_order(view.rules, view.hand))
    return voice("mma-table-hand-line", count=len(view.hand), cards=cards or "—")


def power_line(voice: Voice, view: View, card: str, where: Position | None = None) -> str:
    """The sum behind the power of the viewer's attack, if that is not the card's own."""
    power = None if view.seat is None else card_power(view, card, where)
    if power is None or power.total == power.value:
        return ""
    return voice(
        "mma-table-power-sum",
        total=power.total,
        value=power.value,
        zone=power.home_zone,
        speciality=power.speciality,
    )


# A fight


def fight_lines(voice: Voice, view: View) -> Iterator[str]:
    """Where it stands, what is a KO, and every way in which it can end the match."""
    fight, options = view.under_way, view.rules.options
    one, other = sorted(fight.corners, key=lambda corner: corner.seat)
    if view.phase in UNANSWERED:
        yield voice("mma-table-challenges", player=Who(view.turn), rival=Who(fight.challenged.seat))
    else:
        names = {"one": Who(one.seat), "other": Who(other.seat)}
        yield voice("mma-table-rounds", won=one.rounds_won, lost=other.rounds_won, **names)
    if not fight.decided:
        yield voice("mma-table-margins", final=len(view.rivals(view.turn)) == 1, **dict(options))
        yield from _endings(voice, view)


def stake_lines(voice: Voice, view: View, seat: int) -> Iterator[str]:
    """What that fighter may win, and last what they may lose."""
    own, _ = prospects(view, seat)
    yield voice("mma-table-stake-points", gain=own.gain_on_points)
    yield voice("mma-table-stake-finish", gain=own.gain_by_finish)
    if seat == view.turn:
        yield voice("mma-table-stake-refusal", gain=stakes(view).refusal_gain)
    yield voice("mma-table-stake-loss", loss=own.loss_by_finish)


def stakes_line(voice: Voice, view: View) -> str:
    """Both fighters', for text play."""
    return " ".join(
        voice("mma-table-stakes-of", player=Who(it), stakes=", ".join(stake_lines(voice, view, it)))
        for it in view.under_way.seats
    )


def prospects(view: View, seat: int) -> tuple[Prospect, Prospect]:
    """That fighter's, and their rival's."""
    at_stake = stakes(view)
    both = at_stake.challenger, at_stake.challenged
    return both if both[0].seat == seat else (both[1], both[0])


def _endings(voice: Voice, view: View) -> Iterator[str]:
    both = prospects(view, view.turn)
    for own, rival in (both, both[::-1]):
        player = Who(own.seat)
        if would_win_match(view, own.seat, own.gain_on_points):
            yield voice("mma-table-match-point", player=player, how="points")
        elif would_win_match(view, own.seat, own.gain_by_finish):
            yield voice("mma-table-match-point", player=player, how="finish")
        elif wins_by_knockout(view, own, rival):
            yield voice("mma-table-match-point", player=player, how="ko")
        elif rival.out_if_knocked_out:
            yield voice("mma-table-one-from-out", player=Who(rival.seat))
    if view.phase in UNANSWERED and would_win_match(view, view.turn, stakes(view).refusal_gain):
        yield voice("mma-table-match-point", player=Who(view.turn), how="refusal")
    if is_last_turn(view):
        yield voice("mma-table-last-turn")


def wins_by_knockout(view: View, own: Prospect, rival: Prospect) -> bool:
    """Whether it would win the match."""
    last_rival = rival.out_if_knocked_out and len(view.rivals(own.seat)) == 1
    return last_rival or would_win_match(view, own.seat, own.gain_by_finish)


def is_last_turn(view: View) -> bool:
    return view.lap == view.last_lap and all(seat < view.turn for seat in view.rivals(view.turn))


def plan_heading(voice: Voice, view: View, plan: Plan) -> str:
    """Its fuel, and what each fighter would add to their roll."""
    ahead = forecast(view, plan)

    def foreseen(term: Term, *, own: bool) -> str:
        if term.modifier == "double-fuel":  # The rival's fuel is only guessed at.
            return voice("mma-table-term-foreseen", amount=f"+{term.amount}", own=own)
        return _term_text(voice, term, view.under_way.position)

    own = ", ".join(foreseen(term, own=True) for term in ahead.terms)
    other = ", ".join(foreseen(term, own=False) for term in ahead.rival_terms)
    rival = Who(view.under_way.rival(view.me).seat)
    parts = (
        voice("mma-table-plan-fuel", fuel=listed(voice, plan.fuel), count=len(plan.fuel)),
        own and voice("mma-table-own-terms", terms=own),
        other and voice("mma-table-rival-terms", rival=rival, terms=other),
        voice("mma-table-extra-dice", count=1 + ahead.extra_dice) if ahead.extra_dice else "",
    )
    return " ".join(filter(None, parts))


def sum_line(voice: Voice, fought: RoundFought, side: Side) -> str:
    faces = " + ".join(map(str, side.final_dice))
    dice = voice("mma-table-dice", player=Who(side.seat), faces=faces)
    if not side.terms and side.counted == 1:
        return dice
    terms = (_term_text(voice, term, fought.position) for term in side.terms)
    return f"{', '.join((dice, *terms))} = {voice.say(side.total)}"


def _term_text(voice: Voice, term: Term, where: Position) -> str:
    amount = signed(term.amount)
    cause = Named(term.card) if term.card else word(term.modifier)
    return voice("mma-table-term", amount=amount, modifier=term.modifier, where=where, cause=cause)

"""The table and its results in words, for the board, for Inspect and for text play."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rules.core.phrase import Named, Who
from rules.mma.cards import word
from rules.mma.events import RoundFought, Side, Term
from rules.mma.previews import Scouting, StruckOut, card_power, forecast
from rules.mma.state import Cards, Plan, Position, View
from screens.mma.art.faces import in_order
from seeds.voice import Voice

_TRIADS_TOLD = 3
_FANS = {0: "none", 2: "few", 3: "some", 4: "many"}


class Notes(NamedTuple):
    """What the whole table knows beyond the view."""

    scouting: tuple[Scouting, ...]  # By seat.
    calls: tuple[tuple[int, int], ...]  # An onlooker, and the fighter whom they back.
    card_moves: tuple[
        tuple[int, ...], ...
    ]  # By seat: the latest turn's draws (+) and discards (−).


def caption(voice: Voice, view: View) -> str:
    if view.fight is None:
        return voice("mma-table-caption", lap=view.lap, goal=view.rules.options.prestige_to_win)
    where = word(view.fight.position)
    return voice("mma-table-caption-fight", lap=view.lap, round=view.fight.round, position=where)


def table_lines(voice: Voice, view: View) -> Iterator[str]:
    for seat, name in enumerate(voice.names):
        yield f"{name}: {fighter_line(voice, view, seat)}"
    yield basket_line(voice, view)
    if fight := view.fight:
        yield voice(
            "mma-table-fight-line",
            one=Who(fight.challenger.seat),
            other=Who(fight.challenged.seat),
            won=fight.challenger.rounds_won,
            lost=fight.challenged.rounds_won,
        )


def onlookers(view: View, humans: Sequence[int]) -> list[int]:
    """The people who may call this fight's winner."""
    return [seat for seat in humans if seat not in view.bout.seats] if view.fight else []


def fighter_line(voice: Voice, view: View, seat: int) -> str:
    fighter = view.fighters[seat]
    if fighter.out:
        return voice("mma-table-out")
    return voice(
        "mma-table-fighter",
        prestige=fighter.prestige,
        style=style_of(voice, view, seat),
        injuries=fighter.injuries,
        knockouts=fighter.knockouts,
        fan=_FANS[fan_size(view, seat)],
    )


def fan_size(view: View, seat: int) -> int:
    """How many backs suggest a hand. A doped one looks like any other large one (M48)."""
    cards = view.hand_sizes[seat]
    return 0 if not cards else 2 if cards <= 4 else 3 if cards <= 9 else 4


def style_of(voice: Voice, view: View, seat: int) -> str:
    style = view.fighters[seat].speciality
    return voice.say(word(style)) if style else voice("mma-table-no-style")


def basket_line(voice: Voice, view: View) -> str:
    top = view.basket_top
    return voice("mma-table-basket-top", card=Named(top)) if top else voice("mma-table-basket-bare")


def hand_line(voice: Voice, view: View) -> str:
    cards = listed(tuple(in_order(view.rules, view.hand)), voice.card)
    return voice("mma-table-hand-line", count=len(view.hand), cards=cards or "—")


def listed(cards: Cards, name: Callable[[str], str]) -> str:
    counts = Counter(cards).items()
    return ", ".join(name(card) + (f" ×{copies}" if copies > 1 else "") for card, copies in counts)


def scouting_lines(
    voice: Voice, seen: Scouting, name: Callable[[str], str] | None = None
) -> list[str]:
    """The most telling first. `name` may give the cards shorter names."""
    name = name or voice.card
    triads = [
        voice("mma-table-seen-triad", ago=ago, cards=" › ".join(map(name, triad)) or "—")
        for ago, triad in enumerate(seen.triads[:_TRIADS_TOLD])
    ]
    burnt, burnt_in_all = listed(seen.fuel_in_this_fight, name), listed(seen.fuel_in_all, name)
    lines = [
        *triads[:1],
        seen.in_hand and voice("mma-table-seen-hand", cards=listed(seen.in_hand, name)),
        burnt and voice("mma-table-seen-fuel", cards=burnt),
        *triads[1:],
        burnt_in_all != burnt and voice("mma-table-seen-all-fuel", cards=burnt_in_all),
    ]
    return [line for line in lines if isinstance(line, str) and line] or [
        voice("mma-table-seen-nothing")
    ]


def plan_line(voice: Voice, plan: Plan) -> str:
    triad = " › ".join(map(voice.card, plan.triad))
    return voice(
        "mma-table-plan-line", fuel=listed(plan.fuel, voice.card) or "—", triad=triad or "—"
    )


def plan_lines(voice: Voice, view: View, plan: Plan) -> list[str]:
    ahead, where = forecast(view, plan), view.bout.position
    rival = view.bout.rival(view.me).seat
    return [
        plan_line(voice, plan),
        *(
            f"{voice.names[seat]}: {forecast_line(voice, ahead.dice, terms, where)}"
            for seat, terms in ((view.me, ahead.terms), (rival, ahead.rival_terms))
        ),
        *(struck_line(voice, struck) for struck in ahead.struck_out),
        *[voice("mma-table-extra-dice", count=1 + ahead.extra_dice)] * bool(ahead.extra_dice),
    ]


def round_lines(voice: Voice, fought: RoundFought, struck_out: Sequence[StruckOut]) -> list[str]:
    sums = (sum_line(voice, fought, side) for side in fought.sides if side.dice)
    return [*sums, *(struck_line(voice, struck) for struck in struck_out)]


def struck_line(voice: Voice, struck: StruckOut) -> str:
    return f"({term_text(voice, struck.term, 'distance')}) {voice.say(struck.reason)}"


def forecast_line(voice: Voice, dice: int, terms: Sequence[Term], where: Position) -> str:
    added = (term_text(voice, term, where) for term in terms)
    return " ".join((voice("mma-table-forecast", dice=dice), *added))


def sum_line(voice: Voice, fought: RoundFought, side: Side) -> str:
    dice = voice("mma-table-dice", count=side.counted, faces=" + ".join(map(str, side.final_dice)))
    terms = (term_text(voice, term, fought.position) for term in side.terms)
    return " ".join((f"{voice.names[side.seat]}:", dice, *terms, f"= {voice.say(side.total)}"))


def term_text(voice: Voice, term: Term, where: Position) -> str:
    """A modifier, with the position's under the name of that position."""
    name = word(where if term.modifier == "position" else term.modifier)
    return f"{term.amount:+} ".replace("-", "−") + voice.say(name)


def power_line(voice: Voice, view: View, card: str, where: Position | None = None) -> str:
    """The sum behind the power of the viewer's attack."""
    if view.seat is None or (power := card_power(view, card, where)) is None:
        return ""
    return voice(
        "mma-table-power-sum",
        total=power.total,
        value=power.value,
        zone=power.home_zone,
        speciality=power.speciality,
    )

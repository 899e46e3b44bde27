"""The table in words, and what a move would lead to, whether it is chosen or typed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.phrase import Phrase, Who, say
from rules.duel.actions import (
    Attack,
    Defend,
    DuelAction,
    FightAction,
    PickParity,
    PressOn,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
from rules.duel.events import Reckoned
from rules.duel.previews import aftermath, ends_exchange, if_it_lands, left_in_air, reckoning
from rules.duel.state import ROLES, Body, Part, Role, View, term, the, under_way
from screens.duel.targets import HEAD_TO_FOOT
from seeds.voice import Voice


class Forecast(NamedTuple):
    text: str
    danger: bool = False  # The player may die of it.


def table(voice: Voice, view: View) -> Iterator[str]:
    for seat, body in enumerate(view.bodies):
        yield f"{seat + 1} {voice.names[seat]}: {condition(voice, body)}"
    yield from blows_in_air(voice, view)
    if view.phase in ROLES:
        yield line_of_roles(voice, view.roles)
    if view.calculation:
        yield f"{voice.say(view.calculation.phrase())}."


def condition(voice: Voice, body: Body) -> str:
    if not body.alive:
        killer = None if body.killer is None else Who(body.killer)
        return voice("duel-table-is-out", conceded=body.conceded, killer=killer)
    sentences = [voice("duel-table-has-left", count=len(body.unhit), parts=_terms(body.unhit))]
    if body.guards:
        sentences.append(voice("duel-table-has-guards", parts=_terms(body.guards)))
    return " ".join(sentences)


def blows_in_air(voice: Voice, view: View) -> Iterator[str]:
    for blow in view.exchange.in_air if view.exchange else ():
        seat, target = Who(blow.seat), Who(blow.target)
        yield voice("duel-table-blow-in-air", seat=seat, target=target, part=the(blow.part))


def holder_name(voice: Voice, seat: int | None) -> str:
    return voice("duel-table-chance") if seat is None else voice.names[seat]


def line_of_roles(voice: Voice, holders: Sequence[int | None]) -> str:
    pairs = zip(ROLES, holders, strict=True)
    return " · ".join(f"{voice.say(term(r))}: {holder_name(voice, seat)}" for r, seat in pairs)


def job_of(voice: Voice, view: View, role: Role) -> str:
    return voice(f"duel-table-role-{role}", sealed=view.rules.options.sealed_sides)


def verdict(voice: Voice, reckoned: Reckoned) -> str:
    calculation = reckoned.calculation
    return voice(
        "duel-table-verdict",
        calculation=calculation.phrase(),
        parity=term(calculation.parity),
        gainer=Who(reckoned.gainer),
    )


def forecast(voice: Voice, view: View, action: DuelAction) -> Forecast:
    if isinstance(action, TakeRole):
        return Forecast(job_of(voice, view, action.role))
    if not isinstance(action, FightAction):
        return Forecast(voice.say(_of_an_onlooker(view, action)))
    if view.phase == "extra" and not isinstance(action, PressOn):
        sentences, danger = _of_an_extra_turn(view, action)
    elif view.phase == "attack" and isinstance(action, Attack):
        sentences, danger = [_if_it_lands(view, action)], False
    else:
        sentences, danger = _of_an_answer(view, action)
    return Forecast(" ".join(map(voice.say, sentences)), danger)


def _terms(parts: Sequence[Part]) -> tuple[Phrase, ...]:
    return tuple(term(part) for part in HEAD_TO_FOOT if part in parts)


def _if_it_lands(view: View, attack: Attack) -> Phrase:
    landed = if_it_lands(view, attack)
    return say(
        "duel-table-if-it-lands",
        rival=Who(attack.rival),
        part=the(attack.part),
        effect=landed.effect,
        left=len(landed.body.unhit),
    )


def _of_an_answer(view: View, answer: FightAction) -> tuple[list[Phrase], bool]:
    seat, _ = under_way(view)
    if isinstance(answer, Defend):
        key = "duel-table-would-give-up" if view.phase == "counter" else "duel-table-would-defend"
        ends = [say("duel-table-would-end-exchange")] * ends_exchange(view, answer)
        return [say(key, part=the(answer.part)), *ends], False
    bodies, landings = left_in_air(view, answer)
    own = say("duel-table-would-press-on")
    if isinstance(answer, Attack):
        own = _if_it_lands(view, answer)
    if not bodies[seat].alive:
        return [say("duel-table-would-risk-death")], True
    incoming = next(landed for landed in landings if landed.target == seat)
    return [own, say("duel-table-would-let-through", effect=incoming.effect)], False


def _of_an_extra_turn(view: View, action: Attack | Defend) -> tuple[list[Phrase], bool]:
    seat, exchange = under_way(view)
    other, (bodies, landings) = exchange.other(seat), aftermath(view, action)
    deed = "attack" if isinstance(action, Attack) else view.rules.options.extra_defence
    sentences = [say(f"duel-table-would-{deed}", part=the(action.part), rival=Who(other))]
    if absorbed := sum(landed.effect == "absorbed" for landed in landings):
        sentences.append(say("duel-table-would-absorb", count=absorbed))
    own, theirs = len(bodies[seat].unhit), len(bodies[other].unhit)
    if not own:
        return [*sentences, say("duel-table-would-die")], True
    if theirs and any(landed.effect == "void" for landed in landings):
        sentences.append(say("duel-table-would-waste"))
    return [*sentences, say("duel-table-would-end", own=own, left=theirs, rival=Who(other))], False


def _of_an_onlooker(view: View, action: DuelAction) -> Phrase:
    match action:
        case StandAside():
            return say("duel-table-would-stand-aside")
        case SayNumbers(numbers=(first, second)):
            return say("duel-table-would-whisper", first=str(first), second=str(second))
        case SayOperation(operation=operation):
            return say("duel-table-would-operate", operation=term(operation))
        case SayPieces() | PickParity():
            calculation, gainer = reckoning(view, action)
            return say(
                "duel-table-would-reckon",
                calculation=calculation.phrase(),
                parity=term(calculation.parity),
                sealed=gainer is None,
                gainer=None if gainer is None else Who(gainer),
            )
    return say("duel-table-would-leave")

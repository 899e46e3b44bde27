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
from rules.duel.previews import (
    aftermath,
    answers_to,
    ends_exchange,
    if_it_lands,
    left_in_air,
    reckoning,
    votes_with,
)
from rules.duel.ruleset import Rules
from rules.duel.state import (
    HEAD_TO_FEET,
    PARITIES,
    ROLES,
    SIGN_VOTES,
    Parity,
    Part,
    Role,
    View,
    term,
    the,
    under_way,
)
from seeds.voice import Voice


class Forecast(NamedTuple):
    text: str
    danger: bool = False  # The player may die of it.


def table(voice: Voice, view: View) -> Iterator[str]:
    for seat, name in enumerate(voice.names):
        yield f"{seat + 1} {name}: {condition(voice, view, seat)}"
    yield from blows_in_air(voice, view)
    if view.phase in ROLES:
        yield line_of_roles(voice, view.roles)
    if view.calculation:
        yield f"{voice.say(view.calculation.phrase())}."


def condition(voice: Voice, view: View, seat: int) -> str:
    body = view.bodies[seat]
    if not body.alive:
        killer = None if body.killer is None else Who(body.killer)
        out = voice("duel-table-is-out", conceded=body.conceded, killer=killer)
        plays_on = has_roles(view) and not (body.conceded or view.outcome)
        return f"{out} {voice('duel-table-plays-on')}" if plays_on else out
    sentences = [voice("duel-table-has-left", count=len(body.unhit), parts=_terms(body.unhit))]
    if body.guards:
        sentences.append(voice("duel-table-has-guards", parts=_terms(body.guards)))
    if seat in view.winded:
        sentences.append(voice("duel-table-is-winded"))
    if view.bouts_to_win > 1:
        won = view.bouts.count(seat)
        sentences.append(voice("duel-table-has-bouts", won=won, needed=view.bouts_to_win))
    return " ".join(sentences)


def has_roles(view: View) -> bool:
    return view.seats > 2 and view.rules.options.roles == "players"


def blows_in_air(voice: Voice, view: View) -> Iterator[str]:
    for blow in view.exchange.in_air if view.exchange else ():
        seat, target = Who(blow.seat), Who(blow.target)
        yield voice("duel-table-blow-in-air", seat=seat, target=target, part=the(blow.part))


def holder_name(voice: Voice, seat: int | None) -> str:
    return voice("duel-table-chance") if seat is None else voice.names[seat]


def line_of_roles(voice: Voice, holders: Sequence[int | None]) -> str:
    pairs = zip(ROLES, holders, strict=True)
    return " · ".join(f"{voice.say(term(r))}: {holder_name(voice, seat)}" for r, seat in pairs)


def job_of(voice: Voice, role: Role) -> str:
    """With two players nobody holds a role, so there is never a vote."""
    assert isinstance(voice.rules, Rules)
    options = voice.rules.options
    if options.roles_vote and options.roles == "players" and len(voice.names) != 2:
        return voice(f"duel-table-voter-{role}")
    return voice(f"duel-table-role-{role}", sealed=options.sealed_sides)


def verdict(voice: Voice, reckoned: Reckoned) -> str:
    calculation = reckoned.calculation
    return voice(
        "duel-table-verdict",
        calculation=calculation.phrase(),
        parity=term(calculation.parity),
        gainer=Who(reckoned.gainer),
        by_vote=reckoned.by_vote,
    )


def regrouping(voice: Voice, view: View) -> Iterator[str]:
    """Unless Resolo left the numbers whole."""
    if view.problem and view.calculation:
        first, second = map(str, view.problem.numbers)
        if (pieces := view.calculation.pieces) != (first, second):
            yield voice("duel-table-regrouped", first=first, second=second, pieces=pieces)


def forecast(voice: Voice, view: View, action: DuelAction) -> Forecast:
    if isinstance(action, TakeRole):
        return Forecast(job_of(voice, action.role))
    if not isinstance(action, FightAction):
        sentences, danger = _of_an_onlooker(view, action), False
    elif view.phase == "extra" and not isinstance(action, PressOn):
        sentences, danger = _of_an_extra_turn(view, action)
    elif view.phase == "attack" and isinstance(action, Attack):
        sentences, danger = _of_an_opening(view, action), False
    else:
        sentences, danger = _of_an_answer(view, action)
    return Forecast(" ".join(map(voice.say, sentences)), danger)


def _terms(parts: Sequence[Part]) -> tuple[Phrase, ...]:
    return tuple(term(part) for part in HEAD_TO_FEET if part in parts)


def _if_it_lands(view: View, attack: Attack) -> Phrase:
    landed = if_it_lands(view, attack)
    return say(
        "duel-table-if-it-lands",
        rival=Who(attack.rival),
        part=the(attack.part),
        effect=landed.effect,
        left=len(landed.body.unhit),
    )


def _of_an_opening(view: View, attack: Attack) -> list[Phrase]:
    can_defend, counters = answers_to(view, attack)
    if can_defend and not view.rules.options.short_reach:
        return [_if_it_lands(view, attack)]
    answers = say(
        "duel-table-would-leave-answers",
        can_defend=can_defend,
        count=len(counters),
        parts=tuple(the(part) for part in HEAD_TO_FEET if part in counters),
    )
    return [_if_it_lands(view, attack), answers]


def _of_an_answer(view: View, answer: FightAction) -> tuple[list[Phrase], bool]:
    seat, _ = under_way(view)
    if isinstance(answer, Defend):
        key = "duel-table-would-give-up" if view.phase == "counter" else "duel-table-would-defend"
        ends = [say("duel-table-would-end-exchange")] * ends_exchange(view, answer)
        tires = view.phase == "answer" and view.rules.options.defence_tires
        return [
            say(key, part=the(answer.part)),
            *ends,
            *[say("duel-table-would-tire")] * tires,
        ], False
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
    absorbed = sum(landed.effect == "absorbed" for landed in landings)
    if absorbed and deed != "block":
        sentences.append(say("duel-table-would-absorb", count=absorbed))
    own, theirs = len(bodies[seat].unhit), len(bodies[other].unhit)
    if not own:
        return [*sentences, say("duel-table-would-die")], True
    if theirs and any(landed.effect == "void" for landed in landings):
        sentences.append(say("duel-table-would-waste"))
    return [*sentences, say("duel-table-would-end", own=own, left=theirs, rival=Who(other))], False


def _of_an_onlooker(view: View, action: DuelAction) -> list[Phrase]:
    match action:
        case StandAside():
            return [say("duel-table-would-stand-aside")]
        case SayNumbers(numbers=(first, second)):
            whisper = say("duel-table-would-whisper", first=str(first), second=str(second))
            return [whisper, *_vote(view, PARITIES[first % 2])]
        case PickParity(parity=parity) if view.phase == "alma-fria":
            return [say("duel-table-would-whisper-ready"), *_vote(view, parity)]
        case SayOperation(operation=operation):
            operate = say("duel-table-would-operate", operation=term(operation))
            return [operate, *_vote(view, SIGN_VOTES[operation])]
        case SayPieces() | PickParity():
            calculation, gainer = reckoning(view, action)
            votes = votes_with(view, calculation)
            result = say(
                "duel-table-would-reckon",
                calculation=calculation.phrase(),
                parity=term(calculation.parity),
                then="vote" if votes else "coin" if gainer is None else "turn",
                gainer=None if gainer is None else Who(gainer),
            )
            if not votes:
                return [result]
            most = max(PARITIES, key=votes.count)
            return [result, _for_whom(view, "duel-table-would-carry", most, votes.count(most))]
    return [say("duel-table-would-leave")]


def _vote(view: View, parity: Parity) -> list[Phrase]:
    return [_for_whom(view, "duel-table-would-vote", parity)] * view.rules.options.roles_vote


def _for_whom(view: View, key: str, parity: Parity, count: int = 1) -> Phrase:
    (_, exchange), options = under_way(view), view.rules.options
    return say(
        key,
        parity=term(parity),
        count=count,
        sealed=options.sealed_sides,
        side=Who(exchange.attacker if parity == "even" else exchange.rival),
        upsets=options.upset_faces,
    )

"""The table in words, and what a move would lead to, whether it is chosen or typed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.core.phrase import Phrase, Who, say
from rules.duel.actions import (
    AnyAction,
    Attack,
    Defend,
    FightAction,
    PickParity,
    PressOn,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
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
    Blow,
    Body,
    Parity,
    Part,
    Role,
    View,
    term,
    the,
)
from seeds.voice import Voice

_ROOM = 18  # For the leaders' names, in the top line.


class Forecast(NamedTuple):
    text: str
    danger: bool = False  # The player may die of it.


def caption(voice: Voice, view: View) -> str:
    return f"{standing(voice, view)} · {voice('duel-table-lap', lap=view.lap)}"


def table_lines(voice: Voice, view: View) -> Iterator[str]:
    for seat, name in enumerate(voice.names):
        yield f"{seat + 1} {name}: {condition(voice, view, seat)}"
    yield voice("duel-table-standing", standing=standing(voice, view))
    yield from blows_in_air(voice, view.exchange.in_air if view.exchange else ())
    if view.phase in ROLES:
        yield sides(voice, view)
        yield line_of_roles(voice, view.roles)


def sides(voice: Voice, view: View) -> str:
    assert view.exchange is not None
    even, odd = Who(view.exchange.attacker), Who(view.exchange.rival)
    sealed = view.rules.options.sealed_sides
    return voice("duel-table-thought-sides", even=even, odd=odd, sealed=sealed)


def standing(voice: Voice, view: View) -> str:
    """Who is ahead: in bouts, or else in parts."""
    bouts = view.bouts.count(0), view.bouts.count(1)
    unit = "bouts" if bouts[0] != bouts[1] else "parts"
    scores = bouts if unit == "bouts" else view.parts_left
    most, next_most = sorted(scores, reverse=True)[:2]
    leaders = tuple(Who(seat) for seat, score in enumerate(scores) if score == most)
    if len(leaders) == 1:
        words = voice(f"duel-table-leads-{unit}", leader=leaders[0], most=most, next=next_most)
    else:
        everyone = len(leaders) == len(view.living)
        who = "all" if everyone else "named" if len(voice.say(leaders)) <= _ROOM else "counted"
        words = voice("duel-table-level", who=who, count=len(leaders), leaders=leaders, most=most)
    if unit == "parts" and view.bouts:
        return f"{voice('duel-table-level-bouts', most=bouts[0])} · {words}"
    return words


def is_last_exchange(view: View) -> bool:
    attacker = view.exchange.attacker if view.exchange else view.actor
    return view.lap == view.last_lap and attacker == view.living[-1]


def parts_left(voice: Voice, body: Body) -> str:
    return voice("duel-table-left", count=len(body.unhit), conceded=body.conceded)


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


def blows_in_air(voice: Voice, blows: Iterable[Blow]) -> Iterator[str]:
    for blow in blows:
        seat, target = Who(blow.seat), Who(blow.target)
        yield voice("duel-table-blow-in-air", seat=seat, target=target, part=the(blow.part))


def _holder_name(voice: Voice, seat: int | None) -> str:
    return voice("duel-table-chance") if seat is None else voice.names[seat]


def line_of_roles(voice: Voice, holders: Sequence[int | None]) -> str:
    pairs = zip(ROLES, holders, strict=True)
    return " · ".join(f"{voice.say(term(r))}: {_holder_name(voice, seat)}" for r, seat in pairs)


def about_role(voice: Voice, role: Role, seat: int | None) -> tuple[str, str]:
    return job_of(voice, role), voice("duel-table-played-by", holder=_holder_name(voice, seat))


def job_of(voice: Voice, role: Role) -> str:
    """With two players nobody holds a role, so there is never a vote."""
    assert isinstance(voice.rules, Rules)
    options = voice.rules.options
    if options.roles_vote and options.roles == "players" and len(voice.names) != 2:
        return voice(f"duel-table-voter-{role}")
    return voice(f"duel-table-role-{role}", sealed=options.sealed_sides)


def regrouping(voice: Voice, view: View) -> Iterator[str]:
    """Unless Resolo left the numbers whole."""
    if view.problem and view.calculation:
        first, second = map(str, view.problem.numbers)
        if (pieces := view.calculation.pieces) != (first, second):
            yield voice("duel-table-regrouped", first=first, second=second, pieces=pieces)


def forecast(voice: Voice, view: View, action: AnyAction) -> Forecast:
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


def _what_ends(view: View, killer: int | None) -> str:
    """What a death at those hands would decide."""
    if len(view.living) > 2:
        return "nothing"
    return "match" if sum(it == killer for it in view.bouts) + 1 == view.bouts_to_win else "bout"


def _if_it_lands(view: View, attack: Attack) -> Phrase:
    landed = if_it_lands(view, attack)
    return say(
        "duel-table-if-it-lands",
        rival=Who(attack.rival),
        part=the(attack.part),
        effect=landed.effect,
        left=len(landed.body.unhit),
        ends=_what_ends(view, view.actor),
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
    seat, exchange = view.me, view.under_way
    if isinstance(answer, Defend):
        key = "duel-table-would-give-up" if view.phase == "counter" else "duel-table-would-defend"
        sentences = [say(key, part=the(answer.part))]
        if ends_exchange(view, answer):
            sentences.append(say("duel-table-would-end-exchange"))
        if view.phase == "answer" and view.rules.options.defence_tires:
            sentences.append(say("duel-table-would-tire"))
        return sentences, False
    bodies, landings = left_in_air(view, answer)
    own = say("duel-table-would-press-on")
    if isinstance(answer, Attack):
        own = _if_it_lands(view, answer)
    if not bodies[seat].alive:
        return [
            say("duel-table-would-risk-death", ends=_what_ends(view, exchange.other(seat)))
        ], True
    incoming = next(landed for landed in landings if landed.target == seat)
    return [own, say("duel-table-would-let-through", effect=incoming.effect)], False


def _of_an_extra_turn(view: View, action: Attack | Defend) -> tuple[list[Phrase], bool]:
    seat, exchange = view.me, view.under_way
    other, (bodies, landings) = exchange.other(seat), aftermath(view, action)
    deed = "attack" if isinstance(action, Attack) else view.rules.options.extra_defence
    sentences = [say(f"duel-table-would-{deed}", part=the(action.part), rival=Who(other))]
    absorbed = sum(landed.effect == "absorbed" for landed in landings)
    if absorbed and deed != "block":
        sentences.append(say("duel-table-would-absorb", count=absorbed))
    own, theirs = len(bodies[seat].unhit), len(bodies[other].unhit)
    if not own:
        return [*sentences, say("duel-table-would-die", ends=_what_ends(view, other))], True
    if theirs and any(landed.effect == "void" for landed in landings):
        sentences.append(say("duel-table-would-waste"))
    end = say(
        "duel-table-would-end", own=own, left=theirs, rival=Who(other), ends=_what_ends(view, seat)
    )
    return [*sentences, end], False


def _of_an_onlooker(view: View, action: AnyAction) -> list[Phrase]:
    match action:
        case StandAside():
            return [say("duel-table-would-stand-aside")]
        case SayNumbers():
            return [say("duel-table-would-whisper")]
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
            return [result, _for_whom(view, "duel-table-would-carry", most)]
    return [say("duel-table-would-leave")]


def _vote(view: View, parity: Parity) -> list[Phrase]:
    votes = view.rules.options.roles_vote
    return [_for_whom(view, "duel-table-would-vote", parity)] if votes else []


def _for_whom(view: View, key: str, parity: Parity) -> Phrase:
    exchange, options = view.under_way, view.rules.options
    return say(
        key,
        parity=term(parity),
        sealed=options.sealed_sides,
        side=Who(exchange.attacker if parity == "even" else exchange.rival),
        upsets=options.upset_faces,
    )

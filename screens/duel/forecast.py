"""What an allowed move would lead to, in words: the same whether it is chosen or typed."""

from typing import NamedTuple

from rules.core.phrase import Phrase, Who, say
from rules.duel.actions import (
    Attack,
    Defend,
    DuelAction,
    LeaveToChance,
    PickParity,
    SayNumbers,
    SayOperation,
    SayPieces,
    StandAside,
    TakeRole,
)
from rules.duel.previews import aftermath, if_it_lands, is_lethal, reckoning
from rules.duel.state import View, term, the, under_way
from seeds.voice import Voice


class Forecast(NamedTuple):
    text: str
    danger: bool = False  # The player may die of it.


def forecast(voice: Voice, view: View, move: DuelAction) -> Forecast:
    if not isinstance(move, Attack | Defend):
        return Forecast(voice.say(_of_an_onlooker(view, move)))
    if view.phase == "extra":
        return _extra_turn(voice, view, move)
    if isinstance(move, Defend):
        return Forecast(voice("duel-table-would-defend", part=the(move.part)))
    if view.phase == "answer":
        return _counter(voice, view, move)
    return Forecast(f"{voice.say(_named(move))} {voice.say(_if_it_lands(view, move))}")


def _named(move: Attack | Defend) -> Phrase:
    if isinstance(move, Defend):
        return say("duel-table-would-guard", part=the(move.part))
    return say("duel-table-would-attack", part=the(move.part), rival=Who(move.rival))


def _if_it_lands(view: View, attack: Attack) -> Phrase:
    landed = if_it_lands(view, attack)
    return say("duel-table-if-it-lands", effect=landed.effect, left=len(landed.body.unhit))


def _counter(voice: Voice, view: View, attack: Attack) -> Forecast:
    seat, exchange = under_way(view)
    named = voice.say(_named(attack))
    if is_lethal(view, Attack(rival=seat, part=exchange.part)):
        return Forecast(voice("duel-table-would-risk-death", attack=named), danger=True)
    guarded = exchange.part in view.bodies[seat].guards
    incoming = voice("duel-table-would-let-through", guarded=guarded, part=the(exchange.part))
    return Forecast(f"{named} {voice.say(_if_it_lands(view, attack))} {incoming}")


def _extra_turn(voice: Voice, view: View, move: Attack | Defend) -> Forecast:
    seat, exchange = under_way(view)
    other, (bodies, landings) = exchange.other(seat), aftermath(view, move)
    sentences = [_named(move)]
    if absorbed := sum(landed.effect == "absorbed" for landed in landings):
        sentences.append(say("duel-table-would-absorb", count=absorbed))
    if not bodies[seat].alive:
        sentences.append(say("duel-table-would-die"))
    else:
        own, theirs = len(bodies[seat].unhit), len(bodies[other].unhit)
        sentences.append(say("duel-table-would-end", own=own, theirs=theirs, rival=Who(other)))
    return Forecast(" ".join(map(voice.say, sentences)), danger=not bodies[seat].alive)


def _of_an_onlooker(view: View, move: DuelAction) -> Phrase:
    match move:
        case TakeRole(role=role):
            return say(f"duel-table-role-{role}", sealed=view.rules.options.sealed_sides)
        case StandAside():
            return say("duel-table-would-stand-aside")
        case LeaveToChance():
            return say("duel-table-would-leave")
        case SayNumbers(numbers=(first, second)):
            return say("duel-table-would-whisper", first=str(first), second=str(second))
        case SayOperation(operation=operation):
            return say("duel-table-would-operate", operation=term(operation))
    assert isinstance(move, SayPieces | PickParity)
    calculation, gainer = reckoning(view, move)
    return say(
        "duel-table-would-reckon",
        calculation=calculation.phrase(),
        parity=term(calculation.parity),
        sealed=gainer is None,
        gainer=None if gainer is None else Who(gainer),
    )

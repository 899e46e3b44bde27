"""A round that was fought, put into words for `RoundResult`."""

from rules.core.phrase import Named
from rules.core.values import evolve
from rules.mma.events import Played, RoundFought, Side
from screens.mma.faces import face_in_play
from screens.mma.wording import seat_name, term_text
from screens.widgets.round_result import Half, Sheet, Turned
from seeds.voice import Voice


def round_sheet(voice: Voice, event: RoundFought) -> Sheet:
    first, second = (_half(voice, event, side) for side in event.sides)
    return Sheet(
        (first, second), die_label=voice("mma-table-die"), total_label=voice("mma-table-total")
    )


def _half(voice: Voice, event: RoundFought, side: Side) -> Half:
    won, ties = side.seat == event.winner, side.dice[:-1]
    if side.dice:
        remark = voice("mma-table-ties", dice=ties) if ties else ""
    else:
        remark = voice("mma-table-no-roll", won=won)
    return Half(
        name=seat_name(voice, side.seat),
        fuel=f"◆ {voice.say(tuple(map(Named, side.fuel)))}",
        cards=tuple(_turned(voice, played) for played in side.triad),
        die=side.dice[-1] if side.dice else None,
        terms=tuple((term_text(voice, term, event.position), term.amount) for term in side.terms),
        remark=remark,
        won=won,
    )


def _turned(voice: Voice, played: Played) -> Turned:
    face = face_in_play(voice, played.card, played.power)
    foot = voice("mma-table-effect", effect=played.effect)
    return Turned(evolve(face, foot=foot), worked=played.effect in ("scores", "comes-off"))

"""The two things to watch in an exchange: the reckoning, and the attacks as they land."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.events import Event
from rules.core.phrase import Who
from rules.duel.events import (
    Countered,
    Defended,
    Died,
    Guarded,
    Landed,
    Posed,
    Reckoned,
    SidesTossed,
)
from rules.duel.state import View, term, under_way
from screens.table.question import Scene
from seeds.voice import Voice

# The frames of a reckoning at which each thing appears.
NUMBERS_AT, OPERATION_AT, TERMS_AT, RESULT_AT = 1, 3, 5, 12
FRAMES_PER_BLOW, _FRAMES_AT_REST = 4, 3


@dataclass(frozen=True)
class Working:
    reckoned: Reckoned
    posed_now: bool  # Or else the numbers and the operation were on show already.


@dataclass(frozen=True)
class Landing:
    before: View
    guarded: Guarded | None
    blows: tuple[Landed, ...]


def scenes_in(voice: Voice, events: Sequence[Event], before: View, after: View) -> Iterator[Scene]:
    for event in events:
        if isinstance(event, Reckoned):
            yield _working(voice, events, event, after)
    if before.phase == "extra" and after.phase != "extra":
        yield _landing(voice, events, before, after)


def _working(voice: Voice, events: Sequence[Event], reckoned: Reckoned, after: View) -> Scene:
    told = voice.narrate(e for e in events if isinstance(e, Defended | Countered | SidesTossed))
    calculation = reckoned.calculation
    verdict = voice(
        "duel-table-verdict",
        result=calculation.result,
        parity=term(calculation.parity),
        gainer=Who(reckoned.gainer),
    )
    working = Working(reckoned, any(isinstance(event, Posed) for event in events))
    text = " ".join((*told, verdict))
    return Scene("reckoning", working, after, text, RESULT_AT, yields=True, seats=_cast(after))


def _landing(voice: Voice, events: Sequence[Event], before: View, after: View) -> Scene:
    guarded = next((event for event in events if isinstance(event, Guarded)), None)
    blows = tuple(event for event in events if isinstance(event, Landed))
    told = voice.narrate(e for e in events if isinstance(e, Guarded | Landed | Died))
    return Scene(
        "landing" if blows else "standoff",
        Landing(before, guarded, blows),
        after,
        " ".join(told),
        FRAMES_PER_BLOW * len(blows) + _FRAMES_AT_REST,
        yields=True,
        seats=_cast(before),
        lessons=("guard",) * bool(guarded) + ("onlookers",) * bool(after.outcome),
    )


def _cast(view: View) -> tuple[int, ...]:
    _, exchange = under_way(view)
    return exchange.attacker, exchange.rival, *(seat for seat in view.roles if seat is not None)

"""What there is to watch in a move: its events, acted out one after another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.events import Event
from rules.duel.events import (
    Attacked,
    CalledOff,
    CounterDefended,
    Countered,
    Defended,
    Died,
    Guarded,
    Healed,
    Landed,
    PressedOn,
    Reckoned,
    SidesTossed,
)
from rules.duel.state import Exchange, View
from screens.duel import text
from screens.table.question import Scene
from seeds.voice import Voice

_SECONDS: dict[type[Event], float] = {
    Attacked: 0.25,
    Countered: 0.25,
    PressedOn: 0.25,
    Defended: 0.35,
    CounterDefended: 0.35,
    Reckoned: 0.6,
    Guarded: 0.3,
    Healed: 0.4,
    Landed: 0.4,
    Died: 0.9,
}


@dataclass(frozen=True)
class Script:
    before: View
    exchange: Exchange
    beats: tuple[Event, ...]

    @property
    def seconds(self) -> float:
        return sum(_SECONDS[type(beat)] for beat in self.beats)

    def at(self, progress: float) -> tuple[int, float]:
        """Which beat is being acted, and how far it has got."""
        left = progress * self.seconds
        for index, beat in enumerate(self.beats):
            if left < (seconds := _SECONDS[type(beat)]):
                return index, left / seconds
            left -= seconds
        return len(self.beats) - 1, 1


def scenes_in(voice: Voice, events: Sequence[Event], before: View, after: View) -> Iterator[Scene]:
    exchange = before.exchange or after.exchange
    beats = tuple(event for event in events if type(event) in _SECONDS)
    if not (exchange and beats):
        return
    script, kinds = Script(before, exchange, beats), set(map(type, events))
    words = " ".join(_told(voice, events))
    if before.phase == "extra":
        yield Scene(
            "landing" if Landed in kinds else "standoff",
            script,
            after,
            words,
            script.seconds,
            yields=Died not in kinds,
            seats=(exchange.attacker, exchange.rival),
            lessons=("guard",) * (Guarded in kinds) + ("death",) * (Died in kinds),
        )
    else:
        # The board goes on showing all this, so it waits only for whoever speaks next.
        yield Scene(
            "reckoning" if Reckoned in kinds else "blow",
            script,
            after,
            words,
            script.seconds,
            yields=True,
            runs_on=True,
            seats=() if after.actor is None else (after.actor,),
            lessons=("sum",) * (Reckoned in kinds),
        )


def _told(voice: Voice, events: Sequence[Event]) -> Iterator[str]:
    """The log's sentences, less what the board shows better."""
    for event in events:
        if isinstance(event, Reckoned):
            yield text.verdict(voice, event)
        elif isinstance(event, SidesTossed | CalledOff) or type(event) in _SECONDS:
            yield from voice.narrate([event])

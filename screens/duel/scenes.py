"""What there is to watch in a move: its events, acted out one after another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.events import Event
from rules.core.values import replaced
from rules.duel.events import (
    Attacked,
    BoutWon,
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
    Unanswered,
    Voted,
)
from rules.duel.play.blows import guarded, healed
from rules.duel.state import Body, Exchange, View
from screens.duel import text
from screens.play.question import Scene
from seeds.voice import Voice

# An answer and its reckoning, or three blows landing, take under a second.
_SECONDS: dict[type[Event], float] = {
    Attacked: 0.25,
    Countered: 0.25,
    PressedOn: 0.15,
    Defended: 0.3,
    CounterDefended: 0.3,
    Reckoned: 0.65,
    Voted: 0.3,
    Guarded: 0.25,
    Healed: 0.3,
    Landed: 0.32,
    Died: 0.9,
}
_ONLY_TOLD = (SidesTossed, CalledOff, Unanswered, BoutWon)
IMPACT = 0.4  # How far into its beat a blow arrives.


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
        for index, beat in enumerate(self.beats if progress < 1 else ()):
            if left < (seconds := _SECONDS[type(beat)]):
                return index, left / seconds
            left -= seconds
        return len(self.beats) - 1, 1

    def share_of(self, kind: type[Event], progress: float) -> float:
        """How far the beat of that kind has got. It is 1 if there is none."""
        now, share = self.at(progress)
        place = next((at for at, beat in enumerate(self.beats) if isinstance(beat, kind)), -1)
        return share if place == now else float(place < now)

    def bodies_at(self, progress: float) -> tuple[Body, ...]:
        bodies, (now, share) = self.before.bodies, self.at(progress)
        for beat in self.beats[: now + (share >= IMPACT)]:
            if isinstance(beat, Landed):
                bodies = replaced(bodies, beat.target, beat.body)
            elif isinstance(beat, Guarded | Healed):
                tend = guarded if isinstance(beat, Guarded) else healed
                bodies = replaced(bodies, beat.seat, tend(bodies[beat.seat], beat.part))
        return bodies


def scenes_in(voice: Voice, events: Sequence[Event], before: View, after: View) -> Iterator[Scene]:
    if not (beats := tuple(event for event in events if type(event) in _SECONDS)):
        return
    exchange, first = before.exchange, beats[0]
    if isinstance(first, Attacked):
        exchange = Exchange(first.seat, first.target, first.part)
    assert exchange is not None
    script, kinds = Script(before, exchange, beats), set(map(type, events))
    words = " ".join(_told(voice, events))
    if before.phase == "extra" or Landed in kinds:
        lessons = {Guarded: "guard", Unanswered: "unanswered", Died: "death"}
        yield Scene(
            "landing" if Landed in kinds else "standoff",
            script,
            after,
            words,
            script.seconds,
            waits=Died in kinds,
            seats=() if Died in kinds else (exchange.attacker, exchange.rival),
            lessons=tuple(lesson for kind, lesson in lessons.items() if kind in kinds),
        )
    else:
        # The board goes on showing all this, so it waits only for whoever speaks next.
        lessons = {Reckoned: "sum", Voted: "roles_vote", SidesTossed: "sealed_sides"}
        ended = () if after.exchange else ("no-reckoning",)
        yield Scene(
            "reckoning" if Reckoned in kinds else "blow",
            script,
            after,
            words,
            script.seconds,
            seats=() if after.actor is None else (after.actor,),
            lessons=(*(lesson for kind, lesson in lessons.items() if kind in kinds), *ended),
            notes=tuple(text.regrouping(voice, after)),
        )


def _told(voice: Voice, events: Sequence[Event]) -> Iterator[str]:
    """The log's sentences, less what the board shows better."""
    for event in events:
        if isinstance(event, Reckoned):
            yield text.verdict(voice, event)
        elif isinstance(event, _ONLY_TOLD) or type(event) in _SECONDS:
            yield from voice.narrate([event])

"""A match in words: its public log as it grows, and how it ended."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rules.core.events import Event, Section
from rules.core.handle import Handle
from rules.core.match import Player
from rules.core.phrase import Phrase, Who, say
from rules.core.recording import Recording
from rules.core.state import Outcome
from seeds.voice import Voice

_MOVES_OF_SILENCE = 14
_LINES_A_MOOD = 2


class Entry(NamedTuple):
    text: str
    move: int = 0  # The number of the move that it tells of, from 0.
    opens: Section | None = None


def entries_for(voice: Voice, events: Iterable[Event], move: int) -> Iterator[Entry]:
    return (Entry(text, move, event.opens) for event in events for text in voice.narrate([event]))


class MatchLog:
    """Each move is worded once."""

    def __init__(
        self, handle: Handle[Any], voice: Voice, asides: Callable[[int], list[str]]
    ) -> None:
        self._handle, self._voice, self._asides = handle, voice, asides
        self.entries: tuple[Entry, ...] = ()
        self._told = 0
        self.catch_up()

    def catch_up(self) -> None:
        """Follow the match, forwards or back."""
        made = self._handle.moves_made
        entries = list(self.before(made))
        for move in range(self._told, made):
            events = self._handle.events(since=move, until=move + 1)
            entries += entries_for(self._voice, events, move)
            entries += (Entry(text, move) for text in self._asides(move))
        self.entries, self._told = tuple(entries), made

    def before(self, move: int) -> tuple[Entry, ...]:
        return self.entries[: bisect_left(self.entries, move, key=lambda entry: entry.move)]


class TableTalk:
    """What the named rivals say. It follows from the public standings, so it tells no secret."""

    def __init__(self) -> None:
        self.is_on = False
        self.said: dict[int, Phrase] = {}  # By the move that it follows.

    def follow(
        self,
        move: int,
        players: Sequence[Player],
        before: Sequence[int],
        after: Sequence[int],
        outcome: Outcome | None,
    ) -> None:
        self.said = {earlier: line for earlier, line in self.said.items() if earlier < move}
        gains = {
            seat: _lead(after, seat) - _lead(before, seat)
            for seat, player in enumerate(players)
            if player.style
        }
        if not (self.is_on and gains):
            return
        seat = max(gains, key=lambda it: (bool(outcome and it in outcome.winners), abs(gains[it])))
        rested = move - max(self.said, default=-_MOVES_OF_SILENCE) >= _MOVES_OF_SILENCE
        if outcome:
            mood = "won" if seat in outcome.winners else "lost"
        elif not move:
            mood = "hello"
        elif gains[seat] and rested:
            mood = f"{'gloat' if gains[seat] > 0 else 'ouch'}-{len(self.said) % _LINES_A_MOOD}"
        else:
            return
        style = players[seat].style
        if style and Voice("en").knows(key := f"rival-{style.rival}-{mood}"):
            self.said[move] = say("rival-says", player=Who(seat), line=say(key))


def _lead(standings: Sequence[int], seat: int) -> int:
    """Over the others' mean, times their number."""
    return standings[seat] * len(standings) - sum(standings)


def verdict(voice: Voice, outcome: Outcome) -> tuple[str, str]:
    """Who won, and why."""
    assert voice.rules is not None
    winners = tuple(map(Who, outcome.winners))
    return (
        voice("results-winners", winners=winners, count=len(winners)),
        voice(f"{voice.rules.game}-about-ending-{outcome.reason}", **dict(voice.rules.options)),
    )


def voice_for(recording: Recording, language: str) -> Voice:
    return Voice(language, tuple(player.name for player in recording.players), recording.rules)


def transcript(recording: Recording, language: str) -> Iterator[str]:
    voice = voice_for(recording, language)
    yield f"{voice(f'{recording.rules.game}-about-name')}: {voice.say(tuple(voice.names))}"
    for step in range(recording.length + 1):
        yield from voice.narrate(recording.events(step))
    if recording.outcome:
        yield " ".join(verdict(voice, recording.outcome))
    else:
        yield voice("replay-unfinished")

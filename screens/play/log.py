"""A match in words: its public log as it grows, and how it ended."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rules.core.events import Event, Section
from rules.core.handle import Handle
from rules.core.phrase import Who
from rules.core.recording import Recording
from rules.core.state import Outcome
from screens.play.talk import TableTalk
from seeds.voice import Voice


class Entry(NamedTuple):
    text: str
    move: int = 0  # The number of the move that it tells of, from 0.
    opens: Section | None = None


def entries_for(voice: Voice, events: Iterable[Event], move: int) -> Iterator[Entry]:
    return (Entry(text, move, event.opens) for event in events for text in voice.narrate([event]))


class MatchLog:
    """Each move is worded once."""

    def __init__(self, handle: Handle[Any], voice: Voice, talk: TableTalk) -> None:
        self._handle, self._voice, self._talk = handle, voice, talk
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
            if line := self._talk.said.get(move):
                entries.append(Entry(self._voice.say(line), move))
        self.entries, self._told = tuple(entries), made

    def before(self, move: int) -> tuple[Entry, ...]:
        return self.entries[: bisect_left(self.entries, move, key=lambda entry: entry.move)]

    def since(self, move: int) -> tuple[Entry, ...]:
        return self.entries[len(self.before(move)) :]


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

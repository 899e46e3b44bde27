"""A match in words: how it ended, and its whole log."""

from collections.abc import Iterator

from rules.core.phrase import Who
from rules.core.recording import Recording
from rules.core.state import Outcome
from seeds.voice import Voice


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

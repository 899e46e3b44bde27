"""The lessons of the guided game, each told once, when its subject first comes up."""

from collections.abc import Iterable

from seeds.voice import Voice

WELCOME, RECAP = "welcome", "recap"


class Coach:
    def __init__(self) -> None:
        self._taught: set[str] = set()

    def lesson(self, voice: Voice, topics: Iterable[str]) -> str:
        """The next thing to teach on those topics, or nothing."""
        assert voice.rules
        key = self._next(voice, topics)
        return voice(key, **dict(voice.rules.options)) if key else ""

    def move_on(self, voice: Voice, topics: Iterable[str]) -> None:
        self._taught.add(self._next(voice, topics))

    def _next(self, voice: Voice, topics: Iterable[str]) -> str:
        assert voice.rules
        keys = (f"{voice.rules.game}-guide-{topic}" for topic in (WELCOME, *topics))
        return next((key for key in keys if key not in self._taught and voice.knows(key)), "")

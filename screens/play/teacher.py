"""What is taught at the table, each topic once, when it first comes up.

A guided game stops for a lesson, `GAME-guide-TOPIC`. Any other match only shows a tip of one line,
`GAME-tip-TOPIC`, to people who have never had it. A topic needs neither text.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from seeds.voice import Voice

WELCOME, RECAP = "welcome", "recap"

# Whether that text is new to the person in a seat. Asking makes it known to them.
IsNews: TypeAlias = Callable[[int, str], bool]


class Guide:
    def __init__(self) -> None:
        self._taught: set[str] = set()

    def lesson(self, voice: Voice, topics: Iterable[str]) -> str:
        """The next thing to teach on those topics, or nothing."""
        return _worded(voice, self._next(voice, topics))

    def move_on(self, voice: Voice, topics: Iterable[str]) -> None:
        self._taught.add(self._next(voice, topics))

    def _next(self, voice: Voice, topics: Iterable[str]) -> str:
        keys = _texts(voice, "guide", (WELCOME, *topics))
        return next((key for key in keys if key not in self._taught), "")


class Tips:
    def __init__(self) -> None:
        self.is_news: IsNews | None = None  # None turns them off.
        self._occasion: object = None
        self._key = ""

    def tip(self, voice: Voice, occasion: object, topics: list[str], readers: list[int]) -> str:
        """At most one for an occasion, which stays for as long as that does."""
        if (is_news := self.is_news) is None:
            return ""
        if occasion != self._occasion:
            keys = _texts(voice, "tip", topics)
            fresh = (key for key in keys if sum(is_news(seat, key) for seat in readers))
            self._occasion, self._key = occasion, next(fresh, "")
        return _worded(voice, self._key)


def _texts(voice: Voice, kind: str, topics: Iterable[str]) -> Iterable[str]:
    assert voice.rules
    return filter(voice.knows, (f"{voice.rules.game}-{kind}-{topic}" for topic in topics))


def _worded(voice: Voice, key: str) -> str:
    assert voice.rules
    return voice(key, **dict(voice.rules.options)) if key else ""

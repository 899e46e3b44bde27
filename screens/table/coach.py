"""The lessons of the guided game, each told once, when its subject first comes up."""

from typing import Any

from screens.table.host import Host
from screens.table.question import Question, Scene

_WELCOME = "welcome"


class Coach:
    def __init__(self, host: Host[Any]) -> None:
        self._host, self._rules = host, host.handle.view().rules
        self._taught: set[str] = set()

    def lesson(self, occasion: Question | Scene) -> str:
        """The next thing to teach here, or nothing."""
        key = self._next(occasion)
        return self._host.voice(key, **dict(self._rules.options)) if key else ""

    def move_on(self, occasion: Question | Scene) -> None:
        self._taught.add(self._next(occasion))

    def _next(self, occasion: Question | Scene) -> str:
        topics = (_WELCOME, occasion.topic, *occasion.lessons)
        keys = (f"{self._rules.game}-guide-{topic}" for topic in topics)
        return next(
            (key for key in keys if key not in self._taught and self._host.voice.knows(key)), ""
        )

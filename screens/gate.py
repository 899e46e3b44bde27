"""Tells a fresh press of a key from a held or doubled one, which terminals do not."""

from dataclasses import dataclass
from enum import Enum, auto


class Verdict(Enum):
    FRESH = auto()
    DOUBTFUL = auto()  # Perhaps a held key's first repeat: fresh only if no other follows at once.
    REPEAT = auto()


@dataclass
class Gate:
    repeat_gap: float = 0.12  # Seconds. A held key repeats faster than this.
    silence: float = 0.25  # A doubled press comes sooner than this.
    first_repeat: float = 0.9  # A held key waits up to this long before it starts repeating.
    _key: str = ""
    _time: float = 0.0

    def judge(self, key: str, time: float, *, careful: bool) -> Verdict:
        """Every key passes through here. `careful` is for one that would leave something behind."""
        gap = time - self._time if key == self._key else float("inf")
        self._key, self._time = key, time
        if gap < (self.silence if careful else self.repeat_gap):
            return Verdict.REPEAT
        return Verdict.DOUBTFUL if careful and gap < self.first_repeat else Verdict.FRESH

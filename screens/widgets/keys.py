"""Keys as people mean them: one name for each, and a fresh press told from a held one."""

from dataclasses import dataclass
from enum import Enum, auto

from textual.events import Key

_LOCKS_AND_MODIFIERS = ("_lock", "_shift", "_control", "_alt", "_super", "_hyper", "_meta")
_SAME_WITH_SHIFT = {"space": " ", "backspace": None, "enter": None, "escape": None}


def plain_key(key: Key) -> Key | None:
    """Undoes what the kitty protocol adds. None for a bare Shift or Caps Lock, which is no key."""
    name = key.key.removeprefix("shift+")
    if name.endswith(_LOCKS_AND_MODIFIERS):
        return None
    if name in _SAME_WITH_SHIFT:
        key.key, key.character = name, _SAME_WITH_SHIFT[name]
    elif len(key.key) == 1:
        key.key = key.key.lower()
    return key


class Press(Enum):
    FRESH = auto()
    DOUBTFUL = auto()  # Perhaps a held key's first repeat: fresh only if no other follows at once.
    REPEAT = auto()


@dataclass
class RepeatFilter:
    """Terminals send a held key as so many presses, so only their timing can tell."""

    fastest_press: float = 0.12  # Seconds. No finger is quicker.
    slowest_repeat: float = 0.24  # A doubled press or a held key's repeat comes sooner than this.
    first_repeat: float = 1.1  # A held key waits up to this long before it starts repeating.
    _key: str = ""
    _time: float = 0.0

    def judge(self, key: str, time: float, *, careful: bool) -> Press:
        """Every key passes through here. `careful` is for one that would leave something behind."""
        gap = time - self._time if key == self._key else float("inf")
        self._key, self._time = key, time
        if gap < (self.slowest_repeat if careful else self.fastest_press):
            return Press.REPEAT
        return Press.DOUBTFUL if careful and gap < self.first_repeat else Press.FRESH

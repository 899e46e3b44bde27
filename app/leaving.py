"""Leaving cleanly: on Ctrl+C, a `kill`, a terminal that closes, or a bug of ours."""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rules.core.phrase import Phrase, say

_ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]
_SECONDS_TO_END, _SECONDS_TO_SAVE, _SECONDS_TO_TELL = 3, 20, 2
CRASHED = 1
# The first row, and then the rest. Told to erase it all at once, GNU screen and tmux would
# first copy it into their scrollback.
ERASE_SCREEN = "\x1b[0m\x1b[H\x1b[2K\x1b[2;1H\x1b[J\x1b[H"


def on_being_ended(leave: Callable[[], object]) -> None:
    def told_to_end(*_: object) -> None:
        start_countdown()
        leave()

    for number in _ENDINGS:
        if signal.getsignal(number) is not signal.SIG_IGN:  # As under `nohup`.
            signal.signal(number, told_to_end)


@contextmanager
def interrupted_once() -> Iterator[None]:
    """Those signals and Ctrl+C raise one `KeyboardInterrupt`, and then wait for the tidying."""
    before = {number: signal.getsignal(number) for number in (*_ENDINGS, signal.SIGINT)}

    def interrupt(*_: object) -> None:
        start_countdown()
        for number in before:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    on_being_ended(interrupt)
    signal.signal(signal.SIGINT, interrupt)
    yield
    if signal.getsignal(signal.SIGINT) is interrupt:  # Or else the program is on its way out.
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def if_stuck(
    save: Callable[[], list[Phrase]], tell: Callable[[list[Phrase]], object]
) -> Iterator[None]:
    """If the block is told to end and does not, call `save` and then `tell`, and exit.

    An alarm's handler runs in the middle of whatever is stuck, and never returns to it.
    Windows has no alarm, and its `kill` asks nobody.
    """
    if sys.platform == "win32":
        yield
        return

    def give_up(*_: object) -> None:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)  # The next one kills.
        try:
            signal.alarm(_SECONDS_TO_SAVE)
            parting = save()
            signal.alarm(_SECONDS_TO_TELL)  # The terminal may be what is stuck.
            tell(parting)
        finally:
            os._exit(CRASHED)

    before = signal.signal(signal.SIGALRM, give_up)
    try:
        yield
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)


def start_countdown() -> None:
    """From any thread. It does nothing outside `if_stuck`."""
    if sys.platform != "win32" and callable(signal.getsignal(signal.SIGALRM)) and not is_ending():
        signal.alarm(_SECONDS_TO_END)


def is_ending() -> bool:
    return sys.platform != "win32" and signal.getitimer(signal.ITIMER_REAL)[0] > 0


def crash_report(error: BaseException) -> Phrase:
    """A bug of ours is told in one line, because a traceback's variables hold everybody's cards."""
    error = getattr(error, "error", error)  # A worker's is wrapped.
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    where = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames[::-1])
    return say("cli-crash", error=type(error).__name__, where=where)

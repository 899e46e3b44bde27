"""Being told to end, by `kill` or by a terminal that closes."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


def on_being_ended(leave: Callable[[], object]) -> None:
    for number in _ENDINGS:
        if signal.getsignal(number) is not signal.SIG_IGN:  # As under `nohup`.
            signal.signal(number, lambda *_: leave())


@contextmanager
def interrupted_once() -> Iterator[None]:
    """Those signals and Ctrl+C raise one `KeyboardInterrupt`, and then wait for the tidying."""
    before = {number: signal.getsignal(number) for number in (*_ENDINGS, signal.SIGINT)}

    def interrupt(*_: object) -> None:
        for number in before:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    on_being_ended(interrupt)
    signal.signal(signal.SIGINT, interrupt)
    yield
    if signal.getsignal(signal.SIGINT) is interrupt:  # Or else the program is on its way out.
        for number, handler in before.items():
            signal.signal(number, handler)

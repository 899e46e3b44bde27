"""Runs the Textual app, and puts everything away however it ends."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from typing import TYPE_CHECKING

from app.cli.output import Output
from app.leaving import CRASHED, crash_report, if_stuck, on_being_ended
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from screens.glyphs import can_draw

if TYPE_CHECKING:
    from app.application import Sobremesa


def on_screen(output: Output, opening: Callable[["Sobremesa"], object]) -> int:
    if os.environ.get("TERM") == "dumb":
        raise Refusal(say("cli-dumb-terminal"))
    # Without a terminal Textual would spin for ever, waiting for keys.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise Refusal(say("cli-no-terminal"))
    # Both must come before Textual is imported. Collecting after every 700 objects slows the
    # start and the busiest repaints, as does letting the middle generation grow. And at 60 frames a
    # second a key can wait 17 ms for the next.
    gc.set_threshold(10_000, 1, 50)
    os.environ.setdefault("TEXTUAL_FPS", "240")
    if os.environ.get("NO_COLOR") == "":  # Textual would take it as set.
        del os.environ["NO_COLOR"]
    from app.application import Sobremesa
    from app.terminal import give_back_terminal

    def tell(parting: list[Phrase]) -> None:
        give_back_terminal(app)
        output.speak(app.language)
        with redirect_stderr(sys.__stderr__):  # Textual swallows it while the app runs.
            output.complain(*parting)

    plain = output.plain or not can_draw(sys.stderr.encoding)
    app = Sobremesa(output.language, plain=plain, opening=opening)
    on_being_ended(lambda: _leave(app))
    threading.excepthook = lambda failure: _crash(app, failure.exc_value)
    try:
        with if_stuck(app.put_away, tell):
            app.run()
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second Ctrl+C must not cut the saving.
        tell(app.put_away())
    return CRASHED if app.crash else 0


def _leave(app: "Sobremesa") -> None:
    app.call_later(app.exit)
    with suppress(RuntimeError):  # The loop has not started, or has ended.
        asyncio.get_running_loop().call_soon_threadsafe(lambda: None)  # A signal leaves it asleep.


def _crash(app: "Sobremesa", error: BaseException | None) -> None:
    app.crash = app.crash or crash_report(error or RuntimeError())
    with suppress(RuntimeError):
        app.call_later(app.exit)

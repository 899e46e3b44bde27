"""Text mode on the standard streams, with the same saves as the screens."""

import io
import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from getpass import getpass

from app.cli.output import Output
from app.cli.text_menus import TextFront
from app.leaving import CRASHED, ERASE_SCREEN, crash_report, if_stuck, interrupted_once
from app.players import seated, spare_name
from app.store.settings import load_settings
from app.store.store import Store
from rules.core.errors import Refusal
from rules.core.phrase import Phrase
from rules.core.ruleset import RuleSet

_LONGEST_LINE = 500
_ERASE_SCROLLBACK = "\x1b[3J"
_DUMB_ROWS = 100  # A dumb terminal cannot clear, so the hand is at least pushed out of sight.


class Streams:
    def __init__(self, output: Output, store: Store | None = None) -> None:
        self._output, self._store = output, store
        self._warned: Phrase | None = None
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            sys.stdin.reconfigure(errors="replace")

    def write(self, *lines: str) -> None:
        for line in lines:
            self._output.line(line)

    def read(self) -> str:
        if self._store and (warning := self._store.warning()) != self._warned:
            self._warned = warning
            if warning:
                self.write(self._output.voice.say(warning))
        typed = bool(sys.stdin and sys.stdin.isatty())
        print("> " if typed else "", end="", flush=True)
        if not (sys.stdin and (line := sys.stdin.readline())):
            raise EOFError
        return line[:_LONGEST_LINE].lstrip("\ufeff")

    def read_unseen(self) -> str:
        is_typed = sys.stdin and sys.stdin.isatty()
        return getpass("> ")[:_LONGEST_LINE] if is_typed else self.read()

    def wipe(self) -> None:
        _erase_everything()


def ask_who_plays(output: Output, rules: RuleSet) -> str | None:
    """None if the input ends first."""
    streams, voice = Streams(output), output.voice
    usual = (
        ", ".join(load_settings()[0].players)
        or f"{spare_name(voice, 'name-player', ())}, bot:normal"
    )
    while True:
        streams.write(voice("text-who-plays", usual=usual))
        try:
            who = streams.read().strip() or usual
            seated(who, rules, voice)
        except EOFError:
            return None
        except Refusal as refusal:
            streams.write(voice.say(refusal.reason))
        else:
            return who


def as_text(output: Output, opening: Callable[[TextFront], object]) -> int:
    store, crashes = Store(), list[Phrase]()
    threading.excepthook = lambda failure: crashes.append(
        crash_report(failure.exc_value or RuntimeError())
    )
    front = TextFront(output, Streams(output, store), store)

    def tell(parting: list[Phrase]) -> None:
        front.hide_secrets()
        output.complain(*parting)

    opening(front)
    with interrupted_once():
        try:
            _hide_when_suspended(front)
            with if_stuck(store.put_away, tell):
                front.run()
        finally:
            output.complain(*crashes, *store.put_away())
    return CRASHED if crashes else 0


def _hide_when_suspended(front: TextFront) -> None:
    def suspend(*_: object) -> None:
        front.hide_secrets()
        os.kill(os.getpid(), signal.SIGSTOP)

    if hasattr(signal, "SIGTSTP") and sys.stdin and sys.stdin.isatty():
        signal.signal(signal.SIGTSTP, suspend)


def _erase_everything() -> None:
    """So that no scrollback keeps a hand."""
    if os.environ.get("TERM") == "dumb":
        print("\n" * _DUMB_ROWS, end="")
    print(ERASE_SCREEN + _ERASE_SCROLLBACK, end="", flush=True)
    if "STY" in os.environ and sys.stdout.isatty():
        _erase_gnu_screens_scrollback()


def _erase_gnu_screens_scrollback() -> None:
    """It has no escape code for that, so its scrollback is cut to nothing and grown again."""

    def screen(*words: str) -> bytes:
        command = ["screen", "-p", os.environ.get("WINDOW", "."), *words]
        return subprocess.run(command, capture_output=True, timeout=5).stdout

    with suppress(OSError, subprocess.TimeoutExpired):
        if rows := re.search(rb"\)\+(\d+)", screen("-Q", "@info")):  # As in "(80,24)+1024".
            screen("-X", "eval", "@scrollback 0", f"@scrollback {int(rows[1])}")

"""Text play on the standard streams, with the same saves as the screens."""

import io
import os
import signal
import sys
import threading
from getpass import getpass
from pathlib import Path

from app.cli.output import Output
from app.crash import CRASHED, crash_report
from app.erasing import erase_everything
from app.players import seated
from app.signals import if_stuck, interrupted_once
from app.store.keeper import Keeper
from app.store.settings import load_settings
from rules.core.errors import Refusal
from rules.core.handle import Handle
from rules.core.match import Match
from rules.core.phrase import Phrase
from rules.core.ruleset import RuleSet
from screens.play.flow import Flow
from screens.play.text_play import TextPlay

_LONGEST_LINE = 500


class Streams:
    def __init__(self, output: Output, keeper: Keeper | None = None) -> None:
        self._output, self._keeper = output, keeper
        self._warned: Phrase | None = None
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            sys.stdin.reconfigure(errors="replace")

    def write(self, *lines: str) -> None:
        for line in lines:
            self._output.line(line)

    def read(self) -> str:
        if self._keeper and (warning := self._keeper.warning()) != self._warned:
            self._warned = warning
            if warning:
                self.write(self._output.voice.say(warning))
        typed = bool(sys.stdin and sys.stdin.isatty())
        print("> " * typed, end="", flush=True)
        if not (sys.stdin and (line := sys.stdin.readline())):
            raise EOFError
        return line[:_LONGEST_LINE].lstrip("\ufeff")

    def read_unseen(self) -> str:
        is_typed = sys.stdin and sys.stdin.isatty()
        return getpass("> ")[:_LONGEST_LINE] if is_typed else self.read()

    def wipe(self) -> None:
        erase_everything()


def ask_who_plays(output: Output, rules: RuleSet) -> str | None:
    """None if the input ends first."""
    streams, voice = Streams(output), output.voice
    usual = ", ".join(load_settings()[0].players) or f"{voice('name-learner')}, bot:normal"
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


def as_text(output: Output, match: Match, path: Path | None, on_disk: bytes | None) -> int:
    keeper, crashes = Keeper(), list[Phrase]()
    threading.excepthook = lambda failure: crashes.append(
        crash_report(failure.exc_value or RuntimeError())
    )
    keeper.keep(match, path, on_disk)
    with interrupted_once():
        try:
            flow = Flow(Handle(match), output.language, guided=match.occasion.guided)
            flow.course.talk.is_on = load_settings()[0].table_talk
            table = TextPlay(flow, Streams(output, keeper))

            def tell(parting: list[Phrase]) -> None:
                table.hide_hand()
                output.complain(*parting)

            _hide_when_suspended(table)
            with if_stuck(keeper.put_away, tell):
                table.run()
        finally:
            output.complain(*crashes, *keeper.put_away())
    return CRASHED if crashes else 0


def _hide_when_suspended(table: TextPlay) -> None:
    def suspend(*_: object) -> None:
        table.hide_hand()
        os.kill(os.getpid(), signal.SIGSTOP)

    if hasattr(signal, "SIGTSTP") and sys.stdin and sys.stdin.isatty():
        signal.signal(signal.SIGTSTP, suspend)

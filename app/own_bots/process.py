"""A user's bot as the program sees it: a process that is asked for moves, and may fail."""

import json
import os
import pickle
import re
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from rules.core.actions import Action
from rules.core.chance import derive
from rules.core.errors import BotFailed, Refusal
from rules.core.phrase import say
from rules.core.state import View
from rules.core.text import one_line
from rules.core.values import evolve
from seeds.reading.files import cause_of

_SECONDS_TO_LOAD = 60  # It may import a large library, or read its weights.
_SECONDS_TO_CLOSE = 0.5
_SECONDS_BETWEEN_LOOKS = 0.05
_LONGEST_DETAIL = 200


@dataclass(frozen=True)
class BotFile:
    typed: str
    path: Path
    seconds: int  # For each move.

    @classmethod
    def given(cls, typed: str, seconds: int) -> "BotFile":
        """A shell leaves the `~` of `bot:~/mine.py` as it is."""
        path = Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 (it never raises)
        try:
            path.open("rb").close()
        except OSError as error:
            raise Refusal(say("bot-unread", file=one_line(typed), cause=cause_of(error))) from error
        return cls(one_line(typed), path, seconds)


class OwnBot:
    """At a table it is `discreet`: what it prints, raises or returns could name its cards."""

    def __init__(self, file: BotFile, *, discreet: bool) -> None:
        self._file, self._discreet = file, discreet
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._owed = 0  # Replies to come, of which only the last is still wanted.
        self._rules: object = None  # What the process was last sent.
        self._is_loaded = False
        self._one_at_a_time = threading.Lock()

    def load(self, stop: Callable[[], bool] = lambda: False) -> None:
        """After a failure it reads the file again, which may have been mended."""
        if self._process is None:
            self._start()
            self._send(_SECONDS_TO_LOAD, None)
        if not self._is_loaded:
            self._is_loaded = self._reply(stop) is not None

    def __call__(
        self, view: View, legal: Sequence[Action], seed: int, stop: Callable[[], bool]
    ) -> Action:
        """Once `stop()` is true nobody wants the move, and any is returned."""
        with self._one_at_a_time:
            self.load(stop)
            if not self._is_loaded:
                return legal[0]
            rules, self._rules = None if view.rules is self._rules else view.rules, view.rules
            own_seed = derive("own bot", seed) % 2**32  # The match's seed would give the deal away.
            self._send(self._file.seconds, (rules, evolve(view, rules=rules), legal, own_seed))  # type: ignore[arg-type]
            reply = self._reply(stop)
            return legal[int(reply["choice"]) if reply else 0]

    def close(self) -> None:
        """One that is idle ends as a script does, so that its own files are written out."""
        process, self._process = self._process, None
        if process and process.stdin:
            with suppress(OSError, subprocess.TimeoutExpired):
                process.stdin.close()
                process.wait(0 if self._owed else _SECONDS_TO_CLOSE)
            process.kill()
            process.wait()

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "app.own_bots.host", self._file.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if self._discreet else None,
            # It imports what we do, and goes through a set in the same order on every run.
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"},
            start_new_session=True,  # Ctrl+Z would stop it, and not its clock.
        )
        self._lines, self._owed, self._rules, self._is_loaded = SimpleQueue(), 0, None, False
        relayed = self._process.stdout, self._lines
        threading.Thread(target=_relay, args=relayed, daemon=True).start()

    def _send(self, seconds: int, question: object) -> None:
        assert self._process and self._process.stdin
        self._owed += 1
        with suppress(OSError):  # It has died, which waiting for the reply will tell.
            pickle.dump((seconds, question), self._process.stdin)
            self._process.stdin.flush()

    def _reply(self, stop: Callable[[], bool]) -> dict[str, Any] | None:
        process, stack, reply = self._process, b"", dict[str, Any]()
        assert process
        while self._owed:
            has_ended = process.poll() is not None
            try:
                line = self._lines.get(timeout=_SECONDS_BETWEEN_LOOKS)
            except Empty:
                if stop():
                    return None
                if has_ended:
                    raise self._failure(**self._last_words(stack)) from None
                continue
            if line.startswith(b"{"):
                reply, self._owed = json.loads(line), self._owed - 1
            else:
                stack += line
        if "problem" in reply:
            raise self._failure(**reply)
        return reply

    def _last_words(self, stack: bytes) -> dict[str, Any]:
        path = str(self._file.path).encode("ascii", "backslashreplace")
        found = re.search(rb'File "%b", line (\d+)' % re.escape(path), stack)
        problem = "slow" if stack.startswith(b"Timeout") else "died"
        return {"problem": problem, "line": int(found[1]) if found else None}

    def _failure(
        self, problem: str, line: int | None = None, type: str = "", text: str = ""
    ) -> BotFailed:
        self.close()
        detail = "" if self._discreet and self._is_loaded else one_line(text)[:_LONGEST_DETAIL]
        seconds = self._file.seconds if self._is_loaded else _SECONDS_TO_LOAD
        what = say(f"bot-{problem}", type=one_line(type), detail=detail or None, seconds=seconds)
        return BotFailed(say("bot-failed", file=self._file.typed, line=line, what=what))


def _relay(stream: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    """A pipe cannot be read with a time limit on every system, and a queue can."""
    with stream:
        for line in stream:
            lines.put(line)

"""The process that a user's bot runs in. It is sent views, and so has no secret to find.

Requests are pickles on standard input. Replies are lines of JSON on standard output, followed by
faulthandler's stack if the bot is too slow or brings Python down.
"""

import faulthandler
import json
import os
import pickle
import random
import reprlib
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from queue import SimpleQueue
from types import FrameType
from typing import Any, BinaryIO, TextIO

import seeds  # noqa: F401 (before the bot's folder is on the path, and for refusals in English)
from rules.core.actions import Action
from rules.core.values import evolve

Reply = dict[str, Any]
_SECONDS_TO_END = 2


class Host:
    def __init__(self, path: str) -> None:
        self._path = path
        self._move: Callable[..., object]
        self._rules = None
        self._frame: FrameType | None = None  # Of the latest call to `move`.

    def load(self) -> Reply:
        sys.argv, sys.dont_write_bytecode = [self._path], True
        sys.path.append(str(Path(self._path).parent))
        loader = SourceFileLoader("own_bot", self._path)
        spec = spec_from_loader(loader.name, loader)
        assert spec
        sys.modules[loader.name] = module = module_from_spec(spec)
        loader.exec_module(module)
        if not callable(move := getattr(module, "move", None)):
            return {"problem": "no-move"}
        self._move = move
        return {}

    def choose(self, rules: Any, view: Any, legal: Sequence[Action], seed: int) -> Reply:
        """The rule set comes only when it has changed."""
        self._rules, self._frame = rules or self._rules, None
        view = evolve(view, rules=self._rules)
        random.seed(seed)
        sys.setprofile(self._note_frame)
        chosen = self._move(view, list(legal), seed)
        sys.setprofile(None)
        if isinstance(chosen, Action) and chosen in legal:
            return {"choice": legal.index(chosen)}
        shown = repr(chosen) if isinstance(chosen, Action) else reprlib.repr(chosen)
        line = self._frame.f_lineno if self._frame else self._first_line()
        return {"problem": "returned", "line": line, "type": type(chosen).__name__, "text": shown}

    def attempt(self, deed: Callable[[], Reply]) -> Reply:
        try:
            return deed()
        except BaseException as error:
            sys.setprofile(None)
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == self._path]
            text = str(error)
            if isinstance(error, SyntaxError) and error.filename == self._path:
                lines, text = [error.lineno], error.msg
            line, name = lines[-1] if lines else self._first_line(), type(error).__name__
            return {"problem": "raised", "line": line, "type": name, "text": text}

    def _note_frame(self, frame: FrameType, *_: object) -> None:
        """A frame that has ended still knows the line that it returned from."""
        if frame.f_code.co_filename == self._path:
            self._frame = frame
            sys.setprofile(None)

    def _first_line(self) -> int | None:
        code = getattr(getattr(self, "_move", None), "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self._path else None


def serve(path: str, requests: BinaryIO, replies: TextIO) -> None:
    host, waiting = Host(path), SimpleQueue[Any]()

    def listen() -> None:
        """On a thread of its own, so that a bot that is thinking still ends with the program."""
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                waiting.put(pickle.load(requests))
        waiting.put(None)
        time.sleep(_SECONDS_TO_END)
        os._exit(1)

    faulthandler.enable(replies)
    threading.Thread(target=listen, daemon=True).start()
    for seconds, question in iter(waiting.get, None):
        # Its watchdog needs no help from Python, so it ends a loop inside a library too.
        faulthandler.dump_traceback_later(seconds, file=replies, exit=True)
        reply = host.attempt(partial(host.choose, *question) if question else host.load)
        faulthandler.cancel_dump_traceback_later()
        sys.stdout.flush()
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl+C to every process.
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # The bot's `input` and `print` must miss them.
    os.dup2(2, 1)
    with suppress(BrokenPipeError), pipes[1]:  # The program may end without waiting for a move.
        serve(sys.argv[1], *pipes)

"""Textual's terminal drivers, mended so that no byte stops play and no hand is left on show."""

import os
import select
import sys
from codecs import getincrementaldecoder
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TextIO

from textual._xterm_parser import XTermParser
from textual.message import Message

# A terminal with no alternate screen would keep the last frame.
_BLANK = "\x1b[0m\x1b[2J\x1b[H"


class _Forgiving:
    """Writing to a terminal that has gone does nothing. Textual's writer would die, and hang it."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver

    class TerminalDriver(WindowsDriver):
        def stop_application_mode(self) -> None:
            self.write(_BLANK)
            super().stop_application_mode()

else:
    from textual.drivers.linux_driver import LinuxDriver

    class TerminalDriver(LinuxDriver):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options)
            self._file = _Forgiving(self._file)  # type: ignore[arg-type, assignment]

        def stop_application_mode(self) -> None:
            self.write(_BLANK)
            super().stop_application_mode()

        def _run_input_thread(self) -> None:
            """A crash here goes to `threading.excepthook`, as on any other thread."""
            assert sys.__stdin__
            decode = getincrementaldecoder(sys.__stdin__.encoding)("replace").decode
            self._parser = XTermParser()
            while not self.exit_event.is_set():
                try:
                    ready = select.select([self.fileno], [], [], 0.1)[0]
                    data = os.read(self.fileno, 4096) if ready else None
                except OSError:
                    data = b""
                if data == b"":  # The terminal has gone.
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                for message in self._parsed(decode(data) if data else ""):
                    if getattr(message, "character", None) != "\N{REPLACEMENT CHARACTER}":
                        self.process_message(message)

        def _parsed(self, text: str) -> Iterable[Message]:
            try:
                return [*(self._parser.feed(text) if text else ()), *self._parser.tick()]
            except Exception:  # Such as a key code beyond Unicode. It is no key.
                self._parser = XTermParser()
                return ()

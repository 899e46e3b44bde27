"""Textual's terminal drivers, mended so that no byte stops play and no hand is left on show."""

import asyncio
import os
import select
import signal
import sys
import time
from codecs import getincrementaldecoder
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TextIO

from textual._xterm_parser import XTermParser
from textual.app import App
from textual.events import Key
from textual.message import Message

from app.leaving import ERASE_SCREEN, is_ending, start_countdown


def give_back_terminal(app: App[Any]) -> None:
    """Unless the app has done so itself, which it never will if it is stuck."""
    if app._driver:
        app._driver.suspend_application_mode()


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
            self.write(ERASE_SCREEN)  # A terminal with no alternate screen would keep the frame.
            super().stop_application_mode()

else:
    from textual.drivers.linux_driver import LinuxDriver

    class TerminalDriver(LinuxDriver):
        def __init__(self, app: App[Any], **options: Any) -> None:
            super().__init__(app, **options)
            self._served, self._event_loop = app, asyncio.get_running_loop()
            self._file = _Forgiving(self._file)  # type: ignore[arg-type, assignment]
            self._has_terminal = False
            for number in (signal.SIGTSTP, signal.SIGCONT):  # Ours take the place of Textual's.
                signal.signal(number, signal.SIG_DFL)

        def start_application_mode(self) -> None:
            self._wait_for_foreground()
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._has_terminal = True
            self._event_loop.add_signal_handler(signal.SIGTSTP, self._suspend_job)
            self._event_loop.add_signal_handler(signal.SIGCONT, self._come_back)

        def stop_application_mode(self) -> None:
            if self._has_terminal:
                self._has_terminal = False
                self._event_loop.remove_signal_handler(signal.SIGTSTP)
                self._event_loop.remove_signal_handler(signal.SIGCONT)
                self.write(ERASE_SCREEN)  # A terminal with no alternate screen would keep it.
                super().stop_application_mode()

        def _suspend_job(self) -> None:
            """Whatever started us, such as `make`, must stop too, or the shell gives no prompt."""
            self.suspend_application_mode()
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            self._come_back()

        def _come_back(self) -> None:
            """After `kill -STOP` we still seem to have the terminal, but the shell has reset it."""
            self._wait_for_foreground()
            if self._has_terminal:
                self.suspend_application_mode()
            self._served.app_resume_signal.publish(self._served)  # It hides the hand.
            self.resume_application_mode()
            self._served.refresh(layout=True)

        def _wait_for_foreground(self) -> None:
            """After `bg` the job stops again. After `kill` it waits here for the countdown."""
            with suppress(OSError):  # The terminal has gone.
                while os.tcgetpgrp(self.fileno) != os.getpgrp():
                    time.sleep(0.1)
                    if not is_ending() and os.tcgetpgrp(self.fileno) != os.getpgrp():
                        os.killpg(os.getpgrp(), signal.SIGTTOU)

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
                    start_countdown()
                    self._event_loop.call_soon_threadsafe(self._served.exit)
                    return
                for message in self._parsed(decode(data) if data else ""):
                    if isinstance(message, Key) and message.key == "ctrl+c":
                        start_countdown()
                    if getattr(message, "character", None) != "\N{REPLACEMENT CHARACTER}":
                        self.process_message(message)

        def _parsed(self, text: str) -> Iterable[Message]:
            try:
                return [*(self._parser.feed(text) if text else ()), *self._parser.tick()]
            except Exception:  # Such as a key code beyond Unicode. It is no key.
                self._parser = XTermParser()
                return ()

"""The real program in a real pseudo-terminal, read back through a terminal emulator."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

import pyte

PROGRAM = "import sys; from app.cli import main; sys.exit(main())"
_OUTER_TERMINAL = ("COLUMNS", "LINES", "STY", "WINDOW", "TMUX", "NO_COLOR")
_PATIENCE = 40
_FRESH_PRESS = 0.3


def _as_from_a_prompt():
    """The tests may run as a background job, whose ignored signals a child would inherit."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for name in ("SIGINT", "SIGHUP", "SIGQUIT", "SIGTSTP", "SIGTTIN", "SIGTTOU"):
        signal.signal(getattr(signal, name), signal.SIG_DFL)


class Terminal:
    def __init__(self, *words, code=PROGRAM, program=None, size=(80, 24), **environment):
        """It runs `code` in this Python, or else an installed `program`."""
        self.output = bytearray()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._master, slave = pty.openpty()
        self._name = os.ttyname(slave)
        self._set_size(*size)
        usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "LANGUAGE": ""}
        inherited = {k: v for k, v in os.environ.items() if k not in _OUTER_TERMINAL}
        self.process = subprocess.Popen(
            [*([program] if program else [sys.executable, "-c", code]), *map(str, words)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=inherited | usual | environment,
            start_new_session=True,
            preexec_fn=_as_from_a_prompt,
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        return " ".join(" ".join(self._screen.display).split())

    @property
    def foreground_job(self):
        return os.tcgetpgrp(self._master)

    def letters(self):
        """Their cells, each with its `fg` and `bg`."""
        rows = self._screen.buffer.values()
        return [cell for row in rows for cell in row.values() if cell.data.isalpha()]

    def read(self, seconds):
        """What the program writes next; nothing if it is silent for that long, or gone."""
        try:
            ready = select.select([self._master], [], [], seconds)[0]
            data = os.read(self._master, 1 << 16) if ready else b""
        except OSError:
            data = b""
        self.output += data
        return data

    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "\n".join(self._screen.display)
            self._stream.feed(self.read(0.02))

    def expect(self, words):
        self.until(lambda: words in self.text)

    def send(self, keys):
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())

    def press(self, key):
        """After a pause, so that it is not taken for a held key."""
        time.sleep(_FRESH_PRESS)
        self.send(key)

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        self._set_size(columns, rows)

    def drag(self, sizes, seconds_each=0.015):
        """As a hand does with the window's corner."""
        for size in sizes:
            self.resize(*size)
            deadline = time.monotonic() + seconds_each
            while time.monotonic() < deadline:
                self.read(0.005)

    def stop_output(self):
        """As a stalled link does: whoever writes to the terminal waits."""
        slave = os.open(self._name, os.O_RDWR | os.O_NOCTTY)
        termios.tcflow(slave, termios.TCOOFF)
        os.close(slave)

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def wait(self):
        self.until(lambda: self.process.poll() is not None)
        while data := self.read(0):
            self._stream.feed(data)
        return self.process.returncode

    def _set_size(self, columns, rows):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


class Multiplexer(Terminal):
    """A shell command inside a server of our own, which has no alternate screen."""

    program: str

    def __init__(self, command):
        self._scratch = tempfile.TemporaryDirectory()  # A socket's path must be short.
        self._folder = Path(self._scratch.name)
        self._environment = {"SCREENDIR": str(self._folder)}
        super().__init__(
            *self._start(command), program=self.program, size=(80, 25), **self._environment
        )

    def __exit__(self, *_):
        self._quit()
        super().__exit__()
        self._scratch.cleanup()

    def _ask(self, *words):
        environment = os.environ | self._environment
        return subprocess.run([self.program, *words], env=environment, capture_output=True).stdout


class Tmux(Multiplexer):
    program = "tmux"

    def scrollback(self):
        """With what is on the screen."""
        return self._ask(*self._socket, "capture-pane", "-p", "-S", "-").decode()

    @property
    def _socket(self):
        return "-S", self._folder / "socket"

    def _start(self, command):
        no_alternate = ("set", "-gw", "alternate-screen", "off")
        return *self._socket, "-f", os.devnull, *no_alternate, ";", "new-session", command

    def _quit(self):
        self._ask(*self._socket, "kill-server")


class GnuScreen(Multiplexer):
    program = "screen"

    def scrollback(self):
        """With what is on the screen."""
        copy = self._folder / "copy"
        self._ask("-S", "test", "-X", "hardcopy", "-h", copy)
        self._ask("-S", "test", "-Q", "@number")  # Its answer comes once the copy is written.
        text = copy.read_text("latin-1")
        copy.unlink()
        return text

    def _start(self, command):
        return "-c", os.devnull, "-S", "test", "sh", "-c", command

    def _quit(self):
        self._ask("-S", "test", "-X", "quit")

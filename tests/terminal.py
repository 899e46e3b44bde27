"""The real program in a real pseudo-terminal, read back through a terminal emulator."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

PROGRAM = "import sys; from app.cli import main; sys.exit(main())"
_PATIENCE = 40
_FRESH_PRESS = 0.3


class Terminal:
    def __init__(self, *words, code=PROGRAM, program=None, size=(80, 24), **environment):
        """It runs `code` in this Python, or else an installed `program`."""
        self.output = bytearray()
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._master, slave = pty.openpty()
        self._set_size(*size)
        usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "LANGUAGE": ""}
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [*([program] if program else [sys.executable, "-c", code]), *map(str, words)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=inherited | usual | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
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

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def wait(self):
        self.until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode

    def _set_size(self, columns, rows):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

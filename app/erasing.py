"""Taking a hand off a terminal, so that no scrollback keeps it."""

import os
import re
import subprocess
import sys
from contextlib import suppress

# The first row, and then the rest. Told to erase it all at once, GNU screen and tmux would
# first copy it into their scrollback.
ERASE_SCREEN = "\x1b[0m\x1b[H\x1b[2K\x1b[2;1H\x1b[J\x1b[H"
_ERASE_SCROLLBACK = "\x1b[3J"
_DUMB_ROWS = 100  # A dumb terminal cannot clear, so the hand is at least pushed out of sight.


def erase_everything() -> None:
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

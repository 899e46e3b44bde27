"""What the commands print, in the user's language and in characters that the terminal has."""

import codecs
import locale
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

from rules.core.phrase import Phrase
from screens.glyphs import can_draw, in_ascii
from seeds.voice import Voice

if TYPE_CHECKING:
    from rich.console import RenderableType

MISTAKE, INTERRUPTED = 2, 130
_WIDEST = 100


def follow_the_locale() -> None:
    """Python 3.15 takes keys, arguments and file names for UTF-8, even in a Latin-1 locale.
    That can only be turned off as it starts, so it is started again."""
    if os.name != "posix" or not sys.flags.utf8_mode or "utf8" in sys._xoptions:
        return
    with suppress(LookupError):  # An encoding that Python lacks.
        if codecs.lookup(locale.getencoding()).name not in ("utf-8", "ascii"):
            os.execv(sys.executable, [sys.executable, "-Xutf8=0", *sys.orig_argv[1:]])


class Output:
    def __init__(self, language: str | None, *, plain: bool) -> None:
        """With no language, it is English until somebody says."""
        self.language_is_known = language is not None
        self.voice = Voice(language or "en")
        # Python writes UTF-8 even under LC_ALL=C, so the locale is asked too.
        self.plain = plain or (os.name == "posix" and not can_draw(locale.getencoding()))

    @property
    def language(self) -> str:
        return self.voice.language

    def speak(self, language: str | None) -> None:
        if language:
            self.voice, self.language_is_known = Voice(language), True

    def line(self, text: str) -> None:
        print(self._drawable(text, sys.stdout))

    def complain(self, *reasons: Phrase) -> None:
        with suppress(OSError):  # There is nowhere left to say it.
            for reason in reasons if sys.stderr else ():
                print(self._drawable(self.voice.say(reason).strip(), sys.stderr), file=sys.stderr)

    def show(self, renderable: "RenderableType") -> None:
        from rich.console import Console

        console = Console(markup=False, highlight=False, emoji=False)
        with console.capture() as capture:
            console.print(renderable, width=min(console.width, _WIDEST))
        self.line("\n".join(line.rstrip() for line in capture.get().splitlines()))

    def document(self, text: str) -> None:
        """For a file to be: always UTF-8, whatever the terminal's encoding."""
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())

    def _drawable(self, text: str, stream: TextIO) -> str:
        encoding = stream.encoding or "ascii"
        return in_ascii(text, encoding) if self.plain or not can_draw(encoding) else text

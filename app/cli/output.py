"""What the commands print, in the user's language and in characters that the terminal has."""

import sys
from typing import TextIO

from rich.console import Console, RenderableType

from rules.core.phrase import Phrase
from screens.glyphs import can_draw, in_ascii
from seeds.voice import Voice

_WIDEST = 100


class Output:
    def __init__(self, language: str, *, plain: bool) -> None:
        self.language, self.voice, self.plain = language, Voice(language), plain

    def line(self, text: str) -> None:
        print(self._drawable(text, sys.stdout))

    def complain(self, reason: Phrase) -> None:
        print(self._drawable(self.voice.say(reason).strip(), sys.stderr), file=sys.stderr)

    def show(self, renderable: RenderableType) -> None:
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

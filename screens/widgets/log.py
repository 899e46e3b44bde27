"""The match so far, in plain sentences."""

from collections.abc import Sequence

from textual.events import MouseScrollDown, MouseScrollUp

from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.text import wrap

_WHEEL_STEP = 2


class Log(Drawing[Sequence[str]]):
    """Keeps to the newest sentence unless scrolled back. Only what shows is ever wrapped."""

    _back = 0
    _indent = 0

    def show(self, subject: Sequence[str] | None) -> None:
        if subject != self.subject:
            self._back = 0
        super().show(subject)

    def scroll_back(self, sentences: int) -> None:
        self._back = max(0, min(self._back + sentences, self._furthest_back()))
        self.repaint()

    def paint(self, canvas: Canvas, subject: Sequence[str]) -> None:
        last = len(subject) - 1 - self._back
        rows: list[tuple[str, str, str]] = []
        for index in range(last, -1, -1):
            if len(rows) >= canvas.height:
                break
            ink = "bold" if index == len(subject) - 1 else ""
            lines = wrap(subject[index], canvas.width - 2)
            rows[:0] = [(" " if row else "·", line, ink) for row, line in enumerate(lines)]
        for y, (bullet, line, ink) in enumerate(rows[-canvas.height :]):
            canvas.put(0, y, bullet, "gold")
            canvas.put(2, y, line, ink)
        if self._back:
            canvas.right(canvas.height - 1, f" ▾{self._back} ", "gold reverse")

    def on_mouse_scroll_up(self, _: MouseScrollUp) -> None:
        self.scroll_back(_WHEEL_STEP)

    def on_mouse_scroll_down(self, _: MouseScrollDown) -> None:
        self.scroll_back(-_WHEEL_STEP)

    def _furthest_back(self) -> int:
        """Far enough for the first sentence to reach the top row."""
        sentences, rows = self.subject or (), 0
        for count, sentence in enumerate(sentences):
            rows += len(wrap(sentence, self.size.width - self._indent - 2))
            if rows > self.size.height:
                return len(sentences) - max(count, 1)
        return 0


class SideLog(Log):
    """A line sets it apart from the table on its left."""

    _indent = 2

    def paint(self, canvas: Canvas, subject: Sequence[str]) -> None:
        canvas.area(0, 0, 1, canvas.height).fill("shade", "│")
        inside = canvas.area(self._indent, 0, canvas.width - self._indent, canvas.height)
        super().paint(inside, subject)

"""The curtain that comes before every secret. The public table stays in sight above it."""

from dataclasses import dataclass

from screens.widgets.bars import Press
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing

CURTAIN_ROWS = 4
_FOLDS = "█▓▒░▒▓"
_OPENING = 72  # Fits the longest plea, with the longest name.


@dataclass(frozen=True)
class Handover:
    plea: str
    press: str
    digit: int
    ink: str


class Curtain(Drawing[Handover]):
    def paint(self, canvas: Canvas, subject: Handover) -> None:
        side = (canvas.width - _OPENING) // 2
        folds = (_FOLDS * side)[:side]
        for y in range(canvas.height):
            canvas.put(0, y, folds, subject.ink)
            canvas.right(y, folds[::-1], subject.ink)
        opening = canvas.area(side, 0, canvas.width - 2 * side, canvas.height)
        opening.put(0, 0, "▀" * opening.width, subject.ink)
        opening.centre(1, subject.plea, "bold")
        opening.centre(2, f" {subject.press} ", f"bold {subject.ink} reverse")
        opening.area(opening.width // 4, 2, opening.width // 2, 1).mark(Press(str(subject.digit)))

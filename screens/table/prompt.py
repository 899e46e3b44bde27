"""The lines under the table: the latest news, the question, its buttons and their consequences."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len

from screens.widgets.bars import Press
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.text import fit, wrap

_MARGIN = 1
_BUTTON_ROWS = 2
_DETAIL_ROWS = 3


class Line(NamedTuple):
    text: str
    ink: str = ""


@dataclass(frozen=True)
class Pick:
    """The spot of the question's choice with this index."""

    index: int


@dataclass(frozen=True)
class Button:
    label: str
    spot: Pick | Press
    focused: bool = False
    inactive: bool = False
    key: str = ""

    @property
    def text(self) -> str:
        label = f"{self.key} {self.label}" if self.key else self.label
        return f"▸{label}◂" if self.focused else f"({label})" if self.inactive else f" {label} "


@dataclass(frozen=True)
class Cue:
    lines: tuple[Line, ...]
    news: tuple[str, ...] = ()
    news_rows: int = 0
    box: tuple[Line, ...] = ()
    buttons: tuple[Button, ...] = ()
    detail: tuple[Line, ...] = ()
    # All that the detail could say in this question, so that the table does not jump.
    details: tuple[str, ...] = ()
    ink: str = "gold"

    def height(self, width: int) -> int:
        width -= 2 * _MARGIN
        return (
            self.news_rows
            + len(_wrapped(self.lines, width))
            + bool(self.box)
            + min(_BUTTON_ROWS, len(_button_rows(self.buttons, width)))
            + self._detail_rows(width)
        )

    def _detail_rows(self, width: int) -> int:
        usual = max((len(wrap(detail, width)) for detail in self.details), default=0)
        return max(min(_DETAIL_ROWS, usual), len(_wrapped(self.detail, width)))


class Prompt(Drawing[Cue]):
    def paint(self, canvas: Canvas, subject: Cue) -> None:
        canvas = canvas.area(_MARGIN, 0, canvas.width - 2 * _MARGIN, canvas.height)
        _draw_news(canvas.area(0, 0, canvas.width, subject.news_rows), subject.news)
        y = _draw_lines(canvas, subject.news_rows, subject.lines)
        if subject.box:
            x = 0
            for text, ink in subject.box:
                x = canvas.put(x, y, text, ink)
            y += 1
        _draw_lines(canvas, _draw_buttons(canvas, y, subject), subject.detail)


def _wrapped(lines: tuple[Line, ...], width: int) -> list[Line]:
    return [Line(part, ink) for text, ink in lines for part in wrap(text, width)]


def _draw_lines(canvas: Canvas, y: int, lines: tuple[Line, ...]) -> int:
    for text, ink in lines:
        y = canvas.paragraph(y, text, ink)
    return y


def _draw_news(canvas: Canvas, news: tuple[str, ...]) -> None:
    """The latest sentences that fit whole, and a count of the rest."""
    shown: list[tuple[str, ...]] = []
    for sentence in reversed(news):
        lines = wrap(sentence, canvas.width - 2)
        if sum(map(len, shown)) + len(lines) > canvas.height:
            if not shown:
                shown = [
                    (
                        *lines[: canvas.height - 1],
                        fit(" ".join(lines[canvas.height - 1 :]), canvas.width - 2),
                    )
                ]
            break
        shown.insert(0, lines)
    y = canvas.height - sum(map(len, shown))
    for index, lines in enumerate(shown):
        canvas.put(0, y, "…" if index == 0 and len(shown) < len(news) else "·", "gold")
        y = canvas.area(2, 0, canvas.width - 2, canvas.height).paragraph(
            y, "\n".join(lines), "grey"
        )


def _button_rows(buttons: tuple[Button, ...], width: int) -> list[list[Button]]:
    rows: list[list[Button]] = []
    room = 0
    for button in buttons:
        if cell_len(button.text) > room:
            rows.append([])
            room = width - 1  # The last column is for the arrows that show more rows.
        rows[-1].append(button)
        room -= cell_len(button.text) + 1
    return rows


def _draw_buttons(canvas: Canvas, top: int, cue: Cue) -> int:
    rows = _button_rows(cue.buttons, canvas.width)
    focus = next((i for i, row in enumerate(rows) if any(button.focused for button in row)), 0)
    first = max(0, focus - _BUTTON_ROWS + 1)
    shown = rows[first : first + _BUTTON_ROWS]
    for y, row in enumerate(shown, top):
        x = 0
        for button in row:
            ink = "faint" if button.inactive else cue.ink if button.focused else "ink on shade"
            end = canvas.put(x, y, button.text, f"bold {ink} reverse" if button.focused else ink)
            if button.key and not (button.focused or button.inactive):
                canvas.put(x + 1, y, button.key, f"bold {cue.ink} on shade")
            canvas.area(x, y, end - x, 1).mark(button.spot)
            x = end + 1
    if first:
        canvas.right(top, "▴", cue.ink)
    if first + _BUTTON_ROWS < len(rows):
        canvas.right(top + _BUTTON_ROWS - 1, "▾", cue.ink)
    return top + len(shown)

"""A round's result: two triads face to face, two dice, and every term of both sums."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len

from screens.widgets.canvas import DASHED, DOUBLE, ROUND, Canvas
from screens.widgets.card import Face, draw_card, draw_card_back
from screens.widgets.die import DIE_HEIGHT, DIE_WIDTH, draw_die, tumbling
from screens.widgets.drawing import Drawing
from screens.widgets.text import fit, wrap

_PAIR_FRAMES, _ROLL_FRAMES, _TERM_FRAMES = 4, 6, 2
_PLACES = 3
_TOTAL_WIDTH, _TOTAL_HEIGHT = 7, 3
# The die, the terms and the total: with one term to a line, and with two.
_SUM_WIDTH, _WIDE_SUM_WIDTH = 38, 49
_WIDEST_CARD, _TALLEST_HALF = 18, 11


class Turned(NamedTuple):
    face: Face
    worked: bool


@dataclass(frozen=True)
class Half:
    """One fighter's half of the round."""

    name: str
    fuel: str
    cards: tuple[Turned, ...]
    die: int | None  # None if the round ended with no roll.
    terms: tuple[tuple[str, int], ...]  # Each as it is written, and its amount.
    remark: str
    won: bool


@dataclass(frozen=True)
class Sheet:
    """The pairs turn over one by one, then the dice roll, then the terms add up."""

    halves: tuple[Half, Half]
    die_label: str
    total_label: str

    @property
    def turned_at(self) -> int:
        return _PAIR_FRAMES * max(len(half.cards) for half in self.halves)

    @property
    def rolled_at(self) -> int:
        return self.turned_at + _ROLL_FRAMES * (self.halves[0].die is not None)

    @property
    def frames(self) -> int:
        return self.rolled_at + _TERM_FRAMES * (1 + max(len(half.terms) for half in self.halves))


class RoundResult(Drawing[tuple[Sheet, int]]):
    """Shows a sheet at a frame of its animation."""

    def paint(self, canvas: Canvas, subject: tuple[Sheet, int]) -> None:
        sheet, frame = subject
        height = min(_TALLEST_HALF, canvas.height // 2)
        cramped = max(len(half.terms) for half in sheet.halves) >= height
        sum_width = _WIDE_SUM_WIDTH if cramped else _SUM_WIDTH
        triad_width = _PLACES * min(_WIDEST_CARD, (canvas.width - sum_width - 1) // _PLACES)
        gap = min(1, canvas.height - 2 * height)
        left = max(0, (canvas.width - triad_width - 1 - sum_width) // 2)
        top = (canvas.height - 2 * height - gap) // 2
        for index, half in enumerate(sheet.halves):
            y = top + index * (height + gap)
            triad = canvas.area(left, y, triad_width, height)
            # The names go on the outer edges, so that each card touches the one that it meets.
            _draw_name(triad.area(0, index * (height - 1), triad_width, 1), half)
            _draw_triad(triad.area(0, 1 - index, triad_width, height - 1), half, frame)
            sums = canvas.area(left + triad_width + 1, y, sum_width, height)
            if half.die is not None and frame > sheet.turned_at:
                _draw_sum(sums, sheet, half, frame, index)
            elif frame == sheet.frames:
                _draw_remark(sums, half)


def _draw_name(canvas: Canvas, half: Half) -> None:
    x = canvas.put(1, 0, half.name, "bold") + 2
    canvas.put(x, 0, fit(half.fuel, canvas.width - x), "gold")


def _draw_triad(canvas: Canvas, half: Half, frame: int) -> None:
    width = canvas.width // _PLACES
    for index in range(_PLACES):
        place = canvas.area(index * width, 0, width, canvas.height)
        if index >= len(half.cards):
            place.frame(DASHED, "faint")
        elif frame < _PAIR_FRAMES * (index + 1):
            draw_card_back(place)
        else:
            face, worked = half.cards[index]
            draw_card(place, face)
            ink = "bold green reverse" if worked else "faint"
            place.put(1, place.height - 1, fit(face.foot, width - 2), ink)


def _draw_sum(canvas: Canvas, sheet: Sheet, half: Half, frame: int, index: int) -> None:
    assert half.die is not None
    die = canvas.area(0, (canvas.height - DIE_HEIGHT + 1) // 2, DIE_WIDTH, DIE_HEIGHT)
    if frame < sheet.rolled_at:
        draw_die(die, tumbling(frame + 2 * index), "faint")
        return
    draw_die(die, half.die)
    added = (frame - sheet.rolled_at) // _TERM_FRAMES
    terms = canvas.area(
        DIE_WIDTH + 1, 0, canvas.width - DIE_WIDTH - _TOTAL_WIDTH - 1, canvas.height
    )
    written = [(f" {half.die} {sheet.die_label}", "")]
    written += [(text, "green" if amount > 0 else "red") for text, amount in half.terms]
    written += [(half.remark, "faint")] if half.remark else []
    _draw_terms(terms, written, 1 + added)
    won = half.won and frame == sheet.frames
    top = (canvas.height - _TOTAL_HEIGHT + 1) // 2
    box = canvas.area(canvas.width - _TOTAL_WIDTH, top, _TOTAL_WIDTH, _TOTAL_HEIGHT)
    total = half.die + sum(amount for _, amount in half.terms[:added])
    ink = "bold gold" if won else "bold"
    box.frame(DOUBLE if won else ROUND, ink).centre(0, str(total).replace("-", "−"), ink)
    box.centre(0, sheet.total_label, ink)


def _draw_terms(canvas: Canvas, terms: list[tuple[str, str]], shown: int) -> None:
    """In a column, or several to a line if the column would not fit."""
    packed = len(terms) > canvas.height
    x, y = 0, 0 if packed else (canvas.height - len(terms) + 1) // 2
    for text, ink in terms[:shown]:
        if x and (not packed or x + cell_len(text) > canvas.width):
            x, y = 0, y + 1
        x = canvas.put(x, y, fit(text, canvas.width), ink) + 1


def _draw_remark(canvas: Canvas, half: Half) -> None:
    lines = wrap(half.remark, canvas.width - 4)
    box = canvas.area(0, (canvas.height - len(lines) - 1) // 2, canvas.width, len(lines) + 2)
    ink = "bold gold" if half.won else "faint"
    inside = box.frame(DOUBLE, ink) if half.won else box.area(1, 1, box.width - 2, len(lines))
    for y, line in enumerate(lines):
        inside.centre(y, line, ink)

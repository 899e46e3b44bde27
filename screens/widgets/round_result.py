"""Two rows of cards that face each other, pair by pair, each beside its player's sum."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from screens.art.colours import GOLD
from screens.widgets.canvas import Canvas, chip
from screens.widgets.card import Card, draw_card, draw_card_back
from screens.widgets.drawing import Across, Drawing, Steady
from screens.widgets.page import Text
from screens.widgets.text import first_fitting

_PLACES = 3
Slot: TypeAlias = Card | str  # A place holds a card, or else a label.
FACE_DOWN: Slot = ""


class Half(NamedTuple):
    heading: Content  # Whose cards they are, and what they add up to.
    slots: tuple[Slot, ...]


class Meeting(NamedTuple):
    wordings: tuple[str, ...]  # What came of a pair, ever more briefly.
    lit: bool = False


class SlotView(Drawing[Slot]):
    def paint(self, canvas: Canvas, subject: Slot) -> None:
        if isinstance(subject, Card):
            draw_card(canvas, subject)
        elif subject == FACE_DOWN:
            draw_card_back(canvas)
        else:
            canvas.fill("on shade")
            canvas.centre((canvas.height - 1) // 2, subject, "faint on shade")


class MeetingView(Drawing[Meeting]):
    def paint(self, canvas: Canvas, subject: Meeting) -> None:
        ink = chip(GOLD) if subject.lit else "bold"
        canvas.fill(ink)
        canvas.centre(0, first_fitting(canvas.width, *subject.wordings), ink)


class Triad(Vertical, Steady):
    """One player's cards in order. The style sheet gives the height of its `Across`."""

    DEFAULT_CSS = """
    Triad { height: auto; }
    Triad > Text { height: auto; padding: 0 1; }
    Triad > Across { height: 2; }
    Triad.-wordy > Across { min-height: 4; }
    SlotView { width: 1fr; height: 100%; padding-left: 1; }
    """

    def __init__(self, *, heading_below: bool = False) -> None:
        super().__init__()
        self._heading, self._slots = Text(), [SlotView() for _ in range(_PLACES)]
        self._heading_below = heading_below

    def compose(self) -> ComposeResult:
        parts = self._heading, Across(*self._slots)
        yield from reversed(parts) if self._heading_below else parts

    def show(self, half: Half | None) -> None:
        self.display = half is not None
        cards = (slot for slot in half.slots if isinstance(slot, Card)) if half else ()
        self.set_class(any(card.face.lines[2:] for card in cards), "-wordy")
        self._heading.show(half.heading if half else "")
        for view, slot in zip_longest(self._slots, half.slots if half else ()):
            view.show(slot)


class RoundResult(Vertical, Steady):
    DEFAULT_CSS = """
    RoundResult { height: auto; }
    RoundResult > Across { height: 1; }
    MeetingView { width: 1fr; padding-left: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._triads = Triad(), Triad(heading_below=True)
        self._meetings = [MeetingView() for _ in range(_PLACES)]

    def compose(self) -> ComposeResult:
        yield from (self._triads[0], Across(*self._meetings), self._triads[1])

    def show(self, halves: Sequence[Half], meetings: Sequence[Meeting]) -> None:
        """The upper half and the lower, or none to put it away."""
        self.display = bool(halves)
        for triad, half in zip_longest(self._triads, halves):
            triad.show(half)
        for view, meeting in zip_longest(self._meetings, meetings):
            view.show(meeting)

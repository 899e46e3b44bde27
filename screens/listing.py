"""The base of the screens that are one list, with a note on the row in focus."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.events import Key

from screens.page import Page
from screens.widgets.bars import Heading, KeyHint
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.menu import Menu, Row

_NOTE_ROWS = 4


class Note(Drawing[tuple[str, str]]):
    """A text and its ink."""

    def paint(self, canvas: Canvas, subject: tuple[str, str]) -> None:
        canvas.area(1, 0, canvas.width - 2, canvas.height).paragraph(0, *subject)


class Listing(Page):
    label_width: ClassVar[int] = 24

    def __init__(self) -> None:
        super().__init__()
        self.menu, self.note = Menu(self.label_width), Note()
        self.complaint = ""  # Takes the note's place until the focus moves.
        self._complained_at: int | None = None
        self._just_shown = True

    def heading(self) -> Heading:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def row(self, key: str, pick: Callable[[], object]) -> Row:
        """The row whose texts are `key` and `key-note`, named by the key's tail."""
        name = key.partition("-")[2]
        return Row(self.voice(key), pick, note=self.voice(f"{key}-note"), name=name)

    def keys(self) -> tuple[KeyHint, ...]:
        row = self.menu.row
        return (
            self.key_hint("↑↓ Enter", "choose"),
            *([self.key_hint("←→", "change")] if row and row.turn else []),
            self.key_hint("Esc", "back", "escape"),
        )

    def compose_body(self) -> ComposeResult:
        yield from (self.menu, self.note)

    def redraw(self, focus: str = "") -> None:
        self.menu.styles.max_height = max(1, self.app.size.height - self.bar_rows - _NOTE_ROWS)
        self.menu.show(self.rows(), focus)
        self.follow_focus()

    def confirms(self, key: Key) -> bool:
        return key.key == "enter"

    def is_careful(self) -> bool:
        return self._just_shown

    def press(self, key: Key) -> bool:
        self._just_shown = False
        if key.key == "enter":
            self.menu.action_select()
        return key.key == "enter"

    def on_screen_resume(self) -> None:
        self._just_shown = True

    def complain(self, text: str) -> None:
        self.complaint, self._complained_at = text, self.menu.highlighted
        self.follow_focus()

    def follow_focus(self) -> None:
        if self.menu.highlighted != self._complained_at:
            self.complaint = ""
        note = self.menu.row.note if self.menu.row else ""
        self.note.show((self.complaint, "bold red") if self.complaint else (note, "grey"))
        self.show_bars(self.heading(), self.keys())

    def on_option_list_option_highlighted(self) -> None:
        self.follow_focus()

"""The one way to ask "are you sure?"."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.events import Key

from screens.widgets.menu import Menu
from screens.widgets.page import Heading, Page, Text
from screens.widgets.rows import Row


class Confirm(Page):
    """It opens on No, so that no slip of Enter says yes. `deed` runs once it has closed.

    It is a page, because Textual's modal screen would let a hand show through.
    """

    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "choose", key_display="↑↓ Enter", priority=True),
        Binding("up,down,left,right", "other", show=False, priority=True),
    ]

    def __init__(self, question: str, yes: str, deed: Callable[[], object]) -> None:
        super().__init__()
        self._question, self._yes, self._deed = question, yes, deed
        self._text, self._answers = Text(), Menu()

    def compose_body(self) -> ComposeResult:
        yield Vertical(self._text, self._answers, id="dialog")

    def redraw(self) -> None:
        self.banner.show(Heading(self.voice("confirm-title")))
        self._text.show(self._question)
        no = Row(self.voice("confirm-no"), self.action_back, name="no")
        self._answers.show([no, Row(self._yes, self._agree, name="yes")])

    def confirms(self, key: Key) -> bool:
        return key.key == "enter"

    def is_careful(self) -> bool:
        return self._answers.highlighted == 0

    def action_choose(self) -> None:
        self._answers.action_select()

    def action_other(self) -> None:
        self._answers.action_cursor_down()

    def _agree(self) -> None:
        self.action_back()
        self._deed()

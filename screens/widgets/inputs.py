"""Textual's text box, kept to one line that cannot steer the terminal."""

from textual.events import Paste
from textual.widgets import Input

from rules.core.text import one_line


class TextInput(Input):
    """While it is empty or wholly selected, left and right belong to the screen around it."""

    def __init__(self, longest: int) -> None:
        super().__init__(max_length=longest, compact=True, select_on_focus=False)
        self.cursor_blink = False  # An idle table draws nothing.

    def enter_text(self, text: str) -> None:
        start, end = sorted(self.selection)
        room = (self.max_length or 0) - len(self.value) + end - start
        self.replace(text[:room], start, end)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("cursor_left", "cursor_right") and not any(parameters):
            return self.selected_text != self.value
        return action not in ("submit", "delete_left_all")  # Enter and Ctrl+U are the screen's.

    def paste(self, paste: Paste) -> None:
        self.enter_text(one_line(paste.text))

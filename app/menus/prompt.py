"""A screen that asks for one line, such as a name or a file."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import Vertical

from app.menus.page import MenuPage
from screens.play.rows import Row
from screens.widgets.banner import Heading
from screens.widgets.inputs import TextInput

_LONGEST_TYPED = 300


class PromptScreen(MenuPage):
    """Its texts are `key` and `key-ask`. It stays, with the reason, if `take` refuses the line.
    Once it has closed, `then` gets what `take` returned."""

    AUTO_FOCUS = "TextInput"

    def __init__(
        self,
        key: str,
        take: Callable[[str], object],
        typed: str = "",
        then: Callable[[Any], object] = lambda taken: None,
    ) -> None:
        super().__init__()
        self._then = then
        self._key, self._take, self._box = key, take, TextInput(_LONGEST_TYPED)
        self._box.enter_text(typed)

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.note, self._box, self.menu, id="list")

    def heading(self) -> Heading:
        return Heading(self.voice(self._key))

    def rows(self) -> Sequence[Row]:
        accept = self.voice("workshop-accept")
        return [Row(accept, self._accept, note=self.voice(f"{self._key}-ask"), name="accept")]

    def show_picture(self) -> None:
        pass

    def _accept(self) -> None:
        taken = self._take(self._box.value)
        self.action_back()
        self._then(taken)

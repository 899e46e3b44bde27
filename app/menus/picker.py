"""Choosing a rule file or a card list: from a tree of folders, or typed, or dragged in."""

from collections.abc import Callable, Iterable, Sequence
from os.path import abspath, expanduser, isdir
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import DirectoryTree, Static

from rules.core.errors import Refusal
from rules.core.text import one_line
from screens.widgets.inputs import TextInput
from screens.widgets.page import Heading, Page
from seeds.reading.rulesets import ENDINGS

_LONGEST_TYPED = 1000


class _Files(DirectoryTree, can_focus=False):
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "▸ ", "▾ ", "  "

    def filter_paths(self, paths: Iterable[Path]) -> Sequence[Path]:
        shown = (path for path in paths if path.name[0] not in ".~")
        return [it for it in shown if it.suffix.lower() in ENDINGS or isdir(it)]  # noqa: PTH112

    def process_label(self, label: str | Text) -> Text:
        return Text(one_line(str(label)))


class PickerScreen(Page):
    """It stays, with the reason, if `take` refuses the file. Once it has closed, `then` runs."""

    AUTO_FOCUS = "TextInput"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "choose", key_display="↑↓ Enter", priority=True),
        Binding("up", "tree('cursor_up')", show=False, priority=True),
        Binding("down", "tree('cursor_down')", show=False, priority=True),
        Binding("pageup", "tree('page_up')", show=False, priority=True),
        Binding("pagedown", "tree('page_down')", show=False, priority=True),
        Binding("left", "climb", "folder-above", key_display="←"),
    ]

    def __init__(
        self, folder: Path, take: Callable[[Path], object], then: Callable[[], object]
    ) -> None:
        super().__init__()
        self._take, self._then, self._complaint = take, then, ""
        self._box, self._files = TextInput(_LONGEST_TYPED), _Files(folder)
        self._note = Static(markup=False, id="note")

    def compose_body(self) -> ComposeResult:
        yield from (self._files, self._note, self._box)

    def redraw(self) -> None:
        self.banner.show(Heading(self.voice("menu-workshop"), self.voice("workshop-open")))
        ask = self.voice("workshop-open-ask", folder=str(self._files.path))
        complaint = Content.styled(self._complaint, "bold $red")
        self._note.update(complaint or Content(ask))

    async def action_tree(self, action: str) -> None:
        await self._files.run_action(action)

    def action_climb(self) -> None:
        self._files.path = Path(self._files.path).parent
        self.redraw()

    def action_choose(self) -> None:
        if typed := self._box.value.strip():
            self._open(_typed_path(typed, Path(self._files.path)))
        elif (node := self._files.cursor_node) and node.allow_expand:
            node.toggle()
        elif node and node.data:
            self._open(node.data.path)

    def on_directory_tree_file_selected(self, selected: DirectoryTree.FileSelected) -> None:
        self._open(selected.path)

    def _open(self, path: Path) -> None:
        if isdir(path):  # noqa: PTH112 (Path's can raise)
            self._files.path, self._box.value = path, ""
            self.redraw()
        elif self.is_active:
            try:
                self._take(path)
            except Refusal as refusal:
                self._complaint = self.voice.say(refusal.reason)
                self.redraw()
            else:
                self.action_back()
                self._then()


def _typed_path(typed: str, folder: Path) -> Path:
    """A terminal puts quotes around a file that is dragged in, or backslashes before its spaces."""
    name = expanduser(typed.strip("\"'").replace("\\ ", " "))  # noqa: PTH111 (Path's can raise)
    return Path(abspath(folder / name))  # noqa: PTH100 (A link keeps its name)

"""The whole log of the match in play."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from app.menus.pause import Pause
from app.menus.sheet import Front
from screens.play.flow import Flow
from screens.play.log import Entry
from screens.widgets.banner import Heading
from screens.widgets.log import Log
from screens.widgets.page import Page


class LogScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help", "rules"),
        Binding("l,f3,enter", "back", show=False),
    ]
    app: Front  # type: ignore[assignment]

    def __init__(self, flow: Flow) -> None:
        super().__init__()
        self._flow, self._log = flow, Log()

    def compose_body(self) -> ComposeResult:
        yield self._log

    def redraw(self) -> None:
        self.banner.show(Heading(self.voice("pause-log"), self.voice("pause-log-caption")))
        entries = self._flow.log or (Entry(self.voice("pause-log-empty")),)
        self._log.show(entries, self._flow.voice.names)

    def action_help(self) -> None:
        Pause(self.app, self._flow).show_rules()

"""The screens that a match steps aside for: the pause menu, the seats and the log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from screens.help import HelpScreen
from screens.listing import Listing
from screens.page import Page
from screens.preferences import PreferencesScreen
from screens.seating import SEAT_KINDS
from screens.table.flow import Flow
from screens.widgets.bars import Heading
from screens.widgets.log import Log
from screens.widgets.menu import Row, turned

_PAGE = 10


def rulebook_for(flow: Flow) -> HelpScreen:
    view = flow.scene.view if flow.scene else flow.handle.view()
    return HelpScreen(view.rules, flow.host.chapter(view))


class PauseScreen(Listing):
    def __init__(self, flow: Flow) -> None:
        super().__init__()
        self._flow, self._confirming = flow, False

    def heading(self) -> Heading:
        return Heading(self.voice("pause-title"), self.voice("pause-caption"))

    def rows(self) -> Sequence[Row]:
        flow, view = self._flow, self._flow.handle.view()
        deeds: dict[str, Callable[[], object] | None] = {
            "resume": self.action_back,
            "undo": partial(self._return_to, flow.undo),
            "hint": partial(self._return_to, flow.hint),
            "log": lambda: self.go_to(LogScreen(flow)),
            "rules": self.action_help,
            "seats": lambda: self.go_to(SeatsScreen(flow)),
            "settings": lambda: self.go_to(PreferencesScreen()),
            "last-lap": self._ask_again if view.lap < view.last_lap and not view.outcome else None,
            "skip": partial(self._return_to, flow.start_skipping) if flow.only_bots_left else None,
            "menu": self.shell.show_menu,
            "quit": self.app.exit,
        }
        if self._confirming:
            deeds = {
                "play-on": self.action_back,
                "end": partial(self._return_to, flow.call_last_lap),
            }
        return [self.row(f"pause-{name}", deed) for name, deed in deeds.items() if deed]

    def action_help(self) -> None:
        self.go_to(rulebook_for(self._flow))

    def _ask_again(self) -> None:
        self._confirming = True
        self.redraw(focus="play-on")

    def _return_to(self, deed: Callable[[], None]) -> None:
        deed()
        self.action_back()


class SeatsScreen(Listing):
    """Changes take effect on leaving, so that passing through "person" opens no hand."""

    def __init__(self, flow: Flow) -> None:
        super().__init__()
        self._flow = flow
        self._bots = [player.bot for player in flow.handle.players]

    def heading(self) -> Heading:
        return Heading(self.voice("pause-seats"))

    def rows(self) -> Sequence[Row]:
        return [
            Row(
                f"{seat + 1} {player.name}",
                value=self.voice(f"word-level-{self._bots[seat] or 'person'}"),
                turn=partial(self._turn, seat),
                note=self.voice("pause-seats-note"),
            )
            for seat, player in enumerate(self._flow.handle.players)
        ]

    def action_back(self) -> None:
        if self.is_active:
            self._flow.reseat(self._bots)
        super().action_back()

    def _turn(self, seat: int, step: int) -> None:
        bot = self._bots[seat]
        self._bots[seat] = turned(SEAT_KINDS, bot if bot in SEAT_KINDS else None, step)
        self.redraw()


class LogScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll_log(1)"),
        Binding("down", "scroll_log(-1)"),
        Binding("left,pageup", f"scroll_log({_PAGE})"),
        Binding("right,pagedown", f"scroll_log({-_PAGE})"),
        Binding("l,f3,enter", "back"),
    ]

    def __init__(self, flow: Flow) -> None:
        super().__init__()
        self._flow, self._log = flow, Log()

    def compose_body(self) -> ComposeResult:
        yield self._log

    def redraw(self) -> None:
        self._log.show(self._flow.log or (self.voice("pause-log-empty"),))
        keys = (
            self.key_hint("↑↓", "scroll"),
            self.key_hint("←→", "page"),
            self.key_hint("Esc", "back", "escape"),
        )
        self.show_bars(Heading(self.voice("pause-log")), keys)

    def action_scroll_log(self, sentences: int) -> None:
        self._log.scroll_back(sentences)

    def action_help(self) -> None:
        self.go_to(rulebook_for(self._flow))

"""The screens that a match steps aside for: the pause menu, the seats and the log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from app.menus.page import MenuPage
from app.menus.rulebook import RulebookScreen
from app.menus.settings import SettingsScreen
from app.players import SEAT_KINDS
from rules.core.actions import CallLastLap, Concede, TableAction
from rules.core.phrase import Who
from screens.play.flow import Flow
from screens.play.log import Entry
from screens.play.question import Toggle
from screens.play.rows import Row, turned
from screens.widgets.banner import Heading
from screens.widgets.log import Log
from screens.widgets.page import Page


def rulebook_for(flow: Flow) -> RulebookScreen:
    view = flow.scene.view if flow.scene else flow.handle.view()
    return RulebookScreen(view.rules, flow.presenter.chapter(view))


class PauseScreen(MenuPage):
    label_width = 42

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.handle.view().rules.game)
        self._flow = flow
        self._asking: Callable[[], list[Row]] | None = None  # It takes the list's place.

    def heading(self) -> Heading:
        return Heading(self.voice("pause-title"), self.voice("pause-caption"))

    def rows(self) -> Sequence[Row]:
        if self._asking:
            return [self.row("pause-play-on", self.action_back), *self._asking()]
        flow, view = self._flow, self._flow.handle.view()
        playing = view.outcome is None
        deeds: dict[str, Callable[[], object] | bool] = {
            "resume": self.action_back,
            "undo": partial(self._return_to, flow.undo),
            "hint": partial(self._return_to, flow.ask_for_hint),
            "log": lambda: self.go_to(LogScreen(flow)),
            "rules": self.action_help,
            "seats": playing and (lambda: self.go_to(SeatsScreen(flow))),
            "settings": lambda: self.go_to(SettingsScreen(self.game)),
            "last-lap": playing and view.lap < view.last_lap and partial(self._ask, self._last_lap),
            "concede": playing and bool(self._conceders()) and partial(self._ask, self._conceders),
            "skip": flow.only_bots_left and partial(self._return_to, self._skip),
            "menu": self.app.show_menu,
            "quit": self.app.exit,
        }
        return [self.row(f"pause-{name}", deed) for name, deed in deeds.items() if callable(deed)]

    def action_help(self) -> None:
        self.go_to(rulebook_for(self._flow))

    def _last_lap(self) -> list[Row]:
        return [self.row("pause-end", partial(self._decide, CallLastLap()))]

    def _conceders(self) -> list[Row]:
        handle, voice = self._flow.handle, self._flow.voice
        return [
            Row(
                voice("pause-concedes", player=Who(seat)),
                partial(self._decide, Concede(seat=seat)),
                note=self.voice("pause-concede-note"),
                name=f"concede-{seat}",
            )
            for seat in filter(handle.is_in, handle.humans)
        ]

    def _ask(self, rows: Callable[[], list[Row]]) -> None:
        self._asking = rows
        self.redraw(focus="play-on")

    def _skip(self) -> None:
        self._flow.skipping = True

    def _decide(self, action: TableAction) -> None:
        self._return_to(partial(self._flow.decide_for_table, action))

    def _return_to(self, deed: Callable[[], None]) -> None:
        deed()
        self.action_back()


class SeatsScreen(MenuPage):
    """Who plays each seat, and each person's standing wishes. Seats change on leaving."""

    label_width = 42

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.handle.view().rules.game)
        self._flow = flow
        self._bots = [player.bot for player in flow.handle.players]

    def heading(self) -> Heading:
        return Heading(self.voice("pause-seats"))

    def rows(self) -> Sequence[Row]:
        seats = (
            Row(
                f"{seat + 1} {player.name}",
                value=self.voice(f"word-level-{self._bots[seat] or 'person'}"),
                turn=partial(self._turn, seat),
                note=self.voice("pause-seats-note"),
            )
            for seat, player in enumerate(self._flow.handle.players)
        )
        wishes = (
            Row(
                toggle.label,
                value=self.voice("option-switch", on=toggle.on),
                turn=partial(self._flip, toggle),
                note=toggle.note,
                ruled=not index,
            )
            for index, toggle in enumerate(self._flow.presenter.toggles())
        )
        return [*seats, *wishes]

    def action_back(self) -> None:
        if self.is_active:
            self._flow.reseat(self._bots)
            self.app.hide_secrets()  # The table beneath may hold the hand of a lone person.
        super().action_back()

    def _turn(self, seat: int, step: int) -> None:
        bot = self._bots[seat]
        self._bots[seat] = turned(SEAT_KINDS, bot if bot in SEAT_KINDS else None, step)
        self.redraw()

    def _flip(self, toggle: Toggle, _: int) -> None:
        toggle.flip()
        self._flow.resume()
        self.redraw()


class LogScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help", "rules"),
        Binding("l,f3,enter", "back", show=False),
    ]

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
        self.go_to(rulebook_for(self._flow))

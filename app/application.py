"""The Textual app: it joins the menus and the table to the store."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.events import Event
from textual.filter import LineFilter
from textual.message import Message
from textual.screen import Screen

import screens
from app.leaving import crash_report
from app.menus.main_page import MainMenu
from app.menus.page import MenuPage, PromptScreen, SheetPage
from app.menus.sheet import Sheet
from app.store.save_index import fresh_seed
from app.store.settings import Settings, are_stored
from app.store.store import Store
from rules.core.phrase import Phrase
from screens.widgets.drawing import AsciiFilter
from screens.widgets.few_colours import filters_for
from screens.widgets.ordered_keys import OrderedKeys
from screens.widgets.page import Page
from screens.widgets.themes import THEMES
from seeds.voice import Voice

# Whatever needs pydantic is imported on first use, so that the menu does not wait for it.
if TYPE_CHECKING:
    from rules.core.actions import Action
    from rules.core.bots import Program
    from rules.core.match import Match
    from rules.core.recording import Recording
    from rules.core.ruleset import RuleSet
    from screens.play.flow import Flow
    from screens.table.screen import TableScreen

T = TypeVar("T")


class Sobremesa(App[None], inherit_bindings=False):
    CSS_PATH = Path(screens.__file__).with_name("style.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    # Each screen gets one class of each list, by the window's size.
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide"), (160, "-vast")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (29, "-tall"), (44, "-towering")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", "suspend", show=False, priority=True),
    ]

    def __init__(
        self,
        language: str,
        *,
        plain: bool = False,
        opening: Callable[["Sobremesa"], object] = lambda app: None,
    ) -> None:
        encoding = getattr(sys.__stderr__, "encoding", None) or "ascii"
        self._ascii = [AsciiFilter(encoding)] if plain else []
        super().__init__()
        self.store = Store(reported=lambda: self.call_later(self._refit))
        self.language = language
        self.keys = OrderedKeys(self)
        self.crash: Phrase | None = None
        self.own_bots: Mapping[str, Program] = {}  # Only the command line gives any.
        self._few_colours = filters_for(self.console.color_system)
        self._opening = opening
        self._main_menu: MainMenu
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = self._styled_for = self.settings.theme
        self.stylesheet.set_variables(self.get_css_variables())

    # What Textual asks

    def get_driver_class(self) -> type[Driver]:
        from app.terminal import TerminalDriver

        return TerminalDriver

    def get_default_screen(self) -> Screen[None]:
        self._main_menu = MainMenu(self)
        return self._main_menu

    def on_mount(self) -> None:
        for signal in (self.app_suspend_signal, self.app_resume_signal):
            signal.subscribe(self, lambda _: self.hide_secrets(), immediate=True)
        self._opening(self)

    async def on_event(self, event: Event) -> None:
        if not await self.keys.take(event):
            await super().on_event(event)

    def refresh_css(self, animate: bool = True) -> None:
        """Textual would parse the style sheet a second time on starting, which takes 15 ms."""
        if self._styled_for != self.theme:
            self._styled_for = self.theme
            super().refresh_css(animate)

    def validate_theme(self, name: str) -> str:
        """Turned to grey, the terminal's own ink and paper would both be black."""
        return "dark" if self.no_color and name == "terminal" else name

    def get_line_filters(self) -> Sequence[LineFilter]:
        few_colours = [] if self.is_headless else self._few_colours
        return [*super().get_line_filters(), *few_colours, *self._ascii]

    def get_key_display(self, binding: Binding) -> str:
        names = {"question_mark": "?", "escape": "Esc", "space": self.voice("key-space")}
        return binding.key_display or names.get(binding.key) or binding.key.title()

    def panic(self, *renderables: object) -> None:
        """In place of Textual's traceback, whose local variables hold everybody's cards."""
        self.crash = self.crash or crash_report(sys.exception() or RuntimeError())
        super().panic()

    _fatal_error = panic

    # What the pages ask

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def voice(self) -> Voice:
        return Voice(self.language)

    def warning(self) -> Phrase | None:
        return self.store.warning()

    def press_button(self, key: str) -> None:
        self.keys.press(key)

    def tell(self, message: Message) -> None:
        getattr(self, message.handler_name)(message)

    def on_table_screen_bot_stopped(self, stopped: "TableScreen.BotStopped") -> None:
        from app.menus.pause import StoppedBot

        self.open(StoppedBot(self, stopped.table.flow, stopped.failure))

    def on_table_screen_page_wanted(self, wanted: "TableScreen.PageWanted") -> None:
        from app.menus.pause import Pause
        from app.menus.results import Results

        if not wanted.table.is_active:
            return
        flow = wanted.table.flow
        match wanted.page:
            case "results":
                assert self.match
                self.switch_screen(SheetPage(Results(self, self.match, flow)))
            case "pause":
                self.open(Pause(self, flow))
            case "log":
                self.show_log(flow)
            case "rules":
                Pause(self, flow).show_rules()

    def hide_secrets(self) -> None:
        for page in self.screen_stack:
            if isinstance(page, Page) and page.is_mounted:
                page.hide_secrets()

    def change_settings(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        self.language = changes.get("language", self.language)
        self.theme = self.settings.theme

    # Ways in and out

    @property
    def match(self) -> "Match | None":
        return self.store.saves.match

    def welcome(self, *, language_is_known: bool) -> None:
        if not (are_stored() or self.store.has_played()):
            self._main_menu.welcome(ask_language=not language_is_known)

    def open(self, sheet: Sheet) -> None:
        self.push_screen(SheetPage(sheet))

    def go_back(self) -> None:
        self.pop_screen()

    def ask(
        self, key: str, read: Callable[[str], T], then: Callable[[T], object], typed: str = ""
    ) -> None:
        self.push_screen(PromptScreen(key, read, typed, self._for_this_page(then)))

    def confirm(self, question: str, yes: str, deed: Callable[[], object]) -> None:
        from screens.widgets.confirm import Confirm

        self.push_screen(Confirm(question, yes, self._for_this_page(deed)))

    def show_menu(self) -> None:
        self.store.leave_table()
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def set_up(self, game: str, rules: "RuleSet | None" = None, seed: int | None = None) -> None:
        from app.menus.setup import Setup

        self.open(Setup(self, game, rules, seed))

    def fresh_seed(self) -> int:
        return fresh_seed()

    def seat_match(
        self,
        match: "Match",
        path: Path | None = None,
        on_disk: bytes | None = None,
        *,
        remark: str = "",
    ) -> None:
        from rules.core.handle import Handle
        from screens.table.screen import table_screen_of

        self.show_menu()
        self.store.put_in_play(match, path, on_disk)
        handle = Handle[Any](match, self.own_bots)
        table = table_screen_of(match.game.name)(handle, guided=match.occasion.guided)
        table.flow.shown.remark = remark
        table.flow.shown.tips.is_news = partial(self.store.is_news, match)
        self.push_screen(table)
        if missing := handle.missing_program():
            self.tell(table.BotStopped(table, missing))

    def show_puzzle(self, flow: "Flow | None") -> None:
        from screens.play.puzzling import PuzzleFlow
        from screens.table.screen import TableScreen, table_screen_of

        if isinstance(self.screen, TableScreen) and isinstance(self.screen.flow, PuzzleFlow):
            self.pop_screen()
        if flow:
            self.push_screen(table_screen_of(flow.handle.view().rules.game)(flow.handle, flow=flow))

    def play_on(self, match: "Match", moves: "Sequence[Action]") -> None:
        self.seat_match(match)
        cast("TableScreen", self.screen).flow.submit(moves)

    def show_replay(self, recording: "Recording") -> None:
        from app.menus.replay import ReplayScreen

        self.push_screen(ReplayScreen(recording))

    def show_review(self, recording: "Recording") -> None:
        from app.menus.review import ReviewScreen

        self.push_screen(ReviewScreen(recording))

    def show_log(self, flow: "Flow") -> None:
        from app.menus.replay import LogScreen

        self.push_screen(LogScreen(flow))

    def show_rules(self, rules: "RuleSet", chapter: str = "") -> None:
        from app.menus.rulebook import RulebookScreen

        self.push_screen(RulebookScreen(rules, chapter))

    def put_away(self) -> list[Phrase]:
        """Finish saving, once the terminal is restored. What there is to tell on leaving."""
        return [*filter(None, [self.crash]), *self.store.put_away()]

    def _for_this_page(self, deed: Callable[..., object]) -> Callable[..., object]:
        """The page that asks is the one to tell of a refusal."""
        assert isinstance(self.screen, MenuPage)
        return partial(self.screen.carry_out, deed)

    def _refit(self) -> None:
        if self.is_running and isinstance(self.screen, Page) and self.screen.is_mounted:
            self.screen.refit()

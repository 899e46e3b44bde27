"""The Textual app: it joins the screens to matches, saves and settings."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from textual.driver import Driver
from textual.screen import Screen

from app.crash import crash_report
from app.menus.main import MainMenu
from app.store.files import records_path, rules_folder, saves_folder
from app.store.keeper import Keeper
from app.store.save_index import dated_saves, fresh_seed
from app.store.settings_file import are_stored, load_settings, store_settings
from rules import GAMES
from rules.core.phrase import Phrase, say
from screens.shell import Shell
from screens.widgets.page import Page
from seeds.folders import GUIDE
from seeds.reading.files import cause_of
from seeds.saved import Saved

# Whatever needs pydantic is imported on first use, so that the menu does not wait for it.
if TYPE_CHECKING:
    from app.store.cup import Cup
    from app.store.records import RecordBook
    from app.workshop.workbench import Workshop
    from rules.core.match import Match, Occasion, Player
    from rules.core.recording import Recording
    from rules.core.ruleset import RuleSet
    from screens.play.flow import Flow
    from screens.table.screen import TableScreen


class Sobremesa(Shell):
    def __init__(
        self,
        language: str,
        *,
        plain: bool = False,
        opening: Callable[["Sobremesa"], None] = lambda app: None,
    ) -> None:
        settings, self._settings_trouble = load_settings()
        super().__init__(settings, language, plain=plain)
        self.crash: Phrase | None = None
        self._opening = opening
        self._keeper = Keeper(lambda: self.call_later(self._refit))
        self._main_menu: MainMenu

    @property
    def match(self) -> "Match | None":
        return self._keeper.match

    def get_driver_class(self) -> type[Driver]:
        from app.terminal import TerminalDriver

        return TerminalDriver

    def get_default_screen(self) -> Screen[None]:
        self._main_menu = MainMenu()
        return self._main_menu

    def on_mount(self) -> None:
        for signal in (self.app_suspend_signal, self.app_resume_signal):
            signal.subscribe(self, lambda _: self.hide_secrets(), immediate=True)
        self._opening(self)

    def welcome(self, *, language_is_known: bool) -> None:
        if not (are_stored() or self.has_played()):
            self._main_menu.welcome(ask_language=not language_is_known)

    def warning(self) -> Phrase | None:
        return self._keeper.warning() or (None if self.match else self._settings_trouble)

    def change_settings(self, **changes: Any) -> None:
        super().change_settings(**changes)
        try:
            store_settings(self.settings)
            self._settings_trouble = None
        except OSError as error:
            self._settings_trouble = say("settings-not-stored", cause=cause_of(error))

    def show_menu(self) -> None:
        self._keeper.leave_table()
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def set_up(self, game: str, rules: "RuleSet | None" = None, seed: int | None = None) -> None:
        from app.menus.setup import SetupScreen

        self.push_screen(SetupScreen(game, rules, seed))

    def fresh_seed(self) -> int:
        return fresh_seed()

    def start_match(
        self,
        rules: "RuleSet",
        players: "Sequence[Player]",
        seed: int | None = None,
        occasion: "Occasion | None" = None,
        path: Path | None = None,
    ) -> None:
        from rules.core.match import Match

        seed = self.fresh_seed() if seed is None else seed
        match = Match.start(GAMES[rules.game], rules, players, seed)
        match.occasion = occasion or match.occasion
        self.seat_match(match, path)

    def start_guide(self, game: str, name: str = "", preset: str = GUIDE) -> None:
        import seeds
        from app.players import BOT_PREFIX, parse_players
        from rules.core.match import Occasion
        from screens.play.presenter import presenter_of

        presenter, name = presenter_of(game), name or self.voice("name-learner")
        words = [BOT_PREFIX + bot if bot else name for bot in presenter.guide_seats]
        players = parse_players(words, self.voice)
        self.start_match(
            seeds.load(game, preset), players, presenter.guide_seed, Occasion(guided=True)
        )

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
        self._keeper.keep(match, path, on_disk)
        table = table_screen_of(match.game.name)(Handle(match), guided=match.occasion.guided)
        table.flow.remark = remark
        self.push_screen(table)

    def on_table_screen_page_wanted(self, wanted: "TableScreen.PageWanted") -> None:
        from app.menus.pause import LogScreen, PauseScreen, rulebook_for
        from app.menus.results import ResultsScreen

        table = wanted.table
        if table.is_active and wanted.page == "results":
            self.switch_screen(ResultsScreen(table.flow))
        elif table.is_active:
            pages: dict[str, Callable[[Flow], Page]] = {
                "pause": PauseScreen,
                "log": LogScreen,
                "rules": rulebook_for,
            }
            self.push_screen(pages[wanted.page](table.flow))

    def cup(self) -> "Cup | None":
        from app.store.cup_file import load_cup

        return load_cup(self._keeper)

    def begin_cup(self, cup: "Cup") -> None:
        from app.store.cup_file import store_cup

        store_cup(cup)

    def play_cup(self, cup: "Cup") -> None:
        import seeds
        from app.store.cup_file import match_in_play, next_save
        from rules.core.match import Occasion

        if found := match_in_play(cup, self._keeper):
            self.seat_match(found[0], next_save(cup), found[1])
        elif cup.next_game:
            rules, players = seeds.load(cup.next_game, cup.edition), cup.seated(self.voice)
            self.start_match(rules, players, None, Occasion(cup=True), next_save(cup))

    @property
    def records(self) -> "RecordBook":
        return self._keeper.records

    def has_played(self) -> bool:
        return any(dated_saves(saves_folder())) or os.path.exists(records_path())  # noqa: PTH110

    def show_replay(self, recording: "Recording") -> None:
        from app.menus.replay import ReplayScreen

        self.push_screen(ReplayScreen(recording))

    def saved_matches(self) -> Iterator[Saved]:
        return self._keeper.listed()

    def resume(self, saved: Saved) -> None:
        match, on_disk = self._keeper.open(saved.path)
        self.seat_match(match, saved.path, on_disk)

    def recording(self, saved: Saved | None = None) -> "Recording":
        from rules.core.recording import Recording

        match = self._keeper.open(saved.path)[0] if saved else self.match
        assert match is not None
        return Recording(match)

    def delete(self, saved: Saved) -> None:
        self._keeper.delete(saved.path)

    def rules_folder(self) -> Path:
        return rules_folder()

    @property
    def workshop(self) -> "Workshop":
        from app.workshop.workbench import Workshop

        return Workshop(self.language, self.launch)

    def launch(self, path: str) -> None:
        """Only on a desktop: elsewhere the system would open a program in our terminal."""
        if sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
            click.launch(path)

    def put_away(self) -> list[Phrase]:
        """Finish saving, once the terminal is restored. What there is to tell on leaving."""
        return [*filter(None, [self.crash]), *self._keeper.put_away()]

    def panic(self, *renderables: object) -> None:
        """In place of Textual's traceback, whose local variables hold everybody's cards."""
        self.crash = self.crash or crash_report(self._exception or RuntimeError())
        self._close_messages_no_wait()

    _fatal_error = panic

    def _refit(self) -> None:
        if self.is_running and isinstance(self.screen, Page) and self.screen.is_mounted:
            self.screen.refit()

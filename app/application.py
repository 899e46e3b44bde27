"""The Textual app: it joins the screens to matches, saves and settings."""

import os
import traceback
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from app.saves import shelf
from app.settings_file import load_settings, store_settings
from app.storage import rules_folder
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from screens import TABLES
from screens.menu import MenuScreen
from screens.page import Page
from screens.saved import Saved
from screens.shell import Shell
from seeds.files import cause_of

# Whatever needs pydantic is imported on first use, so that the menu does not wait for it.
if TYPE_CHECKING:
    from app.saves.autosave import Autosave
    from rules.core.match import Match, Player
    from rules.core.recording import Recording
    from rules.core.ruleset import RuleSet

_SEED_BYTES = 4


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
        self.match: Match | None = None
        self.crash: Phrase | None = None
        self._opening = opening
        self._autosaves: list[Autosave] = []  # The last match's, after any that are still failing.

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen()

    def on_mount(self) -> None:
        self._opening(self)

    def warning(self) -> Phrase | None:
        if trouble := next((each.trouble for each in self._autosaves if each.trouble), None):
            return say("saves-failing", cause=trouble)
        if self.match:
            return say("saves-copied") if self._autosaves[-1].copied else None
        return self._settings_trouble

    def change_settings(self, **changes: Any) -> None:
        super().change_settings(**changes)
        try:
            store_settings(self.settings)
            self._settings_trouble = None
        except OSError as error:
            self._settings_trouble = say("settings-not-stored", cause=cause_of(error))

    def show_menu(self) -> None:
        self._clear_table()

    def set_up(self, game: str, rules: "RuleSet | None" = None, seed: int | None = None) -> None:
        from screens.setup import SetupScreen

        self.push_screen(SetupScreen(game, rules, seed))

    def fresh_seed(self) -> int:
        return int.from_bytes(os.urandom(_SEED_BYTES))

    def start_match(
        self,
        rules: "RuleSet",
        players: "Sequence[Player]",
        seed: int | None = None,
        *,
        guided: bool = False,
    ) -> None:
        from rules.core.match import Match

        seed = self.fresh_seed() if seed is None else seed
        match = Match.start(GAMES[rules.game], rules, players, seed)
        self.seat_match(match, shelf.new_path(rules.game), guided=guided)

    def seat_match(
        self, match: "Match", path: Path, on_disk: bytes | None = None, *, guided: bool = False
    ) -> None:
        from app.saves.autosave import Autosave
        from rules.core.handle import Handle

        self._clear_table()
        for autosave in [each for each in self._autosaves if not each.trouble]:
            autosave.close()
            self._autosaves.remove(autosave)
        self._autosaves.append(Autosave(match, path, on_disk, lambda: self.call_later(self._refit)))
        self.match = match
        self.push_screen(TABLES[match.game.name](Handle(match), guided=guided))

    def show_replay(self, recording: "Recording") -> None:
        from screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(recording))

    def saved_matches(self) -> Iterator[Saved]:
        return shelf.saved_matches()

    def resume(self, saved: Saved) -> None:
        from app.saves.format import load

        match, on_disk = load(saved.path)
        self.seat_match(match, saved.path, on_disk)

    def recording(self, saved: Saved | None = None) -> "Recording":
        from app.saves.format import load
        from rules.core.recording import Recording

        match = load(saved.path)[0] if saved else self.match
        assert match is not None
        return Recording(match)

    def delete(self, saved: Saved) -> None:
        try:
            saved.path.unlink(missing_ok=True)
        except OSError as error:
            raise Refusal(say("saves-not-deleted", cause=cause_of(error))) from error

    def rules_folder(self) -> Path:
        return rules_folder()

    def put_away(self) -> list[Phrase]:
        """Finish saving, once the terminal is restored. What there is to tell on leaving."""
        parting = [self.crash] if self.crash else []
        while self._autosaves:
            autosave = self._autosaves.pop()
            path = autosave.close()
            if path is None:
                parting.append(say("saves-lost", cause=autosave.trouble))
            elif autosave.trouble:
                parting.append(say("saves-rescued", path=str(path)))
            elif self.match and (self.crash or not self.match.state.outcome):
                parting.append(say("saves-how-to-resume", path=str(path)))
        return parting

    def _clear_table(self) -> None:
        if self.match:
            self._autosaves[-1].flush()
        self.match = None
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def _refit(self) -> None:
        if isinstance(self.screen, Page) and self.screen.is_mounted:
            self.screen.refit()

    def _fatal_error(self) -> None:
        """In place of Textual's traceback, whose local variables hold everybody's cards."""
        error = getattr(self._exception, "error", self._exception)  # A worker's is wrapped.
        assert isinstance(error, BaseException)
        frames = traceback.extract_tb(error.__traceback__)[-3:]
        where = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames[::-1])
        self.crash = self.crash or say("cli-crash", error=type(error).__name__, where=where)
        self._close_messages_no_wait()

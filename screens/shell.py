"""The Textual app as the screens know it. `app` supplies whatever touches files."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.events import Event, Key, MouseEvent, Paste
from textual.filter import LineFilter

from rules.core.phrase import Phrase
from screens.gate import Gate
from screens.glyphs import AsciiFilter, can_draw
from screens.saved import Saved
from screens.settings import Settings
from screens.themes import THEMES
from seeds.voice import Voice

if TYPE_CHECKING:
    from rules.core.match import Player
    from rules.core.recording import Recording
    from rules.core.ruleset import RuleSet

SMALLEST = (80, 24)


class Shell(App[None]):
    CSS_PATH = Path(__file__).with_name("style.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, settings: Settings, language: str, *, plain: bool) -> None:
        encoding = getattr(sys.__stderr__, "encoding", None) or "ascii"
        self._ascii = [AsciiFilter(encoding)] if plain or not can_draw(encoding) else []
        super().__init__()
        self.settings, self.language = settings, language
        self.gate = Gate()
        self.evening: Counter[str] = Counter()  # Wins by name, since the program started.
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = settings.theme

    @property
    def voice(self) -> Voice:
        return Voice(self.language)

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    async def on_event(self, event: Event) -> None:
        # Nobody should decide anything on a screen that they cannot see.
        blind = isinstance(event, Key | MouseEvent | Paste) and self.too_small
        if not blind or (isinstance(event, Key) and event.key == "ctrl+c"):
            await super().on_event(event)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.language = changes.get("language", self.language)
        self.theme = self.settings.theme

    def warning(self) -> Phrase | None:
        """What every screen should be warning of, such as a full disk."""
        raise NotImplementedError

    def show_menu(self) -> None:
        raise NotImplementedError

    def set_up(self, game: str, rules: "RuleSet | None" = None, seed: int | None = None) -> None:
        raise NotImplementedError

    def start_match(
        self,
        rules: "RuleSet",
        players: "Sequence[Player]",
        seed: int | None = None,
        *,
        guided: bool = False,
    ) -> None:
        raise NotImplementedError

    def saved_matches(self) -> Iterator[Saved]:
        """From the latest back. It reads files, so it is for a worker's thread."""
        raise NotImplementedError

    def resume(self, saved: Saved) -> None:
        """This and the two below raise a `Refusal` if they cannot."""
        raise NotImplementedError

    def recording(self, saved: Saved | None = None) -> "Recording":
        """Of a save, or else of the match on the table."""
        raise NotImplementedError

    def delete(self, saved: Saved) -> None:
        raise NotImplementedError

    def rules_folder(self) -> Path:
        """Where the user's own rule files are."""
        raise NotImplementedError

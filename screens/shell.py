"""The Textual app as the screens know it. `app` supplies whatever touches files."""

import asyncio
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
from textual.message import Message

from rules.core.names import is_printable
from rules.core.phrase import Phrase
from screens.widgets.drawing import AsciiFilter
from screens.widgets.few_colours import filters_for
from screens.widgets.inputs import TextInput
from screens.widgets.keys import Press, RepeatFilter, plain_key
from screens.widgets.page import SMALLEST, Page
from screens.widgets.themes import THEMES
from seeds.folders import GUIDE
from seeds.saved import Saved
from seeds.settings import Settings
from seeds.voice import Voice

if TYPE_CHECKING:
    from app.menus.workshop import Workbench
    from app.store.cup import Cup
    from app.store.records import RecordBook
    from rules.core.match import Occasion, Player
    from rules.core.recording import Recording
    from rules.core.ruleset import RuleSet


class Shell(App[None], inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("style.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    # Each screen gets one class of each list, by the window's size.
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide"), (160, "-vast")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (29, "-tall"), (44, "-towering")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", "suspend", show=False, priority=True),
    ]

    def __init__(self, settings: Settings, language: str, *, plain: bool) -> None:
        encoding = getattr(sys.__stderr__, "encoding", None) or "ascii"
        self._ascii = [AsciiFilter(encoding)] if plain else []
        super().__init__()
        self._few_colours = filters_for(self.console.color_system)
        self.settings, self.language = settings, language
        self.repeats = RepeatFilter()
        self.evening: Counter[str] = Counter()  # Wins by name, since the program started.
        self._doubted: Key | None = None  # A press that may turn out to be a held key.
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = self._styled_for = settings.theme
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def voice(self) -> Voice:
        return Voice(self.language)

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    def refresh_css(self, animate: bool = True) -> None:
        """Textual would parse the style sheet a second time on starting, which takes 15 ms."""
        if self._styled_for != self.theme:
            self._styled_for = self.theme
            super().refresh_css(animate)

    def get_line_filters(self) -> Sequence[LineFilter]:
        few_colours = [] if self.is_headless else self._few_colours
        return [*super().get_line_filters(), *few_colours, *self._ascii]

    def get_key_display(self, binding: Binding) -> str:
        names = {"question_mark": "?", "escape": "Esc", "space": self.voice("key-space")}
        return binding.key_display or names.get(binding.key) or binding.key.title()

    async def on_event(self, event: Event) -> None:
        """Keys are carried out here, one after another. Left to Textual, each would wait in
        some widget's queue, and a later one could overtake it."""
        if isinstance(event, Key):
            await self._filter_key(event)
        elif isinstance(event, Paste):
            if isinstance(self.focused, TextInput) and not self.too_small:
                self.focused.paste(event)
                (await self._page()).after_key()
        elif not (isinstance(event, MouseEvent) and self.too_small):
            await super().on_event(event)

    async def _filter_key(self, sent: Key) -> None:
        if (key := plain_key(sent)) is None:
            return
        self.app_focus = True
        if (doubted := self._doubted) and doubted.key != key.key:
            await self._take_doubted(doubted)
        self._doubted, page = None, await self._page()
        press = self.repeats.judge(key.key, key.time, careful=page.is_careful())
        if press is Press.FRESH or not page.confirms(key):
            await self._take_key(key)
        elif press is Press.DOUBTFUL:
            self._doubted = key
            wait = self.repeats.slowest_repeat
            asyncio.get_running_loop().call_later(wait, self.call_later, self._take_doubted, key)

    async def _take_doubted(self, key: Key) -> None:
        if key is self._doubted:
            self._doubted = None
            await self._take_key(key)

    async def _take_key(self, key: Key) -> None:
        page = await self._page()
        if key.key in self._bindings.key_to_bindings:
            await self.run_action(self._bindings.get_bindings_for_key(key.key)[0].action)
        elif not self.too_small:  # Nobody should decide anything on a screen that they cannot see.
            if not page.take_key(key):
                await self._type_or_act(page, key)
            if page.is_active:
                page.after_key()

    async def _type_or_act(self, page: Page, key: Key) -> None:
        box = page.focused
        if isinstance(box, TextInput) and box.check_consume_key(key.key, key.character):
            box.enter_text("".join(filter(is_printable, key.character or "")))
        elif bound := page.active_bindings.get(key.key):
            await self.run_action(bound.binding.action, bound.node)

    def tell(self, message: Message) -> None:
        """Handled at once. In the queue it would wait behind keys that were typed after it."""
        getattr(self, message.handler_name)(message)

    def press_button(self, key: str) -> None:
        """A click on something that stands for a key. It is never a held one."""
        self.call_later(self._take_key, Key(key, None))

    async def _page(self) -> Page:
        while not (page := self.screen).ready.is_set():  # type: ignore[attr-defined]
            await page.ready.wait()  # type: ignore[attr-defined]
        assert isinstance(page, Page)
        return page

    def hide_secrets(self) -> None:
        for page in self.screen_stack:
            if isinstance(page, Page) and page.is_mounted:
                page.hide_secrets()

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

    def fresh_seed(self) -> int:
        raise NotImplementedError

    def start_match(
        self,
        rules: "RuleSet",
        players: "Sequence[Player]",
        seed: int | None = None,
        occasion: "Occasion | None" = None,
    ) -> None:
        raise NotImplementedError

    def cup(self) -> "Cup | None":
        """The latest, up to date with its matches. This and `begin_cup` may raise a `Refusal`."""
        raise NotImplementedError

    def begin_cup(self, cup: "Cup") -> None:
        raise NotImplementedError

    def play_cup(self, cup: "Cup") -> None:
        """Start its next match, or go on with it."""
        raise NotImplementedError

    @property
    def records(self) -> "RecordBook":
        raise NotImplementedError

    def has_played(self) -> bool:
        raise NotImplementedError

    def start_guide(self, game: str, name: str = "", preset: str = GUIDE) -> None:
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

    @property
    def workshop(self) -> "Workbench":
        raise NotImplementedError

    def rules_folder(self) -> Path:
        """Where the user's own rule files are."""
        raise NotImplementedError

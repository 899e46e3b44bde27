"""The main menu. It imports no game, so that it paints at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.worker import get_current_worker

from rules import GAMES
from rules.core.errors import Refusal
from screens.listing import Listing
from screens.matches import MatchesScreen, summary
from screens.preferences import PreferencesScreen, setting_row
from screens.saved import Saved, first_unfinished
from screens.widgets.bars import Heading, KeyHint
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.menu import Row
from screens.widgets.showcase import Showcase

_LOGO = (
    "▄▀▀▀ ▄▀▀▄ █▀▀▄ █▀▀▄ █▀▀▀ █▄ ▄█ █▀▀▀ ▄▀▀▀ ▄▀▀▄",
    " ▀▀▄ █  █ █▀▀▄ █▀█  █▀▀  █ ▀ █ █▀▀   ▀▀▄ █▀▀█",
    "▀▀▀   ▀▀  ▀▀▀  ▀  ▀ ▀▀▀▀ ▀   ▀ ▀▀▀▀ ▀▀▀  ▀  ▀",
)


class Logo(Drawing[str]):
    def paint(self, canvas: Canvas, subject: str) -> None:
        for y, line in enumerate(_LOGO):
            canvas.centre(y, line, "bold gold")
        canvas.centre(len(_LOGO), subject, "faint")


class MenuScreen(Listing):
    label_width = 9

    def __init__(self) -> None:
        super().__init__()
        self._logo, self._showcase = Logo(), Showcase()
        self._game = next(iter(GAMES))
        self._latest: Saved | None = None

    def compose_body(self) -> ComposeResult:
        yield self._logo
        with Horizontal():
            yield self.menu
            with Vertical():
                yield from (self._showcase, self.note)

    def heading(self) -> Heading:
        return Heading("Sobremesa")

    def keys(self) -> tuple[KeyHint, ...]:
        leave = self.key_hint("Ctrl+C", "quit", "ctrl+c")
        return (*super().keys()[:-1], self.key_hint("?", "rules", "f1"), leave)

    def rows(self) -> Sequence[Row]:
        voice = self.voice
        rows = [
            Row(
                voice(f"{game}-about-name"),
                partial(self.shell.set_up, game),
                note=voice(f"{game}-about-blurb"),
                name=game,
            )
            for game in GAMES
        ]
        saved = [self.row("menu-matches", lambda: self.go_to(MatchesScreen()))]
        if latest := self._latest:
            resume = partial(self._resume, latest)
            saved.insert(
                0, Row(voice("menu-continue"), resume, note=summary(voice, latest), name="continue")
            )
        return [
            *rows,
            replace(saved[0], ruled=True),
            *saved[1:],
            replace(setting_row(self, "language"), ruled=True),
            self.row("menu-settings", lambda: self.go_to(PreferencesScreen())),
            self.row("menu-quit", self.app.exit),
        ]

    def follow_focus(self) -> None:
        name = self.menu.row.name if self.menu.row else ""
        if name in GAMES:
            self._game = name
        elif name == "continue" and self._latest:
            self._game = self._latest.game
        self._logo.show(self.voice("menu-tagline"))
        self._showcase.show((self._game, self.voice(f"{self._game}-about-facts")))
        super().follow_focus()

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self.run_worker, self._find_latest, thread=True, exclusive=True)

    def action_back(self) -> None:
        self.redraw(focus="quit")

    def action_help(self) -> None:
        import seeds
        from screens.help import HelpScreen

        self.go_to(HelpScreen(seeds.load(self._game)))

    def _find_latest(self) -> None:
        worker = get_current_worker()
        saves = takewhile(lambda _: not worker.is_cancelled, self.shell.saved_matches())
        latest = first_unfinished(saves)
        if not worker.is_cancelled:
            self.call_later(self._offer, latest)

    def _offer(self, latest: Saved | None) -> None:
        self._latest = latest
        self.redraw()

    def _resume(self, saved: Saved) -> None:
        try:
            self.shell.resume(saved)
        except Refusal as refusal:
            self.complain(self.voice.say(refusal.reason))

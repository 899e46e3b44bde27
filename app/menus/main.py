"""The main menu. It imports no game's rules, so that it paints at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.worker import get_current_worker

from app.menus.matches import MatchesScreen, resume_saved, summary
from app.menus.page import MenuPage
from app.menus.settings import SettingsScreen, setting_row
from app.store.save_index import Saved, first_unfinished
from rules import GAMES
from screens.art.colours import GOLD, SNOW, mix
from screens.art.picture import Picture, art
from screens.art.sprites import sprite
from screens.play.rows import Row
from screens.widgets.banner import Heading
from screens.widgets.canvas import Canvas, chip
from screens.widgets.drawing import Drawing
from seeds.folders import GUIDE, HOUSE, presets
from seeds.voice import Voice


class Logo(Drawing[tuple[str, str]]):
    """Over a tagline, and perhaps an offer of the other language."""

    def paint(self, canvas: Canvas, subject: tuple[str, str]) -> None:
        letters = canvas.area(0, 0, canvas.width, canvas.height - 1)
        if canvas.plain:
            letters.centre(letters.height // 2, "S O B R E M E S A", "bold gold")
        else:
            letters.illustrate(art(_logo))
        tagline, offer = subject
        canvas.centre(
            canvas.height - 1, f" {offer} " if offer else tagline, chip(SNOW) if offer else "faint"
        )


class MainMenu(MenuPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", show=False),
        Binding("c", "circuit", "circuit"),
        Binding("e", "spanish", show=False),
        Binding("ctrl+c", "app.quit", "quit", priority=True),
    ]
    label_width = 9

    def __init__(self) -> None:
        super().__init__()
        self._logo = Logo()
        self._latest: Saved | None = None
        self._offers_spanish = False

    def compose_body(self) -> ComposeResult:
        yield self._logo
        yield Horizontal(self.menu, Vertical(self.picture, self.note), id="showcase")

    def heading(self) -> Heading:
        return Heading("Sobremesa")

    def rows(self) -> Sequence[Row]:
        voice = self.voice
        games = [_game_row(voice, game, partial(self._set_up, game)) for game in GAMES]
        learn = self.row("menu-learn", lambda: self.go_to(LearnScreen()))
        ways = [
            learn,
            self.row("menu-circuit", self.action_circuit),
            self.row("menu-cup", self._cup),
        ]
        if latest := self._latest:
            resume = partial(self.attempt, partial(resume_saved, self.app, latest))
            ways.insert(
                0, Row(voice("menu-continue"), resume, note=summary(voice, latest), name="continue")
            )
        past = [
            self.row("menu-records", self._records),
            self.row("menu-matches", lambda: self.go_to(MatchesScreen())),
        ]
        return [
            *games,
            replace(ways[0], ruled=True),
            *ways[1:],
            *past * self.app.store.has_played(),  # A newcomer's menu is shorter.
            self.row("menu-workshop", self._workshop),
            replace(setting_row(self, "language"), ruled=True),
            self.row("menu-settings", lambda: self.go_to(SettingsScreen(self.game))),
            self.row("menu-quit", self.app.exit),
        ]

    def follow_focus(self) -> None:
        name = self.menu.row.name if self.menu.row else ""
        if name in GAMES:
            self.game = name
        elif name == "continue" and self._latest:
            self.game = self._latest.game
        else:
            self.game = next(iter(GAMES))
        self._offers_spanish &= self.app.store.settings.language is None
        offer = Voice("es")("settings-language-offer") if self._offers_spanish else ""
        self._logo.show((self.voice("menu-tagline"), offer))
        super().follow_focus()

    def welcome(self, *, ask_language: bool) -> None:
        """A first run leads to the guided game, and offers Spanish if the language is in doubt."""
        self._offers_spanish = ask_language
        self.redraw(focus="learn")

    def action_spanish(self) -> None:
        if self._offers_spanish:
            self.app.change_settings(language="es")
            self.refit()

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self.run_worker, self._find_latest, thread=True, exclusive=True)

    def action_back(self) -> None:
        self.redraw(focus="quit")

    def _find_latest(self) -> None:
        worker = get_current_worker()
        saves = takewhile(lambda _: not worker.is_cancelled, self.app.store.saves.listed())
        latest = first_unfinished(saves)
        if not worker.is_cancelled:
            self.call_later(self._offer, latest)

    def _offer(self, latest: Saved | None) -> None:
        if latest != self._latest:
            self._latest = latest
            self.redraw()

    def action_circuit(self) -> None:
        from app.menus.circuit import CircuitScreen

        self.go_to(CircuitScreen(self.game))

    def _set_up(self, game: str) -> None:
        from app.menus.setup import SetupScreen

        self.go_to(SetupScreen(game))

    def _cup(self) -> None:
        from app.menus.cup import cup_page

        self.go_to(cup_page(self.app))

    def _records(self) -> None:
        from app.menus.records import RecordsScreen

        self.go_to(RecordsScreen())

    def _workshop(self) -> None:
        from app.menus.workshop import WorkshopScreen

        self.go_to(WorkshopScreen(self.game))


class LearnScreen(MenuPage):
    def heading(self) -> Heading:
        return Heading(self.voice("menu-learn"), self.voice("menu-learn-caption"))

    def rows(self) -> Sequence[Row]:
        voice, start = self.voice, self._start
        editions = [
            Row(
                voice("menu-learn-house", game=voice(f"{game}-about-name")),
                partial(start, game, "", HOUSE),
                note=voice(f"{game}-about-preset-house"),
                name=f"{game}-house",
                ruled=not place,
            )
            for place, game in enumerate(it for it in GAMES if HOUSE in presets(it))
        ]
        return [*(_game_row(voice, it, partial(start, it)) for it in GAMES), *editions]

    def _start(self, game: str, name: str = "", preset: str = GUIDE) -> None:
        from app.menus.guides import start_guide

        start_guide(self.app, game, name, preset)

    def follow_focus(self) -> None:
        self.game = self.menu.row.name.removesuffix("-house") if self.menu.row else self.game
        super().follow_focus()


def _game_row(voice: Voice, game: str, pick: Callable[[], None]) -> Row:
    note = f"{voice(f'{game}-about-facts')}\n{voice(f'{game}-about-blurb')}"
    return Row(voice(f"{game}-about-name"), pick, note=note, name=game)


def _logo(width: int, height: int) -> Picture:
    letters = sprite(None, "logo").fitted(width, height)
    shades = (mix(GOLD, "#f2564d", y / height * 0.8) for y in range(height))
    rows = zip(letters.rows, shades, strict=True)
    return Picture.of([[pixel and shade for pixel in row] for row, shade in rows])

"""The main menu on the screen, under its logo."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from app.menus.main import Main
from app.menus.page import SheetPage
from app.menus.sheet import Front
from screens.art.colours import GOLD, SNOW, mix
from screens.art.picture import Picture, art, sprite
from screens.widgets.canvas import Canvas, chip
from screens.widgets.drawing import Drawing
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


class MainMenu(SheetPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", show=False),
        Binding("c", "circuit", "circuit"),
        Binding("e", "spanish", show=False),
        Binding("ctrl+c", "app.quit", "quit", priority=True),
    ]
    sheet: Main

    def __init__(self, front: Front) -> None:
        super().__init__(Main(front, workshop=self._workshop))
        self._logo = Logo()
        self._offers_spanish = False

    def compose_body(self) -> ComposeResult:
        yield self._logo
        yield Horizontal(self.menu, Vertical(self.picture, self.note), id="showcase")

    def follow_focus(self) -> None:
        self._offers_spanish &= self.app.store.settings.language is None
        offer = Voice("es")("settings-language-offer") if self._offers_spanish else ""
        self._logo.show((self.voice("menu-tagline"), offer))
        super().follow_focus()

    def loaded(self, trouble: str) -> None:
        if not self.is_careful():  # A key came first, and the focus stays where that put it.
            self.sheet.focus = ""
        super().loaded(trouble)

    def welcome(self, *, ask_language: bool) -> None:
        """A first run leads to the guided game, and offers Spanish if the language is in doubt."""
        self._offers_spanish = ask_language
        self.redraw(focus="learn")

    def action_spanish(self) -> None:
        if self._offers_spanish:
            self.app.change_settings(language="es")
            self.refit()

    def action_circuit(self) -> None:
        self.carry_out(self.sheet.open_circuit)

    def _workshop(self) -> None:
        from app.menus.workshop import WorkshopScreen

        self.go_to(WorkshopScreen(self.sheet.game))


def _logo(width: int, height: int) -> Picture:
    letters = sprite(None, "logo").fitted(width, height)
    shades = (mix(GOLD, "#f2564d", y / height * 0.8) for y in range(height))
    rows = zip(letters.rows, shades, strict=True)
    return Picture.of([[pixel and shade for pixel in row] for row, shade in rows])

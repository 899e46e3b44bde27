"""The settings screen."""

from collections.abc import Sequence

from app.menus.page import MenuPage
from app.store.settings import CHOICES
from screens.play.rows import Row, turned
from screens.widgets.banner import Heading


def setting_row(page: MenuPage, name: str) -> Row:
    app, voice = page.app, page.voice
    value = app.language if name == "language" else getattr(app.store.settings, name)

    def turn(step: int) -> None:
        app.change_settings(**{name: turned(CHOICES[name], value, step)})
        page.refit()

    return Row(
        voice(f"settings-{name}"),
        value=voice(f"settings-{name}-value", value=value),
        turn=turn,
        note=voice(f"settings-{name}-note"),
        name=name,
    )


class SettingsScreen(MenuPage):
    def heading(self) -> Heading:
        return Heading(self.voice("menu-settings"))

    def rows(self) -> Sequence[Row]:
        return [setting_row(self, name) for name in CHOICES]

"""The settings screen."""

from collections.abc import Sequence

from app.menus.page import MenuPage
from screens.widgets.banner import Heading
from screens.widgets.menu import Row, turned
from seeds.settings import CHOICES


def setting_row(page: MenuPage, name: str) -> Row:
    shell, voice = page.shell, page.voice
    value = shell.language if name == "language" else getattr(shell.settings, name)

    def turn(step: int) -> None:
        shell.change_settings(**{name: turned(CHOICES[name], value, step)})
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

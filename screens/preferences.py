"""The settings screen."""

from collections.abc import Sequence

from screens.listing import Listing
from screens.settings import CHOICES
from screens.widgets.bars import Heading
from screens.widgets.menu import Row, turned


def setting_row(page: Listing, name: str) -> Row:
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


class PreferencesScreen(Listing):
    def heading(self) -> Heading:
        return Heading(self.voice("menu-settings"))

    def rows(self) -> Sequence[Row]:
        return [setting_row(self, name) for name in CHOICES]

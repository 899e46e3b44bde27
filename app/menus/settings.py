"""The settings."""

from collections.abc import Sequence

from app.menus.sheet import Front, Sheet
from app.store.settings import CHOICES
from screens.play.rows import Row, turned
from seeds.voice import Voice


def setting_row(front: Front, name: str) -> Row:
    voice = Voice(front.language)
    value = front.language if name == "language" else getattr(front.store.settings, name)
    return Row(
        voice(f"settings-{name}"),
        value=voice(f"settings-{name}-value", value=value),
        turn=lambda step: front.change_settings(**{name: turned(CHOICES[name], value, step)}),
        note=voice(f"settings-{name}-note"),
        name=name,
    )


class SettingsSheet(Sheet):
    def title(self) -> str:
        return self.voice("menu-settings")

    def rows(self) -> Sequence[Row]:
        return [setting_row(self.front, name) for name in CHOICES]

"""Settings on disk. They are checked by hand, because the menu must not wait for pydantic."""

import json
import locale
import os
from dataclasses import asdict
from itertools import count
from typing import Any

from app.storage import document, settings_path, write_atomically
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from screens.settings import CHOICES, Settings
from seeds.files import read_bytes

FORMAT = 1


def load_settings() -> tuple[Settings, Phrase | None]:
    """The stored settings, or the defaults and a notice that says why."""
    try:
        return _read(), None
    except Refusal as refusal:
        return Settings(), say("settings-damaged", problem=refusal.reason)


def store_settings(settings: Settings) -> None:
    """A file that could not be read is set aside first, never written over."""
    path = settings_path()
    if load_settings()[1]:
        spares = (path.with_name(f"settings.damaged-{number}.json") for number in count(1))
        path.rename(next(spare for spare in spares if not spare.exists()))
    text = json.dumps({"format": FORMAT, **asdict(settings)}, ensure_ascii=False, indent=2)
    write_atomically(path, f"{text}\n".encode())


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = (
            os.environ.get("LANGUAGE") or next(filter(None, names), None) or locale.getlocale()[0]
        )
    except ValueError:  # A locale that Python does not know.
        name = None
    # Windows spells it out, and its Estonian also begins with "es".
    language = (name or "").lower().replace("-", "_").replace(".", "_").replace(":", "_")
    return "es" if language.split("_")[0] in ("es", "spanish") else "en"


def _read() -> Settings:
    path = settings_path()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a forbidden folder)
        return Settings()
    data = document(read_bytes(path, megabytes=1), FORMAT, say("settings-foreign"))
    chosen = {key: _choice(key, data[key]) for key in CHOICES if data.get(key) is not None}
    players = data.get("players", [])
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise Refusal(say("settings-bad-value", key="players"))
    return Settings(**chosen, players=tuple(players))


def _choice(key: str, written: object) -> Any:
    for choice in CHOICES[key]:
        if str(written).strip().lower() == str(choice).lower():
            return choice
    raise Refusal(say("settings-bad-value", key=key))

"""What the program remembers between evenings, and the system's language."""

import json
import locale
import os
import re
from dataclasses import asdict, dataclass
from typing import Any

from app.store.files import clear_drafts, document, keep_damaged, settings_path, write_atomically
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from seeds.catalog import LANGUAGES
from seeds.reading.files import read_bytes

FORMAT = 1
_STALE_SECONDS = 60
THEME_NAMES = ("dark", "light", "contrast", "terminal")
PAPERS = ("a4", "letter")
BOT_PAUSES = {"slow": 1.8, "normal": 1.0, "fast": 0.35, "instant": 0.0}  # Seconds a move.
CHOICES: dict[str, tuple[str | bool, ...]] = {
    "language": LANGUAGES,
    "theme": THEME_NAMES,
    "animations": (True, False),
    "bot_pace": tuple(BOT_PAUSES),
    "table_talk": (True, False),
    "tips": (True, False),
}


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None follows the system.
    theme: str = "dark"
    animations: bool = True
    bot_pace: str = "normal"
    table_talk: bool = True
    tips: bool = True
    players: tuple[str, ...] = ()  # The last table, as `--players` writes it.
    climber: str = ""  # Who last played the circuit.
    edition: str = ""  # The one that was last chosen.

    @property
    def bot_pause(self) -> float:
        return BOT_PAUSES[self.bot_pace]


def load_settings() -> tuple[Settings, Phrase | None]:
    """The stored settings, or the defaults and a notice that says why."""
    if not are_stored():
        return Settings(), None
    try:
        data = document(read_bytes(settings_path(), megabytes=1), FORMAT, say("settings-foreign"))
        return _validated({key: value for key, value in data.items() if value is not None}), None
    except Refusal as refusal:
        return Settings(), say("settings-damaged", problem=refusal.reason)


def are_stored() -> bool:
    return os.path.exists(settings_path())  # noqa: PTH110 (Path.exists raises in a forbidden folder)


def store_settings(settings: Settings) -> None:
    """A file that could not be read is set aside first, never written over."""
    path = settings_path()
    if load_settings()[1]:
        keep_damaged(path)
    text = json.dumps({"format": FORMAT, **asdict(settings)}, ensure_ascii=False, indent=2)
    write_atomically(path, f"{text}\n".encode())
    clear_drafts(path.parent, _STALE_SECONDS)


def system_language() -> str | None:
    """None if the system names no language, or one that we do not speak."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:  # A locale that Python does not know.
        return None
    # Windows spells it out, and its Estonian also begins with "es".
    language = re.split(r"[-_.:@]", name.lower())[0]
    return {"es": "es", "spanish": "es", "en": "en", "english": "en"}.get(language)


def _validated(given: dict[str, Any]) -> Settings:
    """By pydantic's core alone: the menu cannot wait for the rest of it."""
    from pydantic_core import SchemaValidator, ValidationError, core_schema

    word = core_schema.str_schema(strip_whitespace=True, to_lower=True)
    schemas: dict[str, core_schema.CoreSchema] = {
        key: core_schema.bool_schema()
        if True in allowed
        else core_schema.chain_schema([word, core_schema.literal_schema(list(allowed))])
        for key, allowed in CHOICES.items()
    }
    schemas["players"] = core_schema.tuple_schema([core_schema.str_schema()], variadic_item_index=0)
    schemas["climber"] = core_schema.str_schema(max_length=40, pattern=r"^[^\p{C}]*$")
    schemas["edition"] = word
    fields = {key: core_schema.typed_dict_field(it, required=False) for key, it in schemas.items()}
    try:
        return Settings(
            **SchemaValidator(core_schema.typed_dict_schema(fields)).validate_python(given)
        )
    except ValidationError as error:
        raise Refusal(say("settings-bad-value", key=str(error.errors()[0]["loc"][0]))) from error

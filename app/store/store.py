"""The one way to everything that the program keeps."""

import os
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from app.store.files import records_path, saves_folder
from app.store.keeper import Keeper
from app.store.save_index import dated_saves
from app.store.settings import load_settings, store_settings
from rules.core.phrase import Phrase, say
from seeds.reading.files import cause_of

if TYPE_CHECKING:
    from app.store.book import Records


class Store:
    """`reported` is called, on a saving thread, when `warning` may have changed."""

    def __init__(self, reported: Callable[[], object] = lambda: None) -> None:
        self.settings, self._settings_trouble = load_settings()
        self.saves = Keeper(reported)
        self.evening: Counter[str] = Counter()  # Wins by name, since the program started.

    @property
    def records(self) -> "Records":
        return self.saves.records

    def has_played(self) -> bool:
        return any(dated_saves(saves_folder())) or os.path.exists(records_path())  # noqa: PTH110

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        try:
            store_settings(self.settings)
            self._settings_trouble = None
        except OSError as error:
            self._settings_trouble = say("settings-not-stored", cause=cause_of(error))

    def warning(self) -> Phrase | None:
        """What every screen should be warning of, such as a full disk."""
        return self.saves.warning() or (None if self.saves.match else self._settings_trouble)

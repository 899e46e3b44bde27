"""The one way to everything that the program keeps."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.store.files import cup_path, records_path, saves_folder
from app.store.save_index import dated_saves
from app.store.saves import Saves
from app.store.settings import load_settings, store_settings
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from seeds.reading.files import cause_of

# Whatever needs pydantic is imported on first use, so that the menu does not wait for it.
if TYPE_CHECKING:
    from app.store.people import Person
    from app.store.records import Records
    from rules.core.match import Match


class Store:
    """`reported` is called, on a saving thread, when `warning` may have changed."""

    def __init__(self, reported: Callable[[], object] = lambda: None) -> None:
        self.settings, self._settings_trouble = load_settings()
        self.saves = Saves(reported, finished=self._count)
        self.evening: Counter[str] = Counter()  # Wins by name, since the program started.
        self._reported = reported
        self._records_trouble: Phrase | None = None

    @cached_property
    def records(self) -> "Records":
        from app.store.records import Records

        return Records()

    def has_played(self) -> bool:
        # Unlike `Path.exists`, this does not raise in a forbidden folder.
        kept = map(os.path.exists, (records_path(), cup_path()))
        return any(dated_saves(saves_folder())) or any(kept)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        try:
            store_settings(self.settings)
            self._settings_trouble = None
        except OSError as error:
            self._settings_trouble = say("settings-not-stored", cause=cause_of(error))

    def put_in_play(
        self, match: "Match", path: Path | None = None, on_disk: bytes | None = None
    ) -> None:
        """From now on it is saved, and counted when it ends. `on_disk` is what its file held."""
        if not (match.state.outcome or match.occasion.practice):
            with self._stopping_no_play():
                match.players = self.records.people.seated(match)
        self.saves.keep(match, path, on_disk)

    def delete(self, path: Path) -> None:
        """A save goes only once its result is safe."""
        from app.store.save_format import finished_match_in

        if match := finished_match_in(path):
            self.records.count(match)
        self.saves.delete(path)

    def rename(self, person: "Person", name: str) -> "Person":
        """To a name that is somebody's already, it merges the two."""
        self.records.catch_up()
        renamed = self.records.rename(person, name)
        self._follow_name(person.name, renamed.name)
        return renamed

    def forget(self, person: "Person") -> None:
        self.records.catch_up()
        self.records.people.forget(person)
        self._follow_name(person.name, "")

    def warning(self) -> Phrase | None:
        """What every screen should be warning of, such as a full disk."""
        if warning := self.saves.warning():
            return warning
        if match := self.saves.match:
            return self._records_trouble if match.state.outcome else None
        return self._settings_trouble

    def put_away(self) -> list[Phrase]:
        """Finish saving. What there is to tell on leaving, which is true by then."""
        return [*self.saves.put_away(), *filter(None, [self._records_trouble])]

    def _follow_name(self, old: str, new: str) -> None:
        """The settings have the last table and the climber by name."""
        from app.players import name_key

        def today(name: str) -> str:
            return new if name_key(name) == name_key(old) else name

        players = tuple(filter(None, map(today, self.settings.players)))
        climber = today(self.settings.climber)
        if (players, climber) != (self.settings.players, self.settings.climber):
            self.change_settings(players=players, climber=climber)

    def _count(self, match: "Match") -> None:
        with self._stopping_no_play():
            self.records.count(match)
        if self._records_trouble:
            self._reported()

    @contextmanager
    def _stopping_no_play(self) -> Iterator[None]:
        """What the records miss now, they find in the saves later."""
        try:
            yield
            self._records_trouble = self.records.notice
        except Refusal as refusal:
            self._records_trouble = refusal.reason

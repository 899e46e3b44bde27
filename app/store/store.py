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
    from app.store.records import Gains, Records
    from rules.core.match import Match, Player


class Store:
    """`reported` is called, on a saving thread, when `warning` may have changed."""

    def __init__(self, reported: Callable[[], object] = lambda: None) -> None:
        self.settings, self._settings_trouble = load_settings()
        self.saves = Saves(reported, finished=self._count)
        self._winners: dict[str, str] = {}  # By match, since the program started.
        self._tips: dict[str, set[str]] = {}  # By person. They are stored on leaving the table.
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
        self._store_tips()
        if not (match.state.outcome or match.occasion.practice):
            with self._stopping_no_play():
                match.players = self.records.people.seated(match)
                if not match.occasion.guided:  # A guide has taught nothing until it ends.
                    self.records.meet_edition(match)
        self.saves.keep(match, path, on_disk)

    def leave_table(self) -> None:
        self._store_tips()
        self.saves.leave_table()

    def gains(self, match: "Match") -> "Gains":
        """Of a match that has just ended."""
        from app.store.records import Gains
        from app.store.results import finished

        winners = match.state.winners
        if len(winners) == 1 and match.occasion.counts:
            self._winners[match.occasion.id] = match.players[winners[0]].name
        self.saves.flush()
        with self._stopping_no_play():
            return self.records.gains(match)
        return Gains(stars=finished(match).seats[0].stars)

    def wins_tonight(self) -> Counter[str]:
        return Counter(self._winners.values())

    def delete(self, path: Path) -> None:
        """A save goes only once its result is safe."""
        from app.store.save_format import finished_match_in

        if match := finished_match_in(path):
            self.records.count(match)
        self.saves.delete(path)

    # People. Play goes on without the records, so only changing a name can be refused.

    def known(self) -> "list[Player]":
        with self._stopping_no_play():
            return [person.player for person in self.records.people.known()]
        return []

    def person(self, name: str) -> "Player | None":
        with self._stopping_no_play():
            return (person := self.records.people.called(name)) and person.player
        return None

    def today(self, name: str) -> "Player | None":
        """For a name in the settings, which may have changed since."""
        with self._stopping_no_play():
            return (person := self.records.people.ever_called(name)) and person.player
        return None

    def dress(self, player: "Player") -> "Player":
        """Keep their look. Somebody new is known from now on."""
        with self._stopping_no_play():
            person = self.records.people.meet(player.name)
            return (
                self.records.people.dress(person, player.look) if player.look else person
            ).player
        return player

    def climber(self) -> "Player | None":
        """Who last played the circuit, or else the first person at the last table."""
        with self._stopping_no_play():
            last = self.records.last_climber()
            names = self.settings.climber, last.name if last else "", *self.settings.players
            return next(filter(None, map(self.today, names)), None)
        return None

    def editions_met(self, player: "Player", game: str) -> set[str]:
        with self._stopping_no_play():
            person = self.records.people.called(player.name)
            return self.records.editions_met(person.id, game) if person else set()
        return set()

    def is_news(self, match: "Match", seat: int, tip: str) -> bool:
        """Whether that tip is new to the person in a seat. Asking makes it known to them."""
        if not (self.settings.tips and (person := match.players[seat].id)):
            return False
        if person not in self._tips:
            self._tips[person] = set()
            with self._stopping_no_play():
                self._tips[person] = self.records.tips_given(person)
        is_new = tip not in self._tips[person]
        self._tips[person].add(tip)
        return is_new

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
        # Only records that were opened can have a notice, and the main menu does not open them.
        notice = self.records.notice if "records" in vars(self) else None
        return self._settings_trouble or self._records_trouble or notice

    def put_away(self) -> list[Phrase]:
        """Finish saving. What there is to tell on leaving, which is true by then."""
        parting = self.saves.put_away()
        self._store_tips()
        return [*parting, *filter(None, [self._records_trouble])]

    def _store_tips(self) -> None:
        for person, tips in list(self._tips.items()):
            with self._stopping_no_play():
                self.records.give_tips(person, tips)
                del self._tips[person]

    def _follow_name(self, old: str, new: str) -> None:
        """The settings have the last table and the climber by name."""
        from app.players import name_key

        def renamed(name: str) -> str:
            return new if name_key(name) == name_key(old) else name

        players = tuple(filter(None, map(renamed, self.settings.players)))
        if players.count(new) > 1:  # Two at that table were merged.
            players = (new, *(name for name in players if name != new))
        climber = renamed(self.settings.climber)
        if (players, climber) != (self.settings.players, self.settings.climber):
            self.change_settings(players=players, climber=climber)

    def _count(self, match: "Match") -> None:
        with self._stopping_no_play():
            self.records.count(match)
            if match.occasion.guided:
                self.records.meet_edition(match)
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

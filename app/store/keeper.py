"""The matches that this program has open: the one in play, and any that it has yet to save."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from app.store import save_index as index
from app.store.save_index import Saved
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from seeds.reading.files import cause_of

# Whatever needs pydantic is imported on first use, so that the menu does not wait for it.
if TYPE_CHECKING:
    from app.store.autosave import Autosave
    from app.store.book import Records
    from rules.core.match import Match
    from rules.core.recording import Recording


class Keeper:
    """`reported` is called, on a saving thread, when `warning` may have changed."""

    def __init__(self, reported: Callable[[], object] = lambda: None) -> None:
        self._reported = reported
        self._autosaves: list[Autosave] = []
        self._in_play: Autosave | None = None
        self._records_trouble: Phrase | None = None

    @property
    def match(self) -> "Match | None":
        return self._in_play.match if self._in_play else None

    @cached_property
    def records(self) -> "Records":
        from app.store.book import Records

        return Records()

    def keep(self, match: "Match", path: Path | None = None, on_disk: bytes | None = None) -> None:
        """Put a match in play. `on_disk` is what its file held when it was read."""
        from app.store.autosave import Autosave

        self.leave_table()
        self._in_play = next((each for each in self._autosaves if each.match is match), None)
        if self._in_play is None:
            path = path or index.new_path(match.game.name)
            if on_disk is None:
                match.occasion = replace(match.occasion, id=os.urandom(8).hex())
            self._in_play = Autosave(match, path, on_disk, self._reported, self._count)
            self._autosaves.append(self._in_play)

    def leave_table(self) -> None:
        if self._in_play:
            self._in_play.verify()
        self._in_play = None
        for saved in [each for each in self._autosaves if each.is_saved]:
            saved.abandon()
            self._autosaves.remove(saved)

    def open(self, path: Path) -> "tuple[Match, bytes | None]":
        """A match that could not be saved comes from memory, so that it goes on where it was."""
        from app.store.save_format import load

        return (autosave.match, None) if (autosave := self._at(path)) else load(path)

    def recording(self, path: Path | None = None) -> "Recording":
        """Of a save, or else of the match on the table."""
        from rules.core.recording import Recording

        match = self.open(path)[0] if path else self.match
        assert match is not None
        return Recording(match)

    def listed(self) -> Iterator[Saved]:
        """From the latest back."""
        unsaved = [_summary(each) for each in reversed(self._autosaves) if not each.is_saved]
        yield from unsaved
        paths = {saved.path for saved in unsaved}
        yield from (
            it for it in index.saved_matches() if not paths or it.path.resolve() not in paths
        )

    def delete(self, path: Path) -> None:
        if autosave := self._at(path):
            autosave.abandon()
            self._autosaves.remove(autosave)
        with suppress(Refusal):
            self.records.count_file(path)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise Refusal(say("saves-not-deleted", cause=cause_of(error))) from error

    def warning(self) -> Phrase | None:
        if trouble := next((each.trouble for each in self._autosaves if each.trouble), None):
            return say("saves-failing", cause=trouble)
        if self._in_play and self._in_play.copied:
            return say("saves-copied")
        return self._records_trouble if self.match and self.match.state.outcome else None

    def put_away(self) -> list[Phrase]:
        """Finish saving. What there is to tell on leaving, which is true by then."""
        parting = []
        while self._autosaves:
            autosave = self._autosaves.pop()
            path = autosave.close()
            if path is None:
                parting.append(say("saves-lost", cause=autosave.trouble))
            elif autosave.trouble:
                parting.append(say("saves-rescued", path=str(path)))
            elif autosave is self._in_play and not autosave.match.state.outcome:
                parting.append(say("saves-how-to-resume", path=str(path)))
        return [*parting, *filter(None, [self._records_trouble])]

    def _count(self, save: bytes) -> None:
        """The records never stop play. What they miss now, they find in the saves later."""
        try:
            self.records.count(save)
            self._records_trouble = self.records.notice
        except Refusal as refusal:
            self._records_trouble = refusal.reason
        if self._records_trouble:
            self._reported()

    def _at(self, path: Path) -> "Autosave | None":
        return next((each for each in self._autosaves if each.path == path.resolve()), None)


def _summary(autosave: "Autosave") -> Saved:
    game, state = autosave.match.game, autosave.match.state
    names = (player.name for player in autosave.match.players)
    standings = tuple(zip(names, game.standings(game.view(state, None)), strict=True))
    return Saved(autosave.path, time.time(), game.name, standings, state.lap, bool(state.outcome))

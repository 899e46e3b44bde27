"""The matches that this program has open: the one in play, and any that it has yet to save."""

import re
import shlex
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from app.store import save_index as index
from app.store.files import saves_folder
from app.store.save_index import Saved
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.text import one_line
from seeds.reading.files import cause_of

# Whatever needs pydantic is imported on first use, so that the menu does not wait for it.
if TYPE_CHECKING:
    from app.store.autosave import Autosave
    from rules.core.match import Match


class Saves:
    """`Autosave` says when `reported` and `finished` are called."""

    def __init__(
        self, reported: Callable[[], object], finished: Callable[["Match"], object]
    ) -> None:
        self._reported, self._finished = reported, finished
        self._autosaves: list[Autosave] = []
        self._in_play: Autosave | None = None

    @property
    def match(self) -> "Match | None":
        return self._in_play.match if self._in_play else None

    def keep(self, match: "Match", path: Path | None = None, on_disk: bytes | None = None) -> None:
        """Put a match in play. `on_disk` is what its file held when it was read."""
        from seeds.editions import edition_of

        self.leave_table()
        self._in_play = next((each for each in self._autosaves if each.match is match), None)
        if self._in_play:
            return
        if on_disk is None:
            id = match.occasion.id if match.occasion.cup else ""  # A cup gives its own.
            edition = edition_of(match.state.rules)
            match.occasion = replace(match.occasion, id=id or index.fresh_id(), edition=edition)
        if path and _is_rescue(path):
            self._bring_home(match, path)
        else:
            self._start_saving(match, path or index.new_path(match.game.name), on_disk)

    def flush(self) -> None:
        """Wait until the match in play is saved and, if it is over, counted."""
        if self._in_play:
            self._in_play.flush()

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

    def listed(self) -> Iterator[Saved]:
        """From the latest back. It reads files, so it is for a worker's thread."""
        waiting = (each for each in reversed(self._autosaves) if not each.is_saved)
        unsaved = [summary_of(each.match, each.path, time.time()) for each in waiting]
        yield from unsaved
        paths = {saved.path for saved in unsaved}
        yield from (
            it for it in index.saved_matches() if not paths or it.path.resolve() not in paths
        )

    def delete(self, path: Path) -> None:
        if autosave := self._at(path):
            autosave.abandon()
            self._autosaves.remove(autosave)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise Refusal(say("saves-not-deleted", cause=cause_of(error))) from error

    def warning(self) -> Phrase | None:
        if trouble := next((each.trouble for each in self._autosaves if each.trouble), None):
            return say("saves-failing", cause=trouble)
        return say("saves-copied") if self._in_play and self._in_play.copied else None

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
                parting += _how_to_seat_own_bots(autosave.match)
        return parting

    def _start_saving(self, match: "Match", path: Path, on_disk: bytes | None) -> "Autosave":
        from app.store.autosave import Autosave

        self._in_play = Autosave(match, path, on_disk, self._reported, self._finished)
        self._autosaves.append(self._in_play)
        return self._in_play

    def _bring_home(self, match: "Match", rescue: Path) -> None:
        """It takes the place of its own earlier save, and of no other."""
        from app.store.save_format import load

        home, replaced = saves_folder() / rescue.name, None
        with suppress(Refusal):
            earlier, data = load(home)
            if earlier.seed == match.seed and earlier.moves == match.moves[: len(earlier.moves)]:
                replaced = data
        autosave = self._start_saving(match, home, replaced)
        autosave.note_change()
        autosave.flush()
        if autosave.is_saved:
            with suppress(OSError):
                rescue.unlink()
                rescue.parent.rmdir()

    def _at(self, path: Path) -> "Autosave | None":
        return next((each for each in self._autosaves if each.path == path.resolve()), None)


def summary_of(match: "Match", path: Path, modified: float) -> Saved:
    from app.store.save_format import heading

    state = {"lap": match.state.lap, "outcome": match.state.outcome}
    return index.summed_up(heading(match) | {"state": state}, path, modified)


def _how_to_seat_own_bots(match: "Match") -> list[Phrase]:
    files = (one_line(player.program) for player in match.players if player.program)
    flags = " ".join(f"--bot {shlex.quote(file)}" for file in files)
    return [say("bot-seat-again", flags=flags)] if flags else []


def _is_rescue(path: Path) -> bool:
    folder = path.resolve().parent
    is_ours = re.fullmatch(rf"{index.RESCUE_PREFIX}\w{{8}}", folder.name)
    return bool(is_ours) and folder.parent == Path(tempfile.gettempdir()).resolve()

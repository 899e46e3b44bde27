"""Keeps a match on disk from a thread of its own, through full disks and other programs."""

import os
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from app.store.files import clear_drafts, write_atomically
from app.store.save_format import Encoder, snapshot
from app.store.save_index import RESCUE_PREFIX, dated_saves, new_path
from rules.core.match import Match
from rules.core.phrase import Phrase, say
from seeds.reading.files import cause_of

RETRY_SECONDS = 2.0
_CATCH_UP_SECONDS = 0.04
_LOCK_SECONDS = 3.0
_LAST_TRIES, _LAST_TRY_SECONDS = 10, 0.1  # On Windows, an antivirus may have the file open.


class Autosave:
    """`on_disk` is what the file held when it was read; without it the match is new.
    `reported` is called, on the saving thread, when `trouble` or `copied` changes, and
    `finished` with a match that is over, whether or not it could be written."""

    def __init__(
        self,
        match: Match,
        path: Path,
        on_disk: bytes | None = None,
        reported: Callable[[], object] = lambda: None,
        finished: Callable[[Match], object] = lambda match: None,
    ) -> None:
        self.path = path.resolve()
        self.trouble: Phrase | None = None  # Why the last try failed.
        self.copied = False  # Another program played on in the file, so this one has its own.
        self.match, self._on_disk, self._reported = match, on_disk, reported
        self._finished = finished
        self._newest = 0.0  # The latest date of any save in the folder.
        self._encoder = Encoder()
        self._unsaved = snapshot(match) if on_disk is None else None
        self._closing = False
        self._signal = threading.Condition()
        self._thread = threading.Thread(target=self._keep_saving, name="autosave", daemon=True)
        match.changed = self.note_change
        self._thread.start()

    @property
    def is_saved(self) -> bool:
        return self._unsaved is None

    def flush(self, seconds: float = 5.0) -> None:
        """Wait until the match is saved, or cannot be."""
        with self._signal:
            self._signal.wait_for(lambda: not self._unsaved or self.trouble, seconds)

    def verify(self) -> None:
        """Write the match again if its file has since been deleted or changed."""
        self.flush()
        with suppress(OSError):
            if self.path.read_bytes() == self._on_disk:
                return
        self.note_change()
        self.flush()

    def abandon(self) -> None:
        """Stop, and save nothing more."""
        with self._signal:
            self._closing = True
            self._signal.notify_all()
        self._thread.join()

    def close(self) -> Path | None:
        """Stop, after a last try. The file that holds the match: a temporary one if need be."""
        self.verify()
        self.abandon()
        for _ in range(_LAST_TRIES):
            if self._unsaved:
                self._save(self._unsaved)
            if not self._unsaved:
                return self.path
            time.sleep(_LAST_TRY_SECONDS)
        with suppress(OSError):
            rescue = Path(tempfile.mkdtemp(prefix=RESCUE_PREFIX)) / self.path.name
            write_atomically(rescue, self._encoder.encode(self.match))
            return rescue
        return None

    def note_change(self) -> None:
        moves = self.match.moves
        if not (moves and moves[-1].follows):
            # At a person's pace this never waits. At a bot's, it keeps the file one move behind.
            self.flush(_CATCH_UP_SECONDS)
        with self._signal:
            self._unsaved = snapshot(self.match)
            self._signal.notify_all()

    def _keep_saving(self) -> None:
        self._newest = max((date for date, _ in dated_saves(self.path.parent)), default=0)
        with suppress(OSError), self._lock():
            clear_drafts(self.path.parent)  # Whoever writes one holds the lock.
        while True:
            with self._signal:
                if self.trouble and not self._closing:
                    self._signal.wait(RETRY_SECONDS)
                self._signal.wait_for(lambda: self._unsaved or self._closing)
                if self._closing or not (unsaved := self._unsaved):
                    return
            self._save(unsaved)

    def _save(self, unsaved: Match) -> None:
        before, trouble = (self.trouble, self.copied), None
        data = self._encoder.encode(unsaved)
        try:
            self._write(data)
        except OSError as error:
            trouble, lock = cause_of(error), self._lock_path
            if isinstance(error, Timeout) or (error.filename == str(lock) and lock.is_file()):
                trouble = say("saves-lock", file=str(lock), cause=trouble)
        if unsaved.state.outcome:
            self._finished(self.match)
        with self._signal:
            self.trouble = trouble
            if not trouble and self._unsaved is unsaved:
                self._unsaved = None
            self._signal.notify_all()
        if (self.trouble, self.copied) != before:
            self._reported()

    def _write(self, data: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock():
            if self.path.exists() and self.path.read_bytes() != self._on_disk:
                self.path, self.copied = new_path(self.match.game.name), True
            write_atomically(self.path, data)
            self._on_disk = data
            # Saves are listed by date, so this one's is the latest even if the clock went back.
            self._newest = max(self._newest + 0.01, date := self.path.stat().st_mtime)
            if self._newest > date:
                os.utime(self.path, (self._newest, self._newest))

    @property
    def _lock_path(self) -> Path:
        return self.path.with_name(".sobremesa.lock")

    def _lock(self) -> FileLock:
        return FileLock(self._lock_path, timeout=_LOCK_SECONDS)

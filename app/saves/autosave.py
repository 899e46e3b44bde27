"""Keeps a match on disk from a thread of its own, through full disks and other programs."""

import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from app.saves.format import Encoder, Snapshot
from app.saves.shelf import new_path
from app.storage import write_atomically
from rules.core.match import Match
from rules.core.phrase import Phrase
from seeds.files import cause_of

RETRY_SECONDS = 2.0
_CATCH_UP_SECONDS = 0.04
_LOCK_SECONDS = 3.0


class Autosave:
    """`on_disk` is what the file held when it was read; without it the match is new.
    `reported` is called, on the saving thread, when `trouble` or `copied` changes."""

    def __init__(
        self,
        match: Match,
        path: Path,
        on_disk: bytes | None = None,
        reported: Callable[[], object] = lambda: None,
    ) -> None:
        self.path = path.resolve()
        self.trouble: Phrase | None = None  # Why the last try failed.
        self.copied = False  # Another program played on in the file, so this one has its own.
        self._match, self._on_disk, self._reported = match, on_disk, reported
        self._encoder = Encoder()
        self._unsaved = Snapshot.of(match) if on_disk is None else None
        self._closing = False
        self._signal = threading.Condition()
        self._thread = threading.Thread(target=self._keep_saving, name="autosave", daemon=True)
        match.changed = self._note_change
        self._thread.start()

    def flush(self, seconds: float = 5.0) -> None:
        """Wait until the match is saved, or cannot be."""
        with self._signal:
            self._signal.wait_for(lambda: not self._unsaved or self.trouble, seconds)

    def close(self) -> Path | None:
        """Stop, after a last try. The file that holds the match: a temporary one if need be."""
        with self._signal:
            self._closing = True
            self._signal.notify_all()
        self._thread.join()
        if not self._unsaved:
            return self.path
        with suppress(OSError):
            rescue = Path(tempfile.mkdtemp(prefix="sobremesa-")) / self.path.name
            write_atomically(rescue, self._encoder.encode(self._unsaved))
            return rescue
        return None

    def _note_change(self) -> None:
        moves = self._match.moves
        if not (moves and moves[-1].follows):
            # At a person's pace this never waits. At a bot's, it keeps the file one move behind.
            self.flush(_CATCH_UP_SECONDS)
        with self._signal:
            self._unsaved = Snapshot.of(self._match)
            self._signal.notify_all()

    def _keep_saving(self) -> None:
        closing = False
        while not closing:
            with self._signal:
                if self.trouble and not self._closing:
                    self._signal.wait(RETRY_SECONDS)
                self._signal.wait_for(lambda: self._unsaved or self._closing)
                snapshot, closing = self._unsaved, self._closing
            if snapshot:
                self._save(snapshot)

    def _save(self, snapshot: Snapshot) -> None:
        before, trouble = (self.trouble, self.copied), None
        try:
            self._write(self._encoder.encode(snapshot))
        except OSError as error:
            trouble = cause_of(error)
        with self._signal:
            self.trouble = trouble
            if not trouble and self._unsaved is snapshot:
                self._unsaved = None
            self._signal.notify_all()
        if (self.trouble, self.copied) != before:
            self._reported()

    def _write(self, data: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".sobremesa.lock"), timeout=_LOCK_SECONDS):
            if self.path.exists() and self.path.read_bytes() != self._on_disk:
                self.path, self.copied = new_path(self._match.game.name), True
            write_atomically(self.path, data)
        self._on_disk = data

"""The records' file: its tables, one transaction at a time, and what to do if it is damaged."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import TypeVar

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from seeds.reading.files import cause_of

T = TypeVar("T")
FORMAT = 1
_WAIT_SECONDS = 4
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_TABLES = (
    "matches (number INTEGER PRIMARY KEY, key TEXT UNIQUE, game TEXT, laps INT, circuit INT)",
    "results (match INT, name TEXT, place INT, won INT, score INT, is_bot INT,"
    " PRIMARY KEY (match, name)) WITHOUT ROWID",
    "names (folded TEXT PRIMARY KEY, name TEXT)",  # So that "ana" is Ana.
    "ratings (name TEXT, game TEXT, mu REAL, sigma REAL, PRIMARY KEY (name, game))",
    "files_read (file TEXT PRIMARY KEY, modified REAL)",
)


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.notice: Phrase | None = None

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """All of `work` or none of it, while any other program waits."""
        try:
            try:
                return self._transaction(work)
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                    raise
                self._set_aside()
                return self._transaction(work)
        except sqlite3.Error as error:
            cause = say("file-cause-other", detail=str(error))
            raise Refusal(say("records-unreachable", cause=cause)) from error
        except OSError as error:
            raise Refusal(say("records-unreachable", cause=cause_of(error))) from error

    def _transaction(self, work: Callable[[sqlite3.Connection], T]) -> T:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, _WAIT_SECONDS, isolation_level=None)) as db, db:
            db.execute("BEGIN IMMEDIATE")
            written = db.execute("PRAGMA user_version").fetchone()[0]
            if written > FORMAT:
                problem = say("file-newer", format=written)
                raise Refusal(say("file-in", file=self._path.name, problem=problem))
            if not written:
                for table in _TABLES:
                    db.execute(f"CREATE TABLE {table}")
                db.execute(f"PRAGMA user_version = {FORMAT}")
            return work(db)

    def _set_aside(self) -> None:
        spares = (self._path.with_stem(f"{self._path.stem}.damaged-{n}") for n in count(1))
        kept = self._path.rename(next(spare for spare in spares if not spare.exists()))
        self.notice = say("records-damaged", file=kept.name)

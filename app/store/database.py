"""The records' file: its tables, one transaction at a time, and a good copy in case of damage."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from app.store.files import keep_damaged, write_atomically
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from seeds.reading.files import cause_of

FORMAT = 2
# By format. `docs/files.md` says what they hold. A file must have these very words, so any change
# to them is a new format.
_SCHEMAS = {
    0: (),
    1: (
        "CREATE TABLE matches"
        " (number INTEGER PRIMARY KEY, key TEXT UNIQUE, game TEXT, laps INT, circuit INT)",
        "CREATE TABLE results (match INT, name TEXT, place INT, won INT, score INT, is_bot INT,"
        " PRIMARY KEY (match, name)) WITHOUT ROWID",
        "CREATE TABLE names (folded TEXT PRIMARY KEY, name TEXT)",
        "CREATE TABLE ratings"
        " (name TEXT, game TEXT, mu REAL, sigma REAL, PRIMARY KEY (name, game))",
        "CREATE TABLE files_read (file TEXT PRIMARY KEY, modified REAL)",
    ),
    2: (
        "CREATE TABLE people (id TEXT NOT NULL PRIMARY KEY, name TEXT, look JSON_TEXT,"
        " merged_into TEXT REFERENCES people)",
        "CREATE TABLE former_names"
        " (folded TEXT NOT NULL PRIMARY KEY, person TEXT NOT NULL REFERENCES people)",
        "CREATE TABLE notes (person TEXT NOT NULL, key TEXT NOT NULL, value JSON_TEXT NOT NULL,"
        " PRIMARY KEY (person, key))",
        "CREATE TABLE matches (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
        " game TEXT NOT NULL, laps INT, circuit INT CHECK (circuit BETWEEN 0 AND 99))",
        "CREATE TABLE results (match INT NOT NULL REFERENCES matches, seat INT NOT NULL,"
        " person TEXT NOT NULL REFERENCES people, place INT NOT NULL CHECK (place BETWEEN 1 AND 8),"
        " won INT NOT NULL CHECK (won IN (0, 1)), rated INT NOT NULL CHECK (rated IN (0, 1)),"
        " score INT, stars INT NOT NULL CHECK (stars BETWEEN 0 AND 7),"
        " mu REAL CHECK (mu BETWEEN -1000 AND 1000),"
        " sigma REAL CHECK (sigma BETWEEN 0.01 AND 1000),"
        " CHECK ((mu IS NULL) = (sigma IS NULL)), PRIMARY KEY (match, seat))",
        "CREATE INDEX results_of_person ON results (person, match)",
        "CREATE TABLE cups (number INTEGER PRIMARY KEY, cup JSON_TEXT NOT NULL)",
        "CREATE TABLE files_read (file TEXT NOT NULL PRIMARY KEY, modified REAL NOT NULL)",
    ),
}
_STORED_AS = {"INT": "integer", "INTEGER": "integer", "REAL": "real"}
_WAIT_SECONDS = 4
# Any other error in reading a file is damage.
_OUT_OF_REACH = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}


class Database:
    """`upgrade` fills new tables from an older format's, in the transaction that makes them."""

    def __init__(self, path: Path, upgrade: Callable[[sqlite3.Connection], object]) -> None:
        self.notice: Phrase | None = None  # That the file was found damaged.
        self._path, self._upgrade = path, upgrade
        self._copy = path.with_stem(f"{path.stem}.last-good")
        self._lock = threading.RLock()
        self._open: sqlite3.Connection | None = None
        self._sound_stamp: tuple[int, int] | None = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it or none, while any other program waits. One inside another is part of it.

        It raises a `Refusal` if the file cannot be reached.
        """
        with self._lock:
            if self._open:
                yield self._open
                return
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._mend()
                with closing(_connect(self._path)) as self._open:
                    with self._open as db:
                        db.execute("BEGIN IMMEDIATE")
                        self._make_tables(db)
                        yield db
                    if db.total_changes or not self._copy.exists():
                        self._keep_copy(db)
                self._sound_stamp = self._stamp()
            except sqlite3.Error as error:
                cause = say("file-cause-other", detail=str(error))
                raise Refusal(say("records-unreachable", cause=cause)) from error
            except OSError as error:
                raise Refusal(say("records-unreachable", cause=cause_of(error))) from error
            finally:
                self._open = None

    def run(self, statement: str, *values: object) -> list[Any]:
        """Its rows, if it gives any."""
        with self.transaction() as db:
            return db.execute(statement, values).fetchall()

    def _make_tables(self, db: sqlite3.Connection) -> None:
        if _format_of(db) == FORMAT:
            return
        old = _tables_of(db)
        for table in old:
            db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
        for statement in _SCHEMAS[FORMAT]:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {FORMAT}")
        self._upgrade(db)
        for table in old:
            db.execute(f"DROP TABLE old_{table}")

    def _stamp(self) -> tuple[int, int] | None:
        if not self._path.exists():
            return None
        return (status := self._path.stat()).st_mtime_ns, status.st_size

    def _mend(self) -> None:
        """A file that is damaged, emptied or gone gives way to the last good copy."""
        if self._sound_stamp and self._sound_stamp == self._stamp():
            return
        if self._is_sound(self._path):
            return
        kept = keep_damaged(self._path)
        if self._copy.exists() and self._is_sound(self._copy):
            write_atomically(self._path, self._copy.read_bytes())
            self.notice = say("records-restored", file=kept.name)
            return
        if self._copy.exists():
            keep_damaged(self._copy)
            self._copy.unlink()
        self._path.unlink()
        self.notice = say("records-damaged", file=kept.name)

    def _is_sound(self, path: Path) -> bool:
        try:
            with closing(_connect(path)) as db:
                db.execute("BEGIN")  # So that no other program writes between the checks.
                written = _format_of(db)
                if written > FORMAT and path == self._path:
                    problem = say("file-newer", format=written)
                    raise Refusal(say("file-in", file=path.name, problem=problem))
                if not written and self._copy.exists():
                    return False
                return written in _SCHEMAS and _is_whole(db, _SCHEMAS[written])
        except (UnicodeDecodeError, json.JSONDecodeError):
            return False
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _OUT_OF_REACH:
                raise
            return False

    def _keep_copy(self, db: sqlite3.Connection) -> None:
        """Without room for it, the copy before stays."""
        draft = self._copy.with_name(f".{self._copy.name}.tmp")
        with suppress(sqlite3.Error, OSError):
            db.execute("BEGIN IMMEDIATE")  # The file holds still, and the draft is ours alone.
            with closing(_connect(self._path)) as reader:
                draft.unlink(missing_ok=True)
                with closing(_connect(draft)) as copy:
                    reader.backup(copy)
            draft.replace(self._copy)


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
    db.execute("PRAGMA secure_delete = ON")  # A forgotten name leaves no trace in the file.
    return db


def _format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _tables_of(db: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query)]


def _is_whole(db: sqlite3.Connection, schema: tuple[str, ...]) -> bool:
    query = "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"
    return (
        {sql for (sql,) in db.execute(query)} == set(schema)
        and db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        and not db.execute("PRAGMA foreign_key_check").fetchall()
        and all(_has_its_types(db, table) for table in _tables_of(db))
    )


def _has_its_types(db: sqlite3.Connection, table: str) -> bool:
    """SQLite lets any value into any column, and does not look at the text that it holds."""
    for _, column, kind, *_ in db.execute(f"PRAGMA table_info({table})").fetchall():
        stored_as = _STORED_AS.get(kind, "text")
        strays = f"SELECT 1 FROM {table} WHERE typeof({column}) NOT IN (?, 'null')"
        if db.execute(strays, (stored_as,)).fetchone():
            return False
        if stored_as == "text":  # Fetching it raises unless it is UTF-8.
            for (text,) in db.execute(f"SELECT {column} FROM {table} WHERE {column} NOT NULL"):
                if kind == "JSON_TEXT":
                    json.loads(text)
    return True

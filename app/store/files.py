"""Where the program keeps its files, and how it reads and writes them safely."""

import json
import os
import re
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from platformdirs import user_config_path, user_data_path, user_documents_path

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from seeds.reading.files import cause_of, decoded

_NAME = "sobremesa"


def saves_folder() -> Path:
    return (_home() or user_data_path(_NAME, appauthor=False)) / "saves"


def records_path() -> Path:
    return saves_folder().with_name("records.sqlite3")


def cup_path() -> Path:
    """Where format 1 kept its one cup."""
    return saves_folder().with_name("cup.json")


def rules_folder() -> Path:
    return _config_folder() / "rules"


def kits_folder() -> Path:
    return _home() or user_documents_path()


def settings_path() -> Path:
    return _config_folder() / "settings.json"


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, the file holds either what it held or all of `data`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_for_user(path: Path, data: bytes) -> None:
    """A file that the user asked for. It raises a `Refusal` that says why it cannot be."""
    try:
        write_atomically(path.resolve(), data)
    except OSError as error:
        raise Refusal(say("file-unwritable", file=str(path), cause=cause_of(error))) from error


def keep_damaged(path: Path) -> Path:
    """Copy a file that cannot be read, before anything is written over it. The copy's path."""
    spares = (path.with_stem(f"{path.stem}.damaged-{number}") for number in count(1))
    kept = next(spare for spare in spares if not spare.exists())
    shutil.copyfile(path, kept)
    return kept


def clear_drafts(folder: Path, older_than: float = 0) -> None:
    """Remove what a killed program left of its writes."""
    for draft in folder.glob(".*.json.*.tmp"):
        with suppress(OSError):
            if not older_than or time.time() - draft.stat().st_mtime > older_than:
                draft.unlink()


def document(data: bytes, newest: int, foreign: Phrase) -> dict[str, Any]:
    """A JSON object of ours, in a format up to `newest`. Any other is refused as `foreign`."""
    found = _parsed_json(data)
    written = found.get("format") if isinstance(found, dict) else None
    if not (number := re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", str(written))):
        raise Refusal(foreign)
    if int(number[1]) > newest:
        raise Refusal(say("file-newer", format=int(number[1])))
    return dict(found)


def _parsed_json(data: bytes) -> Any:
    text = decoded(data).strip()
    try:
        return json.loads(text)
    except RecursionError:
        raise Refusal(say("file-too-deep")) from None
    except ValueError as error:
        if not text.startswith("{"):
            raise Refusal(say("file-not-json")) from error
        if not text.endswith("}") or getattr(error, "pos", 0) >= len(text):
            raise Refusal(say("file-cut")) from error
        raise Refusal(say("file-damaged", line=getattr(error, "lineno", 1))) from error


def _config_folder() -> Path:
    return _home() or user_config_path(_NAME, appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("SOBREMESA_HOME")
    try:
        return Path(home).expanduser() if home else None
    except RuntimeError as error:
        raise Refusal(say("cli-bad-home", given=str(home)[:60])) from error

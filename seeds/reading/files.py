"""Reads text files as people really save them."""

import errno
from pathlib import Path

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say

MEGABYTE = 1_000_000
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "mac-roman"),  # What a spreadsheet calls "CSV" on Windows and on a Mac.
)
_CAUSES = {
    errno.ENOENT: "missing",
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.EROFS: "forbidden",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "no-folder",
    errno.EEXIST: "no-folder",
}


def cause_of(error: OSError) -> Phrase:
    cause = _CAUSES.get(error.errno or 0, "other")
    return say(f"file-cause-{cause}", detail=error.strerror or type(error).__name__)


def read_bytes(path: Path, megabytes: int) -> bytes:
    limit = megabytes * MEGABYTE
    try:
        with path.open("rb") as file:
            # The size refuses a big file unread; the bounded read, one that has no size.
            too_big = path.stat().st_size > limit or len(data := file.read(limit + 1)) > limit
    except OSError as error:
        raise Refusal(say("file-unreadable", cause=cause_of(error))) from error
    if too_big:
        raise Refusal(say("file-too-big", megabytes=megabytes))
    return data


def decoded(data: bytes) -> str:
    """The text, whatever its encoding and line ends. It is never empty."""
    import chardet

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, no_match_encoding=None
    )
    if not found["encoding"] or "\0" in (text := data.decode(found["encoding"], "replace")):
        raise Refusal(say("file-not-text"))
    if not text.strip():
        raise Refusal(say("file-empty"))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

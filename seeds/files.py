"""Reads text files as people really save them."""

import codecs
import errno
from pathlib import Path

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say

MEGABYTE = 1_000_000
# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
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
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise Refusal(say("file-not-text"))
    if not text.strip():
        raise Refusal(say("file-empty"))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data[:2].find(0), "utf-8")

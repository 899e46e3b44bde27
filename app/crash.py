"""A bug of ours is told in one line, because a traceback's variables hold everybody's cards."""

import traceback
from pathlib import Path

from rules.core.phrase import Phrase, say

CRASHED = 1


def crash_report(error: BaseException) -> Phrase:
    error = getattr(error, "error", error)  # A worker's is wrapped.
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    where = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames[::-1])
    return say("cli-crash", error=type(error).__name__, where=where)

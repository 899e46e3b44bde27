"""Suggestions for mistyped words."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from rules.core.phrase import Argument, say

_LONGEST_COMPARED = 40


def suggestion(typed: str, known: Iterable[str]) -> Argument:
    """A question that offers the closest known word, or nothing."""
    close = get_close_matches(typed[:_LONGEST_COMPARED].lower(), list(known), n=1)
    return say("file-did-you-mean", word=close[0]) if close else ""


def folded(words: str) -> str:
    """Without letter case, accents or spare spaces, to compare what people type."""
    letters = unicodedata.normalize("NFKD", words).casefold()
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())

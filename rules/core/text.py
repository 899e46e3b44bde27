"""Text that users type: the one check on what is shown, and how words are compared."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from rules.core.errors import Refusal
from rules.core.phrase import Argument, say

# Controls, format marks (direction overrides among them), surrogates and line separators.
_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
# Variation selectors and skin tones. Terminals disagree on their width, which breaks the columns.
_EMOJI_MODIFIERS = dict.fromkeys([*range(0xFE00, 0xFE10), *range(0x1F3FB, 0x1F400)])

_LONGEST_COMPARED = 40


def is_printable(character: str) -> bool:
    return unicodedata.category(character) not in _UNPRINTABLE


def one_line(text: str) -> str:
    """Pasted text, or a file's name, as one line that cannot steer the terminal."""
    return "".join(filter(is_printable, " ".join(text.split())))


def checked_name(typed: str, longest: int) -> str:
    """The name as it will be shown, or a `Refusal` that says what is wrong with it."""
    name = unicodedata.normalize("NFC", typed.translate(_EMOJI_MODIFIERS).strip(" "))
    for character in name:
        if not is_printable(character):
            raise Refusal(say("name-control", code=f"U+{ord(character):04X}"))
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise Refusal(say("name-empty"))
    if len(name) > longest:
        raise Refusal(say("name-long", longest=longest))
    return name


def suggestion(typed: str, known: Iterable[str]) -> Argument:
    """A question that offers the closest known word, or nothing."""
    close = get_close_matches(typed[:_LONGEST_COMPARED].lower(), list(known), n=1)
    return say("file-did-you-mean", word=close[0]) if close else ""


def folded(words: str) -> str:
    """Without letter case, accents or spare spaces, to compare what people type."""
    letters = unicodedata.normalize("NFKD", words).casefold()
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())

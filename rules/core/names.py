"""The one check on text that users give us to show: players' names and cards'."""

import unicodedata

from rules.core.errors import Refusal
from rules.core.phrase import say

# Controls, format marks (direction overrides among them), surrogates and line separators.
_UNPRINTABLE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
# Variation selectors and skin tones. Terminals disagree on their width, which breaks the columns.
_EMOJI_MODIFIERS = dict.fromkeys([*range(0xFE00, 0xFE10), *range(0x1F3FB, 0x1F400)])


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

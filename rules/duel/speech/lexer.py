"""Typed text as a row of words, each with its meaning."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from rules.core.errors import UnreadableAction
from rules.core.names import is_printable
from rules.core.phrase import Argument, say
from rules.duel.speech.vocabulary import RESERVED, VOCABULARY
from rules.duel.state import PhaseName

M = TypeVar("M", bound=str)
Tokens = tuple[str, ...]

LONGEST_SAYING = 200
LONGEST_QUOTE = 20
PASSED_OVER = ("filler", "chatter", "pause", "and", "with")
# Signs of operations that can also just link words: "head: Luis", "hit him over the head".
_ALSO_GRAMMAR = ("-", ":", "por", "entre", "over")
_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+|[^\s_]")


class Word(NamedTuple):
    text: str  # In lower case, with no accents.
    meaning: str  # A key of the vocabulary, or "digits", "name" or "unknown".
    typed: str  # As it was written, for a message to quote.
    start: int  # Its place in the utterance's `typed`.
    seats: tuple[int, ...] = ()  # Of those whom a name fits.


@dataclass(frozen=True)
class Utterance:
    typed: str  # With single spaces.
    text: str  # In lower case, with no accents.
    every_word: tuple[Word, ...]

    @property
    def words(self) -> list[Word]:
        """Those that carry a meaning."""
        return [word for word in self.every_word if word.meaning not in PASSED_OVER]

    def among(self, meanings: Collection[str]) -> list[Word]:
        return [word for word in self.every_word if word.meaning in meanings]

    def is_only(self, meanings: Collection[str]) -> bool:
        return 0 < len(self.among(meanings)) == len(self.words)

    def one_of(self, meanings: Sequence[M], if_several: str) -> M | None:
        found = [meaning for meaning in meanings if self.among((meaning,))]
        if len(found) > 1:
            raise unreadable(if_several)
        return found[0] if found else None

    def allow(self, meanings: Collection[str], phase: PhaseName) -> None:
        """Refuses any other word, since to skip a "not" or a name would make another move."""
        for word in self.words:
            if word.meaning in (*meanings, "bracket") or word.text in _ALSO_GRAMMAR:
                continue
            quoted, expected = word.typed[:LONGEST_QUOTE], say(f"duel-speech-say-{phase}")
            if word.meaning != "unknown":
                raise unreadable("duel-speech-out-of-place", word=quoted, expected=expected)
            known = {
                " ".join(tokens): spelling
                for tokens, (meaning, spelling) in _dictionary().items()
                if meaning in meanings
            }
            if guesses := get_close_matches(word.text, known, n=1, cutoff=0.8):
                raise unreadable("duel-speech-misspelt", word=quoted, guess=known[guesses[0]])
            raise unreadable("duel-speech-unknown", word=quoted, expected=expected)


def unreadable(key: str, /, **arguments: Argument) -> UnreadableAction:
    return UnreadableAction(say(key, **arguments))


def hear(typed: str, names: Sequence[str] = ()) -> Utterance:
    typed = " ".join(typed.split(maxsplit=LONGEST_SAYING))
    if len(typed) > LONGEST_SAYING:
        raise unreadable("duel-speech-too-long", longest=LONGEST_SAYING)
    typed = "".join(filter(is_printable, unicodedata.normalize("NFC", typed)))
    return Utterance(typed, plain(typed), tuple(_words(typed, _callings(tuple(names)))))


def plain(text: str) -> str:
    return "".join(map(_plain_character, text))


@lru_cache(maxsize=1024)
def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if character in "´’":
        return "'"
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Pd" or character == "−":
        return "-"
    if category == "No":  # A "²" or a "½" must not pass for digits.
        return character
    parts = unicodedata.normalize("NFKD", character)
    kept = (part for part in parts if is_printable(part) and unicodedata.category(part) != "Mn")
    return "".join(kept).casefold()


def _tokens(text: str) -> Tokens:
    return tuple(_TOKEN.findall(plain(text)))


@cache
def _dictionary() -> dict[Tokens, tuple[str, str]]:
    """Each entry's meaning and proper spelling."""
    return {
        _tokens(entry): (meaning, entry.replace("_", " "))
        for meaning, entries in VOCABULARY.items()
        for entry in entries.split()
    }


def _meaning(tokens: Tokens) -> str:
    if tokens in _dictionary():
        return _dictionary()[tokens][0]
    return "digits" if tokens[0].isdecimal() else "unknown"


@lru_cache(maxsize=16)
def _callings(names: tuple[str, ...]) -> dict[Tokens, tuple[int, ...]]:
    """The seats that each name, or one word of a longer name, could mean."""
    whole = [_tokens(name) for name in names]
    callings: dict[Tokens, tuple[int, ...]] = {
        (token,): tuple(seat for seat, name in enumerate(whole) if token in name)
        for tokens in whole
        for token in tokens
    }
    for tokens in whole:
        callings[tokens] = tuple(seat for seat, name in enumerate(whole) if name == tokens)
    return {tokens: seats for tokens, seats in callings.items() if any(map(_can_name, tokens))}


def _can_name(token: str) -> bool:
    grammar = ("digits", "own", "bracket", "filler", "pause", "and", "with")
    return token not in RESERVED.split() and _meaning((token,)) not in grammar


def _words(typed: str, callings: Mapping[Tokens, tuple[int, ...]]) -> Iterator[Word]:
    """Takes the longest known run of tokens each time, so "Ana María" is not "Ana"."""
    # Where in `typed` each character of the plain text comes from.
    origins = [at for at, character in enumerate(typed) for _ in _plain_character(character)]
    matches = list(_TOKEN.finditer(plain(typed)))
    known = _dictionary()
    longest = max(map(len, (*callings, *known)))
    while matches:
        ahead = tuple(match[0] for match in matches[:longest])
        runs = (ahead[:length] for length in range(len(ahead), 1, -1))
        run = next((run for run in runs if run in callings or run in known), ahead[:1])
        start, end = origins[matches[0].start()], origins[matches[len(run) - 1].end() - 1] + 1
        meaning = "name" if run in callings else _meaning(run)
        yield Word(" ".join(run), meaning, typed[start:end], start, callings.get(run, ()))
        del matches[: len(run)]

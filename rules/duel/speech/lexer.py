"""Typed text as a row of words, each with its meaning."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple, TypeVar

from rules.core.errors import UnreadableAction
from rules.core.names import is_printable
from rules.core.phrase import Argument, say
from rules.duel.bodies import PARTS
from rules.duel.speech.vocabulary import VOCABULARY
from rules.duel.state import Phase

M = TypeVar("M", bound=str)

LONGEST_SAYING = 200
_LONGEST_QUOTE = 20
_NEEDED_TO_FIGHT = {"attack", "defend", "own", "digits", "filler", "bracket", *PARTS}
_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+|[^\s_]")
_MEANINGS = {
    tuple(entry.split("_")): meaning
    for meaning, entries in VOCABULARY.items()
    for entry in entries.split()
}


class Word(NamedTuple):
    text: str
    meaning: str  # A key of the vocabulary, or "digits", "name" or "unknown".
    seats: tuple[int, ...] = ()  # Of those whom a name fits.


@dataclass(frozen=True)
class Utterance:
    text: str  # In lower case, with no accents and single spaces.
    words: tuple[Word, ...]  # Without the fillers.

    def among(self, meanings: Collection[str]) -> list[Word]:
        return [word for word in self.words if word.meaning in meanings]

    def is_only(self, meanings: Collection[str]) -> bool:
        return 0 < len(self.among(meanings)) == len(self.words)

    def one_of(self, meanings: Sequence[M], if_several: str) -> M | None:
        found = [meaning for meaning in meanings if self.among((meaning,))]
        if len(found) > 1:
            raise unreadable(if_several)
        return found[0] if found else None

    def allow(self, meanings: Collection[str], phase: Phase) -> None:
        """Refuses any other word, since to skip a "not" would make the opposite move."""
        for word in self.words:
            if word.meaning in meanings or word.meaning == "bracket" or word.text in ("-", ":"):
                continue
            quoted, expected = word.text[:_LONGEST_QUOTE], say(f"duel-speech-say-{phase}")
            if word.meaning != "unknown":
                raise unreadable("duel-speech-out-of-place", word=quoted, expected=expected)
            known = [" ".join(key) for key, meaning in _MEANINGS.items() if meaning in meanings]
            if guesses := get_close_matches(word.text, known, n=1, cutoff=0.75):
                raise unreadable("duel-speech-misspelt", word=quoted, guess=guesses[0])
            raise unreadable("duel-speech-unknown", word=quoted, expected=expected)


def unreadable(key: str, /, **arguments: Argument) -> UnreadableAction:
    return UnreadableAction(say(key, **arguments))


def hear(typed: str, names: Sequence[str] = ()) -> Utterance:
    squeezed = " ".join(typed.split(maxsplit=LONGEST_SAYING))
    if len(squeezed) > LONGEST_SAYING:
        raise unreadable("duel-speech-too-long", longest=LONGEST_SAYING)
    text = _plain(squeezed)
    words = _words(tuple(_TOKEN.findall(text)), _callings(names))
    return Utterance(text, tuple(word for word in words if word.meaning != "filler"))


def _plain(text: str) -> str:
    return "".join(map(_plain_character, text.replace("´", "'"))).casefold()


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Pd" or character == "−":
        return "-"
    if category == "No":  # A "²" or a "½" must not pass for digits.
        return character
    parts = unicodedata.normalize("NFKD", character)
    return "".join(p for p in parts if is_printable(p) and unicodedata.category(p) != "Mn")


def _callings(names: Sequence[str]) -> dict[tuple[str, ...], tuple[int, ...]]:
    """The seats that each name, or one word of a longer name, could mean.

    A name that is all game words or digits keeps its usual meaning: its owner goes by seat number.
    """
    whole = [tuple(_TOKEN.findall(_plain(name))) for name in names]
    callings = {
        (token,): tuple(seat for seat, name in enumerate(whole) if token in name)
        for tokens in whole
        for token in tokens
    }
    for tokens in whole:
        callings[tokens] = tuple(seat for seat, name in enumerate(whole) if name == tokens)
    return {
        tokens: seats
        for tokens, seats in callings.items()
        if any(_word((token,), {}).meaning not in _NEEDED_TO_FIGHT for token in tokens)
    }


def _words(
    tokens: tuple[str, ...], callings: Mapping[tuple[str, ...], tuple[int, ...]]
) -> Iterator[Word]:
    """Takes the longest known run of tokens each time, so "Ana María" is not "Ana"."""
    longest = max(map(len, (*callings, *_MEANINGS)))
    while tokens:
        runs = (tokens[:length] for length in range(longest, 1, -1))
        run = next((run for run in runs if run in callings or run in _MEANINGS), tokens[:1])
        yield _word(run, callings)
        tokens = tokens[len(run) :]


def _word(run: tuple[str, ...], callings: Mapping[tuple[str, ...], tuple[int, ...]]) -> Word:
    text = " ".join(run)
    if run in callings:
        return Word(text, "name", callings[run])
    return Word(text, "digits" if text.isdecimal() else _MEANINGS.get(run, "unknown"))

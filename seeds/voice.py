"""Puts phrases and events into words, for one language and one table."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules.core.phrase import Argument, Named, Phrase, Who
from rules.core.text import is_printable
from seeds import catalog

if TYPE_CHECKING:
    from rules.core.events import Event
    from rules.core.ruleset import RuleSet

# Spanish writes "e" for "y" before the sound of i: "Ana e Íñigo", but "agua y hielo".
_SOUND_OF_I = re.compile(r"h?[ií](?![aeoáéó])", re.IGNORECASE)
# A line break inside a paragraph of a catalog only keeps the file narrow.
_SOFT_BREAK = re.compile(r"(?<=[^\n])\n(?=[^\n•])")
_LARGEST_COUNT = 999  # Fluent would write 2012 as "2.012", which in a sum reads as a fraction.


@dataclass(frozen=True)
class Voice:
    """`voice("menu-quit")` is plain text, never markup."""

    language: str
    names: Sequence[str] = ()
    rules: "RuleSet | None" = None

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        values = {name: self._value(argument) for name, argument in arguments.items()}
        return _SOFT_BREAK.sub(" ", catalog.text(self.language, key, **values))

    def knows(self, key: str) -> bool:
        return catalog.has_text(self.language, key)

    def say(self, argument: Argument) -> str:
        """A phrase, a name or a list of them."""
        return str(self._value(argument))

    def card(self, card: str) -> str:
        assert self.rules is not None
        return str(getattr(self.rules.cards[card].name, self.language))

    def card_text(self, card: str, *, on_paper: bool = False) -> str:
        assert self.rules is not None
        return self.say(self.rules.cards[card].whole_text(self.rules, on_paper=on_paper))

    def narrate(self, events: "Iterable[Event]") -> list[str]:
        assert self.rules is not None
        phrases = (event.phrase(self.rules.game) for event in events)
        return [self.say(phrase) for phrase in phrases if phrase]

    def _value(self, argument: Argument) -> int | str:
        match argument:
            case bool():
                return "yes" if argument else "no"
            case int() if not 0 <= argument <= _LARGEST_COUNT:
                return str(argument).replace("-", "−")
            case int():
                return argument
            case str():  # It may quote a file or a command line.
                return argument if argument.isprintable() else _defused(argument)
            case Who(seat):
                return self.names[seat] if self.names else self("name-player", number=seat + 1)
            case Named(card):
                return self.card(card) if self.rules else _defused(card)
            case Phrase(key, arguments):
                return self(key, **arguments)
            case tuple():
                return self._listed([self.say(item) for item in argument])
        return "none"

    def _listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        sound = "i" if _SOUND_OF_I.match(items[-1]) else "other"
        return self("word-list", most=", ".join(items[:-1]), last=items[-1], sound=sound)


def _defused(text: str) -> str:
    return "".join(each if is_printable(each) else "?" for each in text.replace("\n", " "))

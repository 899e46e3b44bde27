"""A rule set as somebody wrote it, and how it is put into our own words."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, TypeAlias

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.text import folded
from seeds.catalog import LANGUAGES
from seeds.folders import standard_data
from seeds.options import alternatives, option_name, value_label
from seeds.reading.vocabulary import Field, card_fields, comparable, meant, set_texts, spellings
from seeds.voice import Voice

Place: TypeAlias = tuple[str, ...]  # The keys that lead to a value. A list's are "0", "1"…
WHOLE_DECK = "only_these_cards"
_DEEPEST = 6
_LONGEST_QUOTED = 40
_MOST_TOLD = 100
_WHOLE_NUMBER = re.compile(r"[x×]? ?([+-]?[0-9]{1,18})([.,](0{1,2}|0{4,}))? ?[x×]?")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]{1,9})?[Ee]\+?0?[0-9]")
_ONE_OR_A_THOUSAND = re.compile(r"[0-9]{1,3}[.,][0-9]{3}")


def dotted(place: Place) -> str:
    return ".".join(key[:_LONGEST_QUOTED] for key in place)


def without_a_line(place: Place, problem: Phrase) -> Phrase:
    return say("file-at", place=dotted(place), problem=problem)


def first_few(problems: Iterable[Phrase], count: int) -> tuple[Phrase, ...]:
    told = tuple(islice(problems, _MOST_TOLD))
    return (*told, say("file-more", count=count - len(told))) if count > len(told) else told


@dataclass(frozen=True)
class Draft:
    changes: Mapping[str, Any]
    locate: Callable[[Place, Phrase], Phrase] = without_a_line  # Says where a problem is.
    language: str | None = None  # A list's, whose words a mistake then quotes in place of ids.
    doubts: tuple[Phrase, ...] = ()  # What was not read, or was read by a guess.


def card_called(word: str, cards: Mapping[str, Any]) -> str | None:
    """The card with that id, or else that name in either language."""
    if (key := word.strip().lower()) in cards:
        return key
    wanted = comparable(word)
    names = ((key, name) for key, card in cards.items() for name in card_names(card))
    return next((key for key, name in names if comparable(name) == wanted), None)


def card_names(card: Mapping[str, Any]) -> list[str]:
    return [card["name"]] if isinstance(card["name"], str) else list(card["name"].values())


def option_called(game: str, word: str) -> str | None:
    """The option with that key, or else that name in either language."""
    key = meant(game, "keys", word)
    return key if key in standard_data(game)["options"] else _options(game).get(comparable(word))


class Translation:
    """A draft with our own keys and words, and quoted numbers as numbers. Names stay as written."""

    def __init__(self, draft: Draft, game: str, cards: Mapping[str, Any]) -> None:
        self._draft, self.game, self._cards = draft, game, cards
        self.language = draft.language
        self._fields = {(it.group, it.name): it for it in card_fields(game).values()}
        self._written: dict[Place, str] = {}
        self.changes: dict[str, Any] = self._translated(draft.changes, ())

    def locate(self, place: Place, problem: Phrase) -> Phrase:
        written = (self._written.get(place[: depth + 1], key) for depth, key in enumerate(place))
        return self._draft.locate(tuple(written), problem) if place else problem

    def _translated(self, value: Any, place: Place) -> Any:
        if len(place) > _DEEPEST:
            raise Refusal(say("file-too-deep"))
        if isinstance(value, Mapping):
            return self._table(value, place)
        if isinstance(value, list):
            return [self._translated(item, (*place, str(n))) for n, item in enumerate(value)]
        if not isinstance(value, str) or (place[0] in set_texts(self.game)):
            return value
        field = self._field_at(place)
        word = spellings(self.game, "values", field.words).get(comparable(value))
        if word or field.is_free:
            return word or value
        if number := _WHOLE_NUMBER.fullmatch(folded(value)):
            return int(number[1])
        if _SCIENTIFIC.fullmatch(value.strip()):
            return float(value.replace(",", "."))
        if _ONE_OR_A_THOUSAND.fullmatch(value.strip()):
            raise Refusal(self.locate(place, say("file-number-unclear", given=value)))
        if field.words:
            return value
        return self._as_on_screen(value, place) or meant(self.game, "values", value)

    def _field_at(self, place: Place) -> Field:
        if place[0] != "cards" or not place[2:]:
            return Field("")
        part = self._fields.get((place[2], place[-1]))
        return part or self._fields.get(("", place[2])) or Field("")

    def _table(self, table: Mapping[str, Any], place: Place) -> dict[str, Any]:
        ours = {}
        for written, inner in table.items():
            key = self._key(written, place, table)
            if key in ours:
                raise Refusal(say("file-key-twice", key=written))
            self._written[*place, key] = written
            ours[key] = self._translated(inner, (*place, key))
        return ours

    def _key(self, written: str, place: Place, table: Mapping[str, Any]) -> str:
        if place == ("options",) and (option := option_called(self.game, written)):
            return option
        if place != ("cards",):
            return meant(self.game, "keys", written)
        # One that brings a name of its own, under an id that we could use, is a new card.
        fields = table[written] if isinstance(table[written], Mapping) else {}
        is_named = any(meant(None, "keys", field) == "name" for field in fields)
        return (not is_named and card_called(written, self._cards)) or written.strip().lower()

    def _as_on_screen(self, written: str, place: Place) -> str | None:
        """The value of an option that the screens call so."""
        if place[:-1] != ("options",) or place[1] not in standard_data(self.game)["options"]:
            return None
        for value in alternatives(self.game, place[1]):
            labels = (value_label(Voice(it), self.game, place[1], value) for it in LANGUAGES)
            if isinstance(value, str) and comparable(written) in map(comparable, (value, *labels)):
                return value
        return None


@cache
def _options(game: str) -> dict[str, str]:
    return {
        comparable(option_name(Voice(language), game, option)): option
        for option in standard_data(game)["options"]
        for language in LANGUAGES
    }

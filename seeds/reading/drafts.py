"""A rule set as somebody wrote it, and how it is put into our own words."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, get_args

from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from seeds.catalog import LANGUAGES
from seeds.folders import STANDARD, preset_path
from seeds.options import value_label
from seeds.reading.vocabulary import comparable, meant
from seeds.voice import Voice

Place: TypeAlias = tuple[str, ...]  # The keys that lead to a value. A list's are "0", "1"…
WHOLE_DECK = "only_these_cards"
_DEEPEST = 6
_LONGEST_QUOTED = 40


def dotted(place: Place) -> str:
    return ".".join(key[:_LONGEST_QUOTED] for key in place)


def without_a_line(place: Place, problem: Phrase) -> Phrase:
    return say("file-at", place=dotted(place), problem=problem)


@dataclass(frozen=True)
class Draft:
    changes: Mapping[str, Any]
    locate: Callable[[Place, Phrase], Phrase] = without_a_line  # Says where a problem is.


def standard_data(game: str) -> dict[str, Any]:
    return tomllib.loads(preset_path(game, STANDARD).read_text(encoding="utf-8"))


def card_called(word: str, cards: Mapping[str, Any]) -> str | None:
    """The card with that id, or else that name in either language."""
    if (key := word.strip().lower()) in cards:
        return key
    wanted = comparable(word)
    names = ((key, name) for key, card in cards.items() for name in card_names(card))
    return next((key for key, name in names if comparable(name) == wanted), None)


class Translation:
    """A draft with our own keys and words, and quoted numbers as numbers. Names stay as written."""

    def __init__(self, draft: Draft, game: str, cards: Mapping[str, Any]) -> None:
        self._draft, self.game, self._cards = draft, game, cards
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
        if not isinstance(value, str) or place[2:3] in (("name",), ("flavour",)):
            return value
        if re.fullmatch(r"[+-]?[0-9]{1,18}", value.strip()):
            return int(value)
        return self._as_on_screen(value, place) or meant(self.game, "values", value)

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
        if place != ("cards",):
            return meant(self.game, "keys", written)
        own, known = written.strip().lower(), card_called(written, self._cards)
        # One that brings a name of its own, under an id that we could use, is a new card.
        fields = table[written] if isinstance(table[written], Mapping) else {}
        is_named = any(meant(None, "keys", field) == "name" for field in fields)
        return own if is_named or not known else known

    def _as_on_screen(self, written: str, place: Place) -> str | None:
        """The value of an option that the screens call so."""
        if len(place) != 2 or place[0] != "options":
            return None
        for value in _switch_words(self.game, place[1]):
            labels = (value_label(Voice(it), self.game, place[1], value) for it in LANGUAGES)
            if comparable(written) in map(comparable, (value, *labels)):
                return value
        return None


def _switch_words(game: str, option: str) -> tuple[str, ...]:
    options = GAMES[game].rule_set.model_fields["options"].annotation
    field = getattr(options, "model_fields", {}).get(option)
    return tuple(it for it in get_args(field.annotation) if isinstance(it, str)) if field else ()


def card_names(card: Mapping[str, Any]) -> list[str]:
    return [card["name"]] if isinstance(card["name"], str) else list(card["name"].values())

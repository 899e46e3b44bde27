"""Tells pydantic's complaints about a rule set plainly, in the words that its file uses."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.core.errors import Refusal
from rules.core.phrase import Argument, Phrase, say
from rules.core.text import suggestion
from seeds.catalog import LANGUAGES
from seeds.folders import standard_data
from seeds.options import option_name, value_label
from seeds.reading.drafts import Place, Translation, card_names, first_few
from seeds.reading.vocabulary import card_fields, spoken
from seeds.voice import Voice

_LONGEST_QUOTED = 40
_WANTS = {
    "int": "number",
    "bool": "switch",
    "string": "text",
    "dict": "table",
    "model": "table",
    "mapping": "table",
}


def explained(
    error: ValidationError, data: Mapping[str, Any], translation: Translation
) -> tuple[Phrase, ...]:
    found: dict[Place, ErrorDetails] = {}
    for details in error.errors():
        found.setdefault(_place(details, data), details)
    for place in [it for it in found if it[3:] and it[3] in LANGUAGES]:
        found.pop(place[:3], None)  # A text in one language was copied to the other, mistake too.
    words = _Words(translation.game, translation.language)
    told = (translation.locate(place, _problem(it, place, words)) for place, it in found.items())
    return first_few(told, len(found))


class _Words:
    """Our ids as a list in that language has them. With no language they stay ids."""

    def __init__(self, game: str, language: str | None) -> None:
        self.game, self.language, self.standard = game, language, standard_data(game)

    def key(self, key: str) -> str:
        if not self.language:
            return key
        if key in self.standard["options"]:
            return option_name(Voice(self.language), self.game, key)
        return spoken(self.game, "keys", key, self.language)

    def value(self, word: str, place: Place) -> str:
        if not self.language:
            return word
        if place[0] == "options":
            return value_label(Voice(self.language), self.game, place[1], word)
        return spoken(self.game, "values", word, self.language)

    def argument(self, given: Argument) -> Argument:
        """Of a refusal from the rules, which may name options and a card's words."""
        if isinstance(given, tuple):
            return tuple(map(self.argument, given))
        if isinstance(given, str) and given in self.standard["options"]:
            return self.key(given)
        if any(given in field.words for field in card_fields(self.game).values()):
            return self.value(str(given), ("cards",))
        return given

    def card_near(self, key: str) -> Argument:
        cards = self.standard.get("cards", {})
        if key in cards:
            return ""
        names = (name for card in cards.values() for name in card_names(card))
        return suggestion(key, names if self.language else cards)


def _place(details: ErrorDetails, data: Any) -> Place:
    """The keys that lead to a mistake, without the union tags that pydantic puts among them."""
    place = []
    for index, part in enumerate(details["loc"]):
        inner = dict(enumerate(data)) if isinstance(data, list) else data
        if not (isinstance(inner, Mapping) and part in inner):
            continue
        is_tag = index == 2 and part in inner.values()  # A kind of card may be named like a field.
        if not is_tag:
            place.append(str(part))
            data = inner[part]
    if details["type"].startswith("union_tag"):
        return (*place, details["ctx"]["discriminator"].strip("'"))
    return (*place, str(details["loc"][-1])) if details["type"] == "missing" else tuple(place)


def _problem(details: ErrorDetails, place: Place, words: _Words) -> Phrase:
    kind, context = details["type"], details.get("ctx", {})
    if isinstance(refusal := context.get("error"), Refusal):
        facts = refusal.reason.arguments.items()
        return Phrase(refusal.reason.key, {name: words.argument(it) for name, it in facts})
    match kind:
        case "extra_forbidden":
            return _unknown_key(place, words)
        case "missing" | "union_tag_not_found":
            hint = words.card_near(place[1]) if place[0] == "cards" else ""
            return say("file-missing", key=words.key(place[-1]), hint=hint)
        case "literal_error" | "union_tag_invalid":
            expected = context.get("expected") or context["expected_tags"]
            ids = re.findall(r"[\w-]+", expected.replace(" or ", " "))
            allowed = tuple(words.value(it, place) for it in ids)
            given = str(context.get("tag", details["input"]))[:_LONGEST_QUOTED]
            return say(
                "file-not-among", given=given, allowed=allowed, hint=suggestion(given, allowed)
            )
        case "greater_than_equal":
            return say("file-at-least", limit=context["ge"])
        case "less_than_equal":
            return say("file-at-most", limit=context["le"])
        case "string_pattern_mismatch" if details["loc"][-1] == "[key]":
            return say("file-bad-id")
        case "bool_parsing" if words.language:
            return say("file-want-yes-or-no")
    return say(f"file-want-{_WANTS.get(kind.split('_')[0], 'other')}")


def _unknown_key(place: Place, words: _Words) -> Phrase:
    if not place[1:] and place[0] in words.standard["options"]:
        return say("file-outside-options")
    if words.language and place[0] == "cards":
        return say("file-not-for-kind")
    near = map(words.key, _keys_near(place, words.standard))
    return say("file-unknown-key", hint=suggestion(place[-1], near))


def _keys_near(place: Place, standard: Mapping[str, Any]) -> Iterator[str]:
    """The keys that the standard rules use at the same depth."""
    tables = [standard]
    for depth, key in enumerate(place[:-1]):
        any_card = depth == 1 and place[0] == "cards"
        inner = (value for table in tables for k, value in table.items() if any_card or k == key)
        tables = [value for value in inner if isinstance(value, Mapping)]
    return (key for table in tables for key in table)

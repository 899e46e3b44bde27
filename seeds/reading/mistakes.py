"""Tells pydantic's complaints about a rule set plainly."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.text import suggestion
from seeds.reading.drafts import Place

_MOST_TOLD = 20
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
    error: ValidationError, data: Mapping[str, Any], standard: Mapping[str, Any]
) -> dict[Place, Phrase]:
    problems: dict[Place, Phrase] = {}
    for details in error.errors():
        place = _place(details, data)
        if place not in problems and len(problems) < _MOST_TOLD:
            problems[place] = _problem(details, place, standard)
    return problems


def _place(details: ErrorDetails, data: Any) -> Place:
    """The keys that lead to a mistake, without the union tags that pydantic puts among them."""
    place = []
    for part in details["loc"]:
        inner = dict(enumerate(data)) if isinstance(data, list) else data
        if isinstance(inner, Mapping) and part in inner:
            place.append(str(part))
            data = inner[part]
    if details["type"].startswith("union_tag"):
        return (*place, details["ctx"]["discriminator"].strip("'"))
    return (*place, str(details["loc"][-1])) if details["type"] == "missing" else tuple(place)


def _problem(details: ErrorDetails, place: Place, standard: Mapping[str, Any]) -> Phrase:
    kind, context = details["type"], details.get("ctx", {})
    if isinstance(refusal := context.get("error"), Refusal):
        return refusal.reason
    match kind:
        case "extra_forbidden":
            if not place[1:] and place[0] in standard["options"]:
                return say("file-outside-options")
            return say("file-unknown-key", hint=suggestion(place[-1], _keys_near(place, standard)))
        case "missing" | "union_tag_not_found":
            cards = standard.get("cards", {})
            new_card = place[0] == "cards" and place[1] not in cards
            hint = suggestion(place[1], cards) if new_card else ""
            return say("file-missing", key=place[-1], hint=hint)
        case "literal_error" | "union_tag_invalid":
            expected = context.get("expected") or context["expected_tags"]
            allowed = tuple(re.findall(r"[\w-]+", expected.replace(" or ", " ")))
            given = str(context.get("tag", details["input"]))[:_LONGEST_QUOTED]
            return say(
                "file-not-among", given=given, allowed=allowed, hint=suggestion(given, allowed)
            )
        case "greater_than_equal":
            return say("file-at-least", limit=context["ge"])
        case "less_than_equal":
            return say("file-at-most", limit=context["le"])
        case "string_pattern_mismatch":
            return say("file-bad-id")
    return say(f"file-want-{_WANTS.get(kind.split('_')[0], 'other')}")


def _keys_near(place: Place, standard: Mapping[str, Any]) -> Iterator[str]:
    """The keys that the standard rules use at the same depth."""
    tables = [standard]
    for depth, key in enumerate(place[:-1]):
        any_card = depth == 1 and place[0] == "cards"
        inner = (value for table in tables for k, value in table.items() if any_card or k == key)
        tables = [value for value in inner if isinstance(value, Mapping)]
    return (key for table in tables for key in table)

"""Tells pydantic's complaints about a rule set plainly, each with its place in the file."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.spelling import suggestion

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
    error: ValidationError, data: Mapping[str, Any], standard: Mapping[str, Any], text: str
) -> list[Phrase]:
    """One phrase for each mistaken place. `text` is the file, if there is one."""
    problems: dict[tuple[str, ...], Phrase] = {}
    for details in error.errors():
        place = _place(details, data)
        if place not in problems and len(problems) < _MOST_TOLD:
            problems[place] = _problem(details, place, standard)
    return [_placed(problem, place, text) for place, problem in problems.items()]


def _place(details: ErrorDetails, data: Any) -> tuple[str, ...]:
    """The keys that lead to a mistake, without the union tags that pydantic puts among them."""
    place = []
    for part in details["loc"]:
        if isinstance(data, Mapping) and part in data:
            place.append(str(part))
            data = data[part]
    return (*place, str(details["loc"][-1])) if details["type"] == "missing" else tuple(place)


def _problem(details: ErrorDetails, place: tuple[str, ...], standard: Mapping[str, Any]) -> Phrase:
    kind, context = details["type"], details.get("ctx", {})
    if isinstance(refusal := context.get("error"), Refusal):
        return refusal.reason
    match kind:
        case "extra_forbidden":
            if not place[1:] and place[0] in standard["options"]:
                return say("file-outside-options")
            return say("file-unknown-key", hint=suggestion(place[-1], _keys_near(place, standard)))
        case "missing" | "union_tag_not_found":
            key = place[-1] if kind == "missing" else context["discriminator"].strip("'")
            cards = standard.get("cards", {})
            new_card = place[0] == "cards" and place[1] not in cards
            return say(
                "file-missing", key=key, hint=suggestion(place[1], cards) if new_card else ""
            )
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


def _keys_near(place: tuple[str, ...], standard: Mapping[str, Any]) -> Iterator[str]:
    """The keys that the standard rules use at the same depth."""
    tables = [standard]
    for depth, key in enumerate(place[:-1]):
        any_card = depth == 1 and place[0] == "cards"
        inner = (value for table in tables for k, value in table.items() if any_card or k == key)
        tables = [value for value in inner if isinstance(value, Mapping)]
    return (key for table in tables for key in table)


def _placed(problem: Phrase, place: tuple[str, ...], text: str) -> Phrase:
    if not place:
        return problem
    dotted = ".".join(key[:_LONGEST_QUOTED] for key in place)
    if line := _line_of(place, text):
        return say("file-at-line", place=dotted, line=line, problem=problem)
    return say("file-at", place=dotted, problem=problem)


def _line_of(place: tuple[str, ...], text: str) -> int | None:
    """The line of the deepest key that can be found, each looked for after the one before."""
    position = line = None
    for key in place:
        pattern = rf"(?im)^[^#\n]*?(?<![\w-])({re.escape(key)})[\"']?[ \t]*[=.\]]"
        start = text.rfind("\n", 0, position) + 1 if position else 0
        if not (found := re.compile(pattern).search(text, start)):
            break
        position = found.start(1)
        line = text.count("\n", 0, position) + 1
    return line

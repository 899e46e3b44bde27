"""Rule sets as TOML: read as people save them, and written with comments to edit."""

import re
import tomllib
from functools import partial
from typing import Any

import tomlkit
from tomlkit.items import Table

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.ruleset import RuleSet
from seeds.options import explanation
from seeds.reading.drafts import WHOLE_DECK, Draft, Place, dotted, without_a_line
from seeds.voice import Voice


def toml_draft(text: str) -> Draft:
    # The parser's time grows with the square of a dotted key's length.
    if re.search(r"(?m)^(?:[^.#\n]*\.){50}", text):
        raise Refusal(say("file-too-deep"))
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # As text copied from a web page has.
    # TOML wants its booleans in lower case; people do not.
    text = re.sub(r"(?im)^([ \t]*\w+[ \t]*=[ \t]*)(true|false)\b", lambda m: m[0].lower(), text)
    try:
        return Draft(tomllib.loads(text), partial(_on_its_line, text))
    except RecursionError:
        raise Refusal(say("file-too-deep")) from None
    except ValueError as error:
        raise Refusal(_bad_syntax(str(error), text.rstrip().split("\n"))) from error


def as_toml(rules: RuleSet, language: str) -> str:
    voice = Voice(language, rules=rules)
    data = rules.model_dump(mode="json", exclude_none=True)
    document = tomlkit.document()
    document.add(
        tomlkit.comment(voice("file-export-title", game=voice(f"{rules.game}-about-name")))
    )
    document.add(tomlkit.comment(voice("file-export-use", game=rules.game)))
    document.update(format=rules.format, game=rules.game)
    if rules.cards:
        document.add(tomlkit.comment(voice("file-export-cards")))
        document[WHOLE_DECK] = True
    options = document["options"] = tomlkit.table()
    for key, value in data["options"].items():
        options.add(tomlkit.comment(explanation(voice, rules.game, key)))
        options[key] = value
    if rules.cards:
        document["cards"] = {
            key: _card_table(card, voice.card_text(key)) for key, card in data["cards"].items()
        }
    return tomlkit.dumps(document)


def _bad_syntax(complaint: str, lines: list[str]) -> Phrase:
    found = re.search(r"line (\d+)(?:, column (\d+))?", complaint)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    text, column = lines[line - 1], int(found[2] or 1) if found else 1
    letter, in_a_key = text[column - 1 : column], "=" not in text[:column]
    if in_a_key and letter.isalpha() and not letter.isascii():
        word = next(it[0] for it in re.finditer(r"[\w-]+", text) if it.end() >= column)
        return say("file-key-needs-quotes", line=line, letter=letter, word=word[:40])
    key = "file-twice" if re.search("twice|overwrite|Duplicate", complaint) else "file-syntax"
    return say(key, line=line, text=text.strip()[:50])


def _on_its_line(text: str, place: Place, problem: Phrase) -> Phrase:
    """At the deepest key that can be found, each looked for after the one before."""
    start, stop, line = 0, len(text), None
    for depth, key in enumerate(place):
        if depth == 2 and place[0] == "cards":  # A card's fields end where the next card begins.
            other = rf"(?im)^[ \t]*\[(?![^\n]*\.[\"']?{re.escape(place[1])}[\"']?[.\]])"
            after = re.compile(other).search(text, start + 1)
            stop = after.start() if after else stop
        pattern = rf"(?im)^[^#\n]*?(?<![\w-]){re.escape(key)}[\"']?[ \t]*[=.\]]"
        if not (found := re.compile(pattern).search(text, start, stop)):
            break
        start = found.start()
        line = text.count("\n", 0, start) + 1
    if line is None:
        return without_a_line(place, problem)
    return say("file-at-line", place=dotted(place), line=line, problem=problem)


def _card_table(card: dict[str, Any], text: str) -> Table:
    table = tomlkit.table()
    table.add(tomlkit.comment(" ".join(text.split())))
    for key, value in card.items():
        table[key] = _inline(value)
    return table


def _inline(value: Any) -> Any:
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array.multiline(bool(value))
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update(value)
    return table

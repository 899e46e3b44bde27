"""Rule files in TOML, read as people save them."""

import re
import tomllib
from functools import partial

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from seeds.reading.drafts import Draft, Place, dotted, without_a_line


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

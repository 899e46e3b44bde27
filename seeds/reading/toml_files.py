"""Rule files in TOML, read as people save them."""

import re
import tomllib
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.ruleset import MOST_CARDS
from rules.core.text import suggestion
from seeds.folders import standard_data
from seeds.reading.drafts import Draft, Place, card_called, dotted, without_a_line
from seeds.reading.vocabulary import meant

FORMAT = 1


def read_toml(text: str, wanted: str | None) -> tuple[str, Callable[[], Draft]]:
    draft = _draft(text)
    outline = {meant(None, "keys", key): value for key, value in draft.changes.items()}
    _check_outline(outline)
    return _game_of(outline, wanted), lambda: draft


def _check_outline(outline: Mapping[str, Any]) -> None:
    """What must be known before anything else is worth checking."""
    written = str(outline.get("format", FORMAT)).strip()
    if re.fullmatch(r"[0-9]{1,18}", written) and int(written) > FORMAT:
        raise Refusal(say("file-newer", format=int(written)))
    if isinstance(cards := outline.get("cards"), Mapping) and len(cards) > MOST_CARDS:
        raise Refusal(say("file-too-many-cards", most=MOST_CARDS))


def _game_of(outline: Mapping[str, Any], wanted: str | None) -> str:
    if "game" not in outline:
        fitting = [wanted] if wanted else [game for game in GAMES if _fits(outline, game)]
        if len(fitting) != 1:
            raise Refusal(say("file-no-game", games=tuple(GAMES)))
        return fitting[0]
    named = meant(None, "values", str(outline["game"]))
    if named not in GAMES:
        hint = suggestion(named, GAMES)
        raise Refusal(say("file-unknown-game", given=named[:30], games=tuple(GAMES), hint=hint))
    if wanted not in (None, named):
        raise Refusal(say("file-other-game", game=named, wanted=wanted))
    return named


def _fits(outline: Mapping[str, Any], game: str) -> bool:
    standard = standard_data(game)
    options, cards = (outline.get(part) for part in ("options", "cards"))
    return (
        isinstance(options, Mapping) and any(key.lower() in standard["options"] for key in options)
    ) or (
        isinstance(cards, Mapping)
        and any(card_called(key, standard.get("cards", {})) for key in cards)
    )


def _draft(text: str) -> Draft:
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

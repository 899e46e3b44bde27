"""Rule sets from presets and files, each laid over the game's standard one."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import say
from rules.core.ruleset import MOST_CARDS, RuleSet
from rules.core.spelling import suggestion
from seeds.files import decoded, read_bytes
from seeds.folders import GUIDE, STANDARD, folder_of, preset_path, presets
from seeds.mistakes import explained

FORMAT = 1
WHOLE_DECK = "only_these_cards"
_MEGABYTES = 1
_DEEPEST = 6
_WORDS = {"sí": "yes", "si": "yes", "verdadero": "yes", "falso": "no"}


def rules_for(game: str, source: str | Path, options: Mapping[str, Any]) -> RuleSet:
    """`source` is a preset's name or else a file."""
    if isinstance(source, str) and source.lower() in (*presets(game), GUIDE):
        source = preset_path(game, source.lower())
    elif isinstance(source, str) and re.fullmatch(r"[\w-]*", source) and not Path(source).is_file():
        raise Refusal(say("file-no-preset", given=source, presets=tuple(presets(game))))
    rules = read_rules(Path(source), game)
    return with_options(rules, options) if options else rules


def with_options(rules: RuleSet, options: Mapping[str, Any]) -> RuleSet:
    data = rules.model_dump(mode="json", exclude_none=True)
    return _validated(
        _merged(data, _tidied({"options": {k.replace("-", "_"): v for k, v in options.items()}})),
        "",
    )


def read_rules(path: Path, game: str | None = None) -> RuleSet:
    """A rule file, for `game` or else for the game that it names."""
    try:
        text = decoded(read_bytes(path, _MEGABYTES))
        changes = _tidied(_parsed(text))
        _check_outline(changes)
        game = _game_of(changes, game)
        base = _standard(game)
        if changes.pop(WHOLE_DECK, False) in (True, "true", "yes") and "cards" in changes:
            base["cards"] = {}
        return _validated(_merged(base, changes), text)
    except Refusal as refusal:
        placed = (say("file-in", file=path.name or str(path), problem=r) for r in refusal.reasons)
        raise Refusal(*placed) from refusal


def is_for_another_game(path: Path, game: str) -> bool:
    """False for a file too broken to tell, so that its owner gets to hear what is wrong."""
    try:
        return _game_of(_tidied(_parsed(decoded(read_bytes(path, _MEGABYTES)))), None) != game
    except Refusal:
        return False


def release_1_options(game: str) -> dict[str, Any]:
    """What a save plays by for each option that it lacks."""
    path = folder_of(game) / "release-1.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def _standard(game: str) -> dict[str, Any]:
    return tomllib.loads(preset_path(game, STANDARD).read_text(encoding="utf-8"))


def _parsed(text: str) -> dict[str, Any]:
    # The parser's time grows with the square of a dotted key's length.
    if re.search(r"(?m)^(?:[^.#\n]*\.){50}", text):
        raise Refusal(say("file-too-deep"))
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # As text copied from a web page has.
    # TOML wants its booleans in lower case; people do not.
    text = re.sub(r"(?im)^([ \t]*\w+[ \t]*=[ \t]*)(true|false)\b", lambda m: m[0].lower(), text)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Refusal(say("file-too-deep")) from None
    except ValueError as error:
        lines = text.rstrip().split("\n")
        found = re.search(r"line (\d+)", str(error))
        line = min(int(found[1]), len(lines)) if found else len(lines)
        key = "file-twice" if re.search("twice|overwrite|Duplicate", str(error)) else "file-syntax"
        raise Refusal(say(key, line=line, text=lines[line - 1].strip()[:50])) from error


def _tidied(value: Any, depth: int = 0, *, verbatim: bool = False) -> Any:
    """Keys and words in lower case and quoted numbers as numbers. Names stay as written."""
    if depth > _DEEPEST:
        raise Refusal(say("file-too-deep"))
    if isinstance(value, Mapping):
        table = {}
        for written, inner in value.items():
            key = written.strip().lower()
            if key in table:
                raise Refusal(say("file-key-twice", key=written))
            is_text = depth == 2 and key in ("name", "flavour")
            table[key] = _tidied(inner, depth + 1, verbatim=verbatim or is_text)
        return table
    if isinstance(value, list):
        return [_tidied(item, depth + 1) for item in value]
    if isinstance(value, str) and not verbatim:
        word = value.strip().lower()
        return int(word) if re.fullmatch(r"[+-]?[0-9]{1,18}", word) else _WORDS.get(word, word)
    return value


def _check_outline(changes: Mapping[str, Any]) -> None:
    """What must be known before anything else is worth checking."""
    written = changes.get("format", FORMAT)
    if isinstance(written, int) and written > FORMAT:
        raise Refusal(say("file-newer", format=written))
    if isinstance(cards := changes.get("cards"), Mapping) and len(cards) > MOST_CARDS:
        raise Refusal(say("file-too-many-cards", most=MOST_CARDS))


def _game_of(changes: Mapping[str, Any], wanted: str | None) -> str:
    named = changes.get("game", wanted)
    if named is None:
        fitting = [game for game in GAMES if _fits(changes, _standard(game))]
        if len(fitting) != 1:
            raise Refusal(say("file-no-game", games=tuple(GAMES)))
        return fitting[0]
    if not isinstance(named, str) or named not in GAMES:
        hint = suggestion(str(named), GAMES)
        raise Refusal(
            say("file-unknown-game", given=str(named)[:30], games=tuple(GAMES), hint=hint)
        )
    if wanted not in (None, named):
        raise Refusal(say("file-other-game", game=named, wanted=wanted))
    return named


def _fits(changes: Mapping[str, Any], standard: Mapping[str, Any]) -> bool:
    return any(
        isinstance(table, Mapping) and table.keys() & standard.get(part, {}).keys()
        for part, table in changes.items()
        if part in ("options", "cards")
    )


def _validated(data: dict[str, Any], text: str) -> RuleSet:
    game = data["game"]
    try:
        rules: RuleSet = GAMES[game].rule_set.model_validate(data)
    except ValidationError as error:
        raise Refusal(*explained(error, data, _standard(game), text)) from error
    for key, option in rules.options:  # Pydantic would take `true` for the number 1.
        if isinstance(data["options"][key], bool) and not isinstance(option, bool):
            raise Refusal(say("file-at", place=f"options.{key}", problem=say("file-want-number")))
    return rules


def _merged(base: Mapping[str, Any], changes: Mapping[str, Any], depth: int = 2) -> dict[str, Any]:
    """Options, cards and each card merge key by key; a card's fields are replaced whole."""
    merged = dict(base)
    for key, change in changes.items():
        both_tables = isinstance(change, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merged(base[key], change, depth - 1) if both_tables and depth else change
    return merged

"""Rule sets from presets and files, each laid over the game's standard one."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from os.path import isfile
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.ruleset import RuleSet
from seeds.catalog import LANGUAGES
from seeds.folders import GUIDE, preset_path, presets, seed_file, standard_data
from seeds.reading.drafts import WHOLE_DECK, Draft, Translation, first_few
from seeds.reading.files import decoded, read_bytes
from seeds.reading.mistakes import explained
from seeds.reading.toml_files import read_toml
from seeds.reading.vocabulary import comparable
from seeds.voice import Voice

_WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls")
_LISTS = (".csv", ".tsv", *_WORKBOOKS)
_PICTURES = (".png", ".jpg", ".jpeg")
ENDINGS = (".toml", ".txt", *_LISTS)
_TEXT_MEGABYTES, LARGEST_MEGABYTES = 1, 20  # A workbook may have pictures pasted into it.
_LIKE_TOML = re.compile(r"(?:\s*+#.*+)*+\s*(?!sep=)(\[|[\w.\"' -]+=)")


class Reading(NamedTuple):
    rules: RuleSet
    doubts: tuple[Phrase, ...]  # What was not read, or was read by a guess.


def with_options(rules: RuleSet, options: Mapping[str, Any]) -> RuleSet:
    """A key is an option, or a way to a card's field such as `cards.bolt.copies`."""
    if not options:
        return rules
    data, changes = rules.model_dump(mode="json", exclude_none=True), dict[str, Any]()
    for key, value in options.items():
        *path, last = key.split(".") if "." in key else ("options", key.replace("-", "_"))
        table = changes
        for part in path:
            if not isinstance(table := table.setdefault(part, {}), dict):
                raise Refusal(say("file-key-twice", key=key))
        table[last] = value
    translation = Translation(Draft(changes), rules.game, data["cards"])
    return _validated(_merged(data, translation.changes, depth=3), translation)


def read_file(path: Path, game: str | None = None) -> Reading:
    """A rule file or a card list, for `game` or else for the game that it is about."""

    def placed(problems: Iterable[Phrase]) -> tuple[Phrase, ...]:
        return tuple(say("file-in", file=path.name or str(path), problem=it) for it in problems)

    try:
        rules, doubts = parsed(_contents(path), path, game)
    except Refusal as refusal:
        raise Refusal(*placed(refusal.reasons)) from refusal
    lost = (it for it in pictures_of(rules) if not isfile(path.parent / it))  # noqa: PTH113
    absent = [say("file-no-picture", picture=it) for it in lost]
    return Reading(rules, placed([*doubts, *first_few(absent, len(absent))]))


def pictures_of(rules: RuleSet) -> list[str]:
    """The files that its cards name, which are looked for beside the file that it came from."""
    return sorted({card.picture for card in rules.cards.values() if card.picture})


def read_picture(folder: Path, name: str) -> bytes | None:
    """None if it is not there. A list may come from anyone, so no link leads out of its folder."""
    if not isfile(path := folder / name):  # noqa: PTH113
        return None
    if not path.resolve().is_relative_to(folder.resolve()):
        raise Refusal(say("file-picture-outside", picture=name))
    try:
        return read_bytes(path, LARGEST_MEGABYTES)
    except Refusal as refusal:
        raise Refusal(*(say("file-in", file=name, problem=it) for it in refusal.reasons)) from None


def parsed(data: bytes, name: Path, game: str | None) -> Reading:
    game, read = _opened(data, name, game)
    base, draft = dict(standard_data(game)), read()
    try:
        translation = Translation(draft, game, base.get("cards", {}))
        changes = translation.changes
        if changes.pop(WHOLE_DECK, False) in (True, "true", "yes") and "cards" in changes:
            base["cards"] = {}
        return Reading(_validated(_merged(base, changes), translation), draft.doubts)
    except Refusal as refusal:  # A column that was not read may be why a value is missing.
        doubts = (say("file-warning", warning=it) for it in draft.doubts)
        raise Refusal(*refusal.reasons, *doubts) from refusal


def is_list(path: Path) -> bool:
    """Whether a spreadsheet is the program to edit it with."""
    return path.suffix.lower() in _LISTS


def own_files(folder: Path, game: str) -> list[Path]:
    """The user's files for that game, and any too broken to tell, so that they hear why."""
    files = []
    with suppress(OSError):
        files = sorted(it for it in folder.iterdir() if it.is_file() and it.name[0] not in ".~")
    listed = (path for path in files if path.suffix.lower() not in _PICTURES)
    return [path for path in listed if game_of_file(path, game) == game]


def game_of_file(path: Path, otherwise: str) -> str:
    """Even of one that has mistakes."""
    with suppress(Refusal):
        return _opened(_contents(path), path, None)[0]
    return otherwise


def preset_label(voice: Voice, preset: str) -> str:
    return voice(key) if voice.knows(key := f"setup-preset-{preset}") else preset


def format_1_options(game: str) -> dict[str, Any]:
    """What a save plays by for each option that it lacks."""
    return dict(seed_file(game, "format-1"))


def path_of(game: str, source: str, folder: Path | None = None) -> Path:
    """The file that a preset's name, a path or the name of one of the user's files stands for."""
    if source.lower() in (*presets(game), GUIDE):
        return preset_path(game, source.lower())
    if Path(source).is_file():
        return Path(source)
    wanted = comparable(source)
    for preset in presets(game):
        if any(comparable(preset_label(Voice(it), preset)) == wanted for it in LANGUAGES):
            return preset_path(game, preset)
    own = own_files(folder, game) if folder else []
    for path in own:
        if wanted in (comparable(path.stem), comparable(path.name)):
            return path
    if re.fullmatch(r"[\w -]*", source):
        offered = (*presets(game), *(path.stem for path in own))
        raise Refusal(say("file-no-preset", given=source, presets=offered))
    return Path(source)


def _contents(path: Path) -> bytes:
    is_workbook = path.suffix.lower() in _WORKBOOKS
    return read_bytes(path, LARGEST_MEGABYTES if is_workbook else _TEXT_MEGABYTES)


def _opened(data: bytes, name: Path, wanted: str | None) -> tuple[str, Callable[[], Draft]]:
    """Its game, and the way to read the rest.

    A workbook is known by its first bytes, and a text by its name or else by its first line.
    """
    endings = {ending.lower() for ending in name.suffixes}
    is_named = name.suffix.lower() in _WORKBOOKS and name.suffix.lower() != ".xls"  # Often a text.
    if is_named or data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from seeds.reading.card_lists import read_list
        from seeds.reading.workbooks import workbook_sheets

        return read_list(workbook_sheets(data), wanted)
    text = decoded(data)
    if endings & set(_LISTS) or not (".toml" in endings or _LIKE_TOML.match(text)):
        from seeds.reading.card_lists import text_list

        return text_list(text, wanted)
    return read_toml(text, wanted)


def _validated(data: dict[str, Any], translation: Translation) -> RuleSet:
    game = translation.game
    try:
        rules: RuleSet = GAMES[game].rule_set.model_validate(data)
    except ValidationError as error:
        raise Refusal(*explained(error, data, translation)) from error
    for key, option in rules.options:  # Pydantic would take `true` for the number 1.
        if isinstance(data["options"][key], bool) and not isinstance(option, bool):
            raise Refusal(translation.locate(("options", key), say("file-want-number")))
    return rules


def _merged(base: Mapping[str, Any], changes: Mapping[str, Any], depth: int = 2) -> dict[str, Any]:
    """Options, cards and each card merge key by key; a card's fields are replaced whole."""
    merged = dict(base)
    for key, change in changes.items():
        both_tables = isinstance(change, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merged(base[key], change, depth - 1) if both_tables and depth else change
    return merged

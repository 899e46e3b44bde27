"""The Fluent catalogs. A key names its file, which is parsed on first use:

`menu-quit` is in `common/LANGUAGE/menu.ftl`, and `mma-event-drew` in `mma/LANGUAGE/event.ftl`.
"""

from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from fluent.syntax import ast, parse

from rules import GAMES
from seeds.folders import COMMON, folder_of

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("es", "en")


def has_text(language: str, key: str) -> bool:
    return key in _section_for(language, key).patterns


@lru_cache(maxsize=2048)
def text(language: str, key: str, /, **arguments: int | str) -> str:
    """A missing text or argument is a bug of ours, so it raises `LookupError`."""
    section = _section_for(language, key)
    match section.patterns[key].elements:
        case [ast.TextElement() as plain]:
            return plain.value
    pattern = section.bundle.get_message(key).value
    assert pattern is not None
    words, errors = section.bundle.format_pattern(pattern, arguments)
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(words)


def read_ahead(language: str, game: str) -> None:
    """Parse a game's files now, so that no key has to wait for one."""
    for path in (folder_of(game) / language).glob("*.ftl"):
        _section(folder_of(game), language, path.stem)


class _Section:
    def __init__(self, path: Path, language: str) -> None:
        self._language = language
        self._resource = parse(path.read_text("utf-8") if path.is_file() else "", with_spans=False)
        messages = (entry for entry in self._resource.body if isinstance(entry, ast.Message))
        self.patterns = {message.id.name: message.value for message in messages if message.value}

    @cached_property
    def bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle  # It loads Babel, which the menu can do without.

        # Isolation marks would show as stray cells in many terminals.
        bundle = FluentBundle([self._language], use_isolating=False)
        bundle.add_resource(self._resource)
        return bundle


def _section_for(language: str, key: str) -> _Section:
    first, second, *_ = *key.split("-", 2), ""
    if first in GAMES:
        return _section(folder_of(first), language, second)
    return _section(COMMON, language, first)


@cache
def _section(folder: Path, language: str, name: str) -> _Section:
    return _Section(folder / language / f"{name}.ftl", language)

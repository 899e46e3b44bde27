"""The Fluent catalogs. A key names its file, which is parsed on first use:

`menu-quit` is in `common/LANGUAGE/menu.ftl`, and `mma-event-drew` in `mma/LANGUAGE/event.ftl`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from seeds.folders import COMMON, FOLDERS

LANGUAGES = ("es", "en")


def has_text(language: str, key: str) -> bool:
    return _bundle_for(language, key).has_message(key)


def text(language: str, key: str, arguments: Mapping[str, int | str]) -> str:
    """A missing text or argument is a bug of ours, so it raises `LookupError`."""
    bundle = _bundle_for(language, key)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    words, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(words)


def _bundle_for(language: str, key: str) -> FluentBundle:
    first, second, *_ = *key.split("-", 2), ""
    if first in FOLDERS:
        return _bundle(FOLDERS[first], language, second)
    return _bundle(COMMON, language, first)


@cache
def _bundle(folder: Path, language: str, section: str) -> FluentBundle:
    # Isolation marks would show as stray cells in many terminals.
    bundle = FluentBundle([language], use_isolating=False)
    path = folder / language / f"{section}.ftl"
    if path.is_file():
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle

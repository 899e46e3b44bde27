"""The words, in either language, that a rule file or a command may use for a key or a value."""

import re
import tomllib
from functools import cache
from typing import Literal

from rules.core.text import folded
from seeds.folders import COMMON, folder_of

Part = Literal["keys", "values"]


def meant(game: str | None, part: Part, written: str) -> str:
    """Our own word for it, or else what was written, in lower case."""
    return _meanings(game, part).get(comparable(written), written.strip().lower())


def spoken(game: str, part: Part, word: str, language: str) -> str:
    return _words(game, part).get(word, [word])[0] if language == "es" else word


def comparable(written: str) -> str:
    return folded(re.sub(r"[-_¿?]", " ", written))


@cache
def _words(game: str | None, part: Part) -> dict[str, list[str]]:
    paths = [folder / "words.toml" for folder in (COMMON, *([folder_of(game)] if game else []))]
    files = (tomllib.loads(path.read_text("utf-8")) for path in paths if path.exists())
    return {word: others for file in files for word, others in file.get(part, {}).items()}


@cache
def _meanings(game: str | None, part: Part) -> dict[str, str]:
    words = _words(game, part).items()
    return {comparable(other): word for word, others in words for other in (word, *others)}

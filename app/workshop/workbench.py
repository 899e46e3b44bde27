"""The Workshop's files."""

import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path

import seeds
from app.store.files import kits_folder, rules_folder, write_for_user
from app.workshop.export import exported
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.ruleset import RuleSet
from rules.core.text import checked_name
from seeds.reading.rulesets import preset_label
from seeds.reading.vocabulary import comparable
from seeds.voice import Voice

_LONGEST_NAME = 28
_WINDOWS_DEVICE = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")


class Workshop:
    def __init__(self, language: str) -> None:
        self._voice = Voice(language)

    def save_rules(self, rules: RuleSet, name: str) -> Path:
        """Under a name that is a word or two and never a path, and never over another file."""
        name = checked_name(name, _LONGEST_NAME)
        if not re.fullmatch(r"\w[\w -]*", name) or _WINDOWS_DEVICE.fullmatch(name):
            raise Refusal(say("workshop-bad-name"))
        presets = seeds.presets(rules.game)
        taken = [*presets, *(preset_label(self._voice, it) for it in presets)]
        taken += (path.stem for path in rules_folder().glob("*"))
        if comparable(name) in map(comparable, taken):
            raise Refusal(say("workshop-name-taken", name=name))
        return self._write(rules, rules_folder() / f"{name}.toml")

    def edit_as_list(self, rules: RuleSet, source: object) -> Path:
        """Opens the list that those rules came from, or else a new one."""
        if not (isinstance(source, Path) and source.suffix.lower() in (".csv", ".xlsx")):
            stem = self._voice("workshop-list-name", game=rules.game)
            source = self._write(rules, _unused(rules_folder(), stem, ".xlsx"))
        self._open(source)
        return source

    def print_kit(self, rules: RuleSet, paper: str) -> tuple[Path, list[Phrase]]:
        from app.workshop.kit.pdf import write_kit

        path = _unused(kits_folder(), f"sobremesa-{rules.game}", ".pdf")
        notices = write_kit(rules, self._voice.language, path, paper)
        self._open(path)
        return path, notices

    def _write(self, rules: RuleSet, path: Path) -> Path:
        write_for_user(path, exported(rules, self._voice.language, path))
        return path

    def _open(self, path: Path) -> None:
        with suppress(OSError):  # The screen says where the file is.
            launch(str(path.resolve()))


def launch(path: str) -> None:
    """Only on a desktop: elsewhere the system would open a program in our terminal."""
    if sys.platform == "win32":
        os.startfile(path)
    elif sys.platform == "darwin" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        # Apart from the terminal, so that it neither writes on our screen nor ends with it.
        opener, null = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        opening = subprocess.Popen(
            [opener, path], stdin=null, stdout=null, stderr=null, start_new_session=True
        )
        threading.Thread(target=opening.wait, daemon=True).start()


def _unused(folder: Path, stem: str, ending: str) -> Path:
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{ending}" for number in count(1))
    return next(path for path in paths if not os.path.exists(path))  # noqa: PTH110 (Path's raises)

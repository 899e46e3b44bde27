"""What the Workshop does with files. It never writes over one."""

import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path

import seeds
from app.store.files import kits_folder, write_for_user
from app.workshop.export import exported
from app.workshop.house_rules import HouseRules
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.text import checked_name
from seeds.reading.files import read_bytes
from seeds.reading.rulesets import LARGEST_MEGABYTES, is_list, pictures_of, preset_label
from seeds.reading.vocabulary import comparable
from seeds.voice import Voice

_LONGEST_NAME = 28
_WINDOWS_DEVICE = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")


class Workshop:
    """Each deed takes the rules' file as it is now, since a spreadsheet may have saved it again."""

    def __init__(self, house: HouseRules, voice: Voice) -> None:
        self._house, self._voice = house, voice

    def save_rules(self, name: str) -> None:
        """Under a name that is a word or two and never a path."""
        house, name = self._house, checked_name(name, _LONGEST_NAME)
        if not re.fullmatch(r"\w[\w -]*", name) or _WINDOWS_DEVICE.fullmatch(name):
            raise Refusal(say("workshop-bad-name"))
        presets = seeds.presets(house.game)
        taken = [*presets, *(preset_label(self._voice, it) for it in presets)]
        taken += (path.stem for path in house.folder.glob("*"))
        if comparable(name) in map(comparable, taken):
            raise Refusal(say("workshop-name-taken", name=name))
        self._go_on_in(house.folder / f"{name}.toml")

    def keep_file(self) -> None:
        """A copy of it, byte for byte, among the user's rules."""
        house = self._house
        assert house.file
        changes, path = house.changes, _unused(house.folder, house.file.stem, house.file.suffix)
        self._go_on_in(path, read_bytes(house.file, LARGEST_MEGABYTES))
        house.changes = changes
        house.read_again()

    def edit_as_list(self) -> None:
        """Opens the list that the rules come from, or else a new one."""
        house = self._house
        house.read_again()
        if not (house.file and is_list(house.file) and (house.problems or not house.changes)):
            stem = self._voice("workshop-list-name", game=house.game)
            self._go_on_in(_unused(house.folder, stem, ".xlsx"))
        assert house.file
        _open(house.file)

    def print_kit(self, paper: str) -> tuple[Path, list[Phrase]]:
        from app.workshop.kit.pdf import write_kit

        path = _unused(kits_folder(), f"sobremesa-{self._house.game}", ".pdf")
        notices = write_kit(self._house.rules, self._voice.language, path, paper)
        _open(path)
        return path, notices

    def _go_on_in(self, path: Path, data: bytes | None = None) -> None:
        house = self._house
        house.read_again()
        if house.problems:
            raise Refusal(say("workshop-mend-first"))
        if house.file:
            _copy_pictures(pictures_of(house.rules), house.file.parent, path.parent)
        write_for_user(path, data or exported(house.rules, self._voice.language, path))
        house.go_on_in(path)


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


def _open(path: Path) -> None:
    with suppress(OSError):  # The screen says where the file is.
        launch(str(path.resolve()))


def _copy_pictures(names: list[str], source: Path, target: Path) -> None:
    for name in (it for it in names if os.path.isfile(source / it)):  # noqa: PTH113
        picture = read_bytes(source / name, LARGEST_MEGABYTES)
        if not os.path.exists(target / name):  # noqa: PTH110
            write_for_user(target / name, picture)
        elif read_bytes(target / name, LARGEST_MEGABYTES) != picture:
            raise Refusal(say("workshop-picture-taken", picture=name))


def _unused(folder: Path, stem: str, ending: str) -> Path:
    names = (f"{stem}-{number}{ending}" if number > 1 else stem + ending for number in count(1))
    return next(folder / it for it in names if not os.path.lexists(folder / it))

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
from app.workshop.chosen_rules import ChosenRules
from app.workshop.export import exported
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.text import checked_name
from seeds.reading.files import read_bytes
from seeds.reading.rulesets import (
    LARGEST_MEGABYTES,
    is_list,
    pictures_of,
    preset_label,
    read_picture,
)
from seeds.reading.vocabulary import comparable
from seeds.voice import Voice

_LONGEST_NAME = 28
_WINDOWS_DEVICE = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")


class Workshop:
    """Each deed takes the rules' file as it is now, since a spreadsheet may have saved it again."""

    def __init__(self, chosen: ChosenRules, voice: Voice) -> None:
        self._chosen, self._voice = chosen, voice

    def save_rules(self, name: str) -> None:
        """Under a name that is a word or two and never a path."""
        chosen, name = self._chosen, checked_name(name, _LONGEST_NAME)
        if not re.fullmatch(r"\w[\w -]*", name) or _WINDOWS_DEVICE.fullmatch(name):
            raise Refusal(say("workshop-bad-name"))
        presets = seeds.presets(chosen.game)
        taken = [*presets, *(preset_label(self._voice, it) for it in presets)]
        taken += (path.stem for path in chosen.folder.glob("*"))
        if comparable(name) in map(comparable, taken):
            raise Refusal(say("workshop-name-taken", name=name))
        self._go_on_in(chosen.folder / f"{name}.toml")

    def keep_file(self) -> None:
        """A copy of it, byte for byte, among the user's rules."""
        chosen = self._chosen
        assert chosen.file
        changes, path = chosen.changes, _unused(chosen.folder, chosen.file.stem, chosen.file.suffix)
        self._go_on_in(path, read_bytes(chosen.file, LARGEST_MEGABYTES))
        chosen.changes = changes
        chosen.read_again()

    def edit_as_list(self) -> None:
        """Opens the list that the rules come from, or else a new one."""
        chosen = self._chosen
        chosen.read_again()
        if not (chosen.file and is_list(chosen.file) and (chosen.problems or not chosen.changes)):
            stem = self._voice("workshop-list-name", game=chosen.game)
            self._go_on_in(_unused(chosen.folder, stem, ".xlsx"))
        assert chosen.file
        _open(chosen.file)

    def print_kit(
        self, paper: str, *, low_ink: bool, two_sided: bool, changed: bool
    ) -> tuple[Path, list[Phrase]]:
        from app.workshop.kit.contents import Edition, Order
        from app.workshop.kit.pdf import write_kit

        chosen = self._chosen
        chosen.read_again()
        if chosen.problems:
            raise Refusal(say("workshop-mend-first"))
        old = Edition(seeds.load(chosen.game, chosen.printed_before)) if changed else None
        edition = Edition(chosen.rules, chosen.file.parent if chosen.file else None)
        path = _unused(kits_folder(), f"sobremesa-{chosen.game}", ".pdf")
        order = Order(paper, low_ink, two_sided, old)
        notices = write_kit(edition, self._voice.language, path, order)
        _open(path)
        return path, notices

    def _go_on_in(self, path: Path, data: bytes | None = None) -> None:
        chosen = self._chosen
        chosen.read_again()
        if chosen.problems:
            raise Refusal(say("workshop-mend-first"))
        if chosen.file:
            _copy_pictures(pictures_of(chosen.rules), chosen.file.parent, path.parent)
        write_for_user(path, data or exported(chosen.rules, self._voice.language, path))
        chosen.go_on_in(path)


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
    for name in names:
        if (picture := read_picture(source, name)) is None:
            continue
        if not os.path.exists(target / name):  # noqa: PTH110
            write_for_user(target / name, picture)
        elif read_bytes(target / name, LARGEST_MEGABYTES) != picture:
            raise Refusal(say("workshop-picture-taken", picture=name))


def _unused(folder: Path, stem: str, ending: str) -> Path:
    names = (f"{stem}-{number}{ending}" if number > 1 else stem + ending for number in count(1))
    return next(folder / it for it in names if not os.path.lexists(folder / it))

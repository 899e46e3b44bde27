"""Rules being chosen: a preset or a file of the user's, and options changed on top of it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import seeds
from app.workshop.differences import differences, made_from, warnings
from rules.core.errors import Refusal
from rules.core.phrase import Phrase
from rules.core.ruleset import RuleSet
from rules.core.text import one_line
from seeds.folders import STANDARD
from seeds.options import stepped
from seeds.reading.rulesets import own_files, preset_label, read_file, with_options
from seeds.voice import Voice

Source = str | Path | RuleSet  # A preset, a file, or rules given from elsewhere.
_LONGEST_NOTE = 160  # What any menu has room for.


class ChosenRules:
    source: Source
    base: RuleSet
    changes: dict[str, Any]
    rules: RuleSet  # The base with its changes.
    problems: Sequence[Phrase]  # If the source has any, the base is the standard rules.
    doubts: Sequence[Phrase]

    def __init__(self, game: str, folder: Path, given: RuleSet | None = None) -> None:
        self.game, self.folder = game, folder
        self._sources: list[Source] = [*([given] if given else []), *seeds.presets(game)]
        self._sources += own_files(folder, game)
        self._starts: dict[Path, str] = {}
        self.choose(self._sources[0])

    @property
    def file(self) -> Path | None:
        return self.source if isinstance(self.source, Path) else None

    @property
    def start(self) -> str:
        """The preset that they were made from, or else the edition that is most like them."""
        if isinstance(self.source, str):
            return self.source
        if self.file in self._starts:
            return self._starts[self.file]
        return made_from(self.rules)

    @property
    def printed_before(self) -> str:
        """What a kit of changed cards goes with. A preset's own changes are to the standard."""
        return STANDARD if isinstance(self.source, str) and not self.changes else self.start

    def choose(self, source: Source) -> None:
        """A file is read anew each time."""
        if source not in self._sources:
            self._sources.append(source)
        self.source, self.changes, self.problems, self.doubts = source, {}, (), ()
        self._read_at = self._stamp()
        try:
            if isinstance(source, Path):
                self.base, self.doubts = read_file(source, self.game)
            else:
                self.base = seeds.load(self.game, source) if isinstance(source, str) else source
        except Refusal as refusal:
            self.base, self.problems = seeds.load(self.game), refusal.reasons
        self.rules = self.base

    def go_on_in(self, path: Path) -> None:
        """A file that was just made of these rules."""
        self._starts[path] = self.start
        self.choose(path)

    def is_stale(self) -> bool:
        """Whether the file was saved again, as from a spreadsheet."""
        return self._stamp() != self._read_at

    def read_again(self) -> None:
        changes = self.changes
        self.choose(self.source)
        self.changes = changes
        try:
            self.rules = with_options(self.base, changes)
        except Refusal as refusal:
            self.problems = self.problems or refusal.reasons

    def turn_source(self, step: int) -> None:
        self.choose(self._sources[(self._sources.index(self.source) + step) % len(self._sources)])

    def turn_option(self, option: str, step: int) -> None:
        self.set_option(option, stepped(self.rules, option, step))

    def set_option(self, option: str, value: Any) -> None:
        """It raises a `Refusal`, and changes nothing, if the game could not be played so."""
        changes = self.changes | {option: value}
        self.rules = with_options(self.base, changes)
        self.changes = {k: v for k, v in changes.items() if v != getattr(self.base.options, k)}

    def label(self, voice: Voice) -> str:
        match self.source:
            case Path() as path:
                return one_line(path.stem if path.suffix == ".toml" else path.name)
            case str() as preset:
                return preset_label(voice, preset)
        return voice("setup-given")

    def findings(self, voice: Voice) -> dict[str, list[str]]:
        """Its `errors`; or else its `doubts`, and its `changes` from where it started."""
        if self.problems:
            return {"errors": [*map(voice.say, self.problems)], "doubts": [], "changes": []}
        doubts = [*map(voice.say, (*self.doubts, *warnings(self.rules)))]
        changes = [*differences(self.rules, voice.language, seeds.load(self.game, self.start))]
        return {"errors": [], "doubts": doubts, "changes": changes}

    def summary(self, voice: Voice) -> str:
        found = self.findings(voice).items()
        counts = tuple(voice(f"workshop-{kind}", count=len(told)) for kind, told in found if told)
        return voice.say(counts) or voice("workshop-changes", count=0)

    def note(self, voice: Voice) -> str:
        if isinstance(self.source, str):
            return voice(f"{self.game}-about-preset-{self.source}")
        if len(self.problems) == 1 and len(told := voice.say(self.problems[0])) <= _LONGEST_NOTE:
            return told
        return voice("setup-own-rules", summary=self.summary(voice))

    def _stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            if self.file:
                return (stat := self.file.stat()).st_mtime_ns, stat.st_size
        return None

"""Rules being chosen: a preset or a file of the user's, and options changed on top of it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import seeds
from app.workshop.differences import differences, warnings
from rules.core.errors import Refusal
from rules.core.phrase import Phrase
from rules.core.ruleset import RuleSet
from rules.core.text import one_line
from seeds.options import stepped
from seeds.reading.rulesets import own_files, preset_label, with_options
from seeds.voice import Voice

Source = str | Path | RuleSet  # A preset, a file, or rules given from elsewhere.
_DIFFERENCES_TOLD = 2


class HouseRules:
    source: Source
    base: RuleSet
    changes: dict[str, Any]
    rules: RuleSet  # The base with its changes.
    problems: Sequence[Phrase]  # If the source has any, the base is the standard rules.

    def __init__(self, game: str, folder: Path, given: RuleSet | None = None) -> None:
        self.game, self.folder = game, folder
        self._sources: list[Source] = [*([given] if given else []), *seeds.presets(game)]
        self._sources += own_files(folder, game)
        self.choose(self._sources[0])

    def choose(self, source: Source) -> None:
        """A file is read anew each time."""
        self._sources += [source] * (source not in self._sources)
        self.source, self.changes, self.problems = source, {}, ()
        try:
            self.base = source if isinstance(source, RuleSet) else seeds.load(self.game, source)
        except Refusal as refusal:
            self.base, self.problems = seeds.load(self.game), refusal.reasons
        self.rules = self.base

    def read_again(self) -> None:
        changes = self.changes
        self.choose(self.source)
        try:
            self.rules, self.changes = with_options(self.base, changes), changes
        except Refusal as refusal:
            self.problems = refusal.reasons

    def turn_source(self, step: int) -> None:
        self.choose(self._sources[(self._sources.index(self.source) + step) % len(self._sources)])

    def turn_option(self, option: str, step: int) -> None:
        """It raises a `Refusal`, and changes nothing, if the game could not be played so."""
        changes = self.changes | {option: stepped(self.rules, option, step)}
        self.rules = with_options(self.base, changes)
        self.changes = {k: v for k, v in changes.items() if v != getattr(self.base.options, k)}

    def label(self, voice: Voice) -> str:
        match self.source:
            case Path() as path:
                return one_line(path.stem if path.suffix == ".toml" else path.name)
            case str() as preset:
                return preset_label(voice, preset)
        return voice("setup-given")

    def note(self, voice: Voice) -> str:
        if self.problems:
            return "\n".join(map(voice.say, self.problems))
        if isinstance(self.source, str):
            return voice(f"{self.game}-about-preset-{self.source}")
        told = [*map(voice.say, warnings(self.base)), *differences(self.base, voice.language)]
        return "\n".join([voice("setup-own-rules"), *told[:_DIFFERENCES_TOLD]])

"""Choosing the rules: a preset or a file of the user's, and options changed on top of it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, get_args

import seeds
from rules.core.errors import Refusal
from rules.core.names import one_line
from rules.core.phrase import Phrase
from rules.core.ruleset import Options, RuleSet
from screens.menus.page import MenuPage
from screens.widgets.banner import Heading
from screens.widgets.menu import Row, turned
from screens.widgets.text import fit
from seeds.export import explanation
from seeds.folders import STANDARD
from seeds.rulesets import is_for_another_game, with_options
from seeds.voice import Voice

Source = str | Path | RuleSet  # A preset, a file, or the rules given on the command line.
_LONGEST_LABEL = 28


class HouseRules:
    base: RuleSet
    changes: dict[str, Any]
    rules: RuleSet  # The base with its changes.

    def __init__(self, game: str, folder: Path, given: RuleSet | None) -> None:
        self.game, self.folder = game, folder
        self._sources: list[Source] = [*([given] if given else []), *seeds.presets(game)]
        with suppress(OSError):
            files = sorted(
                p for p in folder.iterdir() if p.suffix.lower() == ".toml" and p.is_file()
            )
            self._sources += [path for path in files if not is_for_another_game(path, game)]
        self._choose(self._sources[0])

    def turn_source(self, step: int) -> None:
        self._choose(turned(self._sources, self._source, step))

    def change(self, option: str, value: Any) -> None:
        """It raises a `Refusal`, and changes nothing, if the game could not be played so."""
        changes = self.changes | {option: value}
        self.rules = with_options(self.base, changes)
        self.changes = {k: v for k, v in changes.items() if v != getattr(self.base.options, k)}

    def label(self, voice: Voice) -> str:
        match self._source:
            case Path() as path:
                return fit(one_line(path.name), _LONGEST_LABEL)
            case str() as preset:
                key = f"setup-preset-{preset}"
                return voice(key) if voice.knows(key) else preset
        return voice("setup-given")

    def note(self, voice: Voice) -> str:
        if self.problems:
            return "\n".join(map(voice.say, self.problems))
        if isinstance(self._source, str):
            return voice(f"{self.game}-about-preset-{self._source}")
        return voice("setup-own-rules")

    def _choose(self, source: Source) -> None:
        self._source = source
        self.changes = {}
        self.problems: Sequence[Phrase] = ()
        try:
            self.base = source if isinstance(source, RuleSet) else seeds.load(self.game, source)
        except Refusal as refusal:
            self.base, self.problems = seeds.load(self.game, STANDARD), refusal.reasons
        self.rules = self.base


class OptionsScreen(MenuPage):
    label_width = 56

    def __init__(self, house: HouseRules) -> None:
        super().__init__(house.game)
        self._house = house

    def heading(self) -> Heading:
        return Heading(self.voice("setup-options"), self._house.label(self.voice))

    def rows(self) -> Sequence[Row]:
        house, voice = self._house, self.voice
        # A game's own options first: they are the ones that people come for.
        options = sorted(house.rules.options, key=lambda item: item[0] in Options.model_fields)
        told = {option: explanation(voice, house.game, option) for option, _ in options}
        return [
            Row(
                f"{'*' if option in house.changes else ' '} {told[option]}",
                value=voice("setup-switch", on=value) if isinstance(value, bool) else str(value),
                turn=partial(self._turn, option, value),
                note=voice(
                    "setup-option-note",
                    text=told[option],
                    option=option,
                    usual=str(getattr(house.base.options, option)).lower(),
                ),
                name=option,
            )
            for option, value in options
        ]

    def _turn(self, option: str, value: Any, step: int) -> None:
        kind = type(self._house.rules.options).model_fields[option].annotation
        listed = (False, True) if kind is bool else get_args(kind)
        try:
            self._house.change(option, turned(listed, value, step) if listed else value + step)
        except Refusal as refusal:
            self.complain(self.voice.say(refusal.reason))
            return
        self.complaint = ""
        self.redraw()

"""The Workshop: change a game, learn whether it is balanced, and print it, with no command."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.content import Content

import seeds
from app.menus.lab import LabScreen, ScrollingPage
from app.menus.options import ReadingsSheet, rules_rows, saving_row
from app.menus.page import MenuPage
from app.menus.picker import PickerScreen
from app.menus.setup import Setup
from app.menus.sheet import Front, Sheet, worded_row
from app.store.files import rules_folder
from app.store.settings import PAPERS
from app.workshop.chosen_rules import ChosenRules
from app.workshop.workbench import Workshop
from rules import GAMES
from screens.widgets.page import Heading
from screens.widgets.rows import Row, turned
from seeds.reading.files import read_bytes
from seeds.reading.rulesets import LARGEST_MEGABYTES, game_of_file, preset_label

_MATCHES = (50, 200, 1000, 5000)
_SECONDS_BETWEEN_LOOKS = 1.0  # At the file, which a spreadsheet may have saved again.
_INKS = {"errors": "$red", "doubts": "$orange", "changes": "$green"}


_KIT_CHOICES = {
    "paper": PAPERS,
    "ink": ("colour", "low"),
    "cards": ("all", "changed"),
    "sides": ("one", "two"),
}


class WorkshopScreen(MenuPage):
    label_width = 26

    def __init__(self, game: str) -> None:
        super().__init__(game)
        self._chosen = ChosenRules(game, rules_folder())
        self._settings: dict[str, int] = {"seats": 2, "matches": 200}
        self._kit = {name: values[0] for name, values in _KIT_CHOICES.items()}
        self._done: dict[str, str] = {}  # What a row did last, which becomes its note.

    def heading(self) -> Heading:
        return Heading(self.voice("menu-workshop"), self.voice(f"{self.game}-about-name"))

    def rows(self) -> Sequence[Row]:
        voice, chosen, options = self.voice, self._chosen, self._chosen.rules.options
        name, row = voice(f"{self.game}-about-name"), partial(worded_row, voice)
        is_from_outside = chosen.file and chosen.file.parent != chosen.folder
        keeping = row("workshop-keep", partial(self._with_fresh_rules, self._keep))
        rows = [
            Row(voice("workshop-game"), None, name, self._turn_game, voice("menu-workshop-note")),
            *rules_rows(self.app, chosen),
            row("workshop-readings", lambda: self.app.open(ReadingsSheet(self.app, chosen))),
            row("workshop-edit", self._edit, ruled=True),
            row("workshop-open", self._pick),
            row("workshop-check", self._check, value=chosen.summary(voice)),
            *([keeping] if is_from_outside else []),
            saving_row(self.app, chosen),
            replace(self._setting("seats", options.seats), ruled=True),
            self._setting("matches", _MATCHES),
            row("workshop-lab", partial(self._with_fresh_rules, self._lab)),
            row("workshop-print", partial(self._with_fresh_rules, self._print)),
            row("workshop-play", partial(self._with_fresh_rules, self._play)),
        ]
        return [replace(it, note=self._done.get(it.name, it.note)) for it in rows]

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._follow_file)

    def action_help(self) -> None:
        self.app.show_rules(self._chosen.rules)

    @property
    def _workshop(self) -> Workshop:
        return Workshop(self._chosen, self.voice)

    def _setting(self, name: str, values: Sequence[int]) -> Row:
        if self._settings[name] not in values:
            self._settings[name] = values[0]

        def turn(step: int) -> None:
            self._settings[name] = turned(values, self._settings[name], step)

        value = self.voice(f"workshop-{name}-value", value=self._settings[name])
        return worded_row(self.voice, f"workshop-{name}", None, value=value, turn=turn)

    def _turn_game(self, step: int) -> None:
        self._choose_game(turned(list(GAMES), self.game, step))

    def _choose_game(self, game: str) -> None:
        self.game, self._chosen, self._done = game, ChosenRules(game, rules_folder()), {}

    def _follow_file(self) -> None:
        if self._chosen.is_stale():
            self._chosen.read_again()
            if isinstance(page := self.app.screen, WorkshopScreen | CheckScreen):  # type: ignore[attr-defined]
                page.redraw()

    def _with_fresh_rules(self, deed: Callable[[], None]) -> None:
        self._chosen.read_again()
        if self._chosen.problems:
            self._check()
        else:
            deed()

    def _check(self) -> None:
        self._chosen.read_again()
        self.go_to(CheckScreen(self._chosen))

    def _edit(self) -> None:
        self._workshop.edit_as_list()
        self._done["edit"] = self.voice("workshop-edit-done", file=str(self._chosen.file))

    def _pick(self) -> None:
        folder = Path(Path.home().anchor)
        with suppress(OSError):  # The folder that we were started in may be gone.
            folder = self._chosen.file.parent if self._chosen.file else Path.cwd()
        self.go_to(PickerScreen(folder, self._open, self._check))

    def _open(self, path: Path) -> None:
        read_bytes(path, LARGEST_MEGABYTES)  # The picker stays if it is not even there.
        self._choose_game(game_of_file(path, self.game))
        self._chosen.choose(path)
        self.redraw(focus="check" if self._chosen.problems else "keep")

    def _keep(self) -> None:
        self._workshop.keep_file()
        self._done["edit"] = self.voice("workshop-keep-done", file=str(self._chosen.file))
        self.redraw(focus="edit")

    def _lab(self) -> None:
        chosen, seats = self._chosen, self._settings["seats"]
        start, label = seeds.load(self.game, chosen.start), preset_label(self.voice, chosen.start)
        rule_sets = {label: start}
        if (chosen.rules.options, chosen.rules.cards) != (start.options, start.cards):
            compared = rule_sets if seats in start.options.seats else {}
            rule_sets = {self.voice("workshop-yours"): chosen.rules} | compared
        self.go_to(LabScreen(rule_sets, seats, self._settings["matches"]))

    def _print(self) -> None:
        self.app.open(KitSheet(self.app, self._chosen, self._kit))

    def _play(self) -> None:
        self.app.open(Setup(self.app, self.game, self._chosen.rules))


class CheckScreen(ScrollingPage):
    """Every error, doubt and change, whole."""

    def __init__(self, chosen: ChosenRules) -> None:
        super().__init__()
        self._chosen = chosen

    def redraw(self) -> None:
        self.banner.show(Heading(self.voice("workshop-check"), self._chosen.label(self.voice)))
        self.text.update(Content("\n").join(self._lines()))

    def _lines(self) -> Iterator[Content]:
        voice, chosen = self.voice, self._chosen
        start = preset_label(voice, chosen.start)
        for kind, told in chosen.findings(voice).items():
            if told or (kind == "changes" and not chosen.problems):
                count = voice(f"workshop-{kind}", count=len(told))
                title = voice(f"workshop-{kind}-title", count=count, start=start)
                yield Content.styled(f"\n{title}", f"bold {_INKS[kind]}")
                yield from (Content(f"• {line}") for line in told)


class KitSheet(Sheet):
    """The paper, the ink, which cards and which sides."""

    def __init__(self, front: Front, chosen: ChosenRules, choices: dict[str, str]) -> None:
        """`choices` is changed in place, so that the Workshop has them for the next kit."""
        super().__init__(front, chosen.game)
        self._chosen, self._choices, self._done = chosen, choices, ""

    def title(self) -> str:
        return self.voice("kit-title")

    def caption(self) -> str:
        return self._chosen.label(self.voice)

    def rows(self) -> Sequence[Row]:
        names = (it for it in _KIT_CHOICES if it != "cards" or self._chosen.rules.cards)
        making = self.row("kit-make", self._make)
        return [replace(making, note=self._done or making.note), *map(self._choice, names)]

    def show_rules(self) -> None:
        self.front.show_rules(self._chosen.rules)

    def _choice(self, name: str) -> Row:
        def turn(step: int) -> None:
            self._choices[name] = turned(_KIT_CHOICES[name], self._choices[name], step)
            self._done = ""

        start = preset_label(self.voice, self._chosen.printed_before)
        value = self.voice(f"kit-{name}-value", value=self._choices[name], start=start)
        return self.row(f"kit-{name}", value=value, turn=turn, ruled=name == "paper")

    def _make(self) -> None:
        choices = self._choices
        path, notices = Workshop(self._chosen, self.voice).print_kit(
            choices["paper"],
            low_ink=choices["ink"] == "low",
            two_sided=choices["sides"] == "two",
            changed=choices["cards"] == "changed" and bool(self._chosen.rules.cards),
        )
        written = self.voice("file-written", file=str(path))
        self._done = "\n".join([written, *map(self.voice.say, notices)])

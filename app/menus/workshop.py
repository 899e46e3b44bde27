"""The Workshop: change a game, learn whether it is balanced, and print it, with no command."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from os.path import expanduser
from pathlib import Path

from app.menus.lab import LabScreen
from app.menus.options import rules_rows, saving_row
from app.menus.page import MenuPage
from app.menus.prompt import PromptScreen
from app.menus.rulebook import RulebookScreen
from app.menus.setup import SetupScreen
from app.store.files import rules_folder
from app.store.settings import PAPERS
from app.workshop.house_rules import HouseRules
from app.workshop.workbench import Workshop
from rules import GAMES
from screens.play.rows import Row, turned
from screens.widgets.banner import Heading
from seeds.reading.rulesets import read_rules

_MATCHES = (50, 200, 1000, 5000)


class WorkshopScreen(MenuPage):
    label_width = 26

    def __init__(self, game: str) -> None:
        super().__init__(game)
        self._house = HouseRules(game, rules_folder())
        self._settings: dict[str, int | str] = {"seats": 2, "matches": 200, "paper": PAPERS[0]}
        self._done: dict[str, str] = {}  # What a row did last, which becomes its note.

    def heading(self) -> Heading:
        return Heading(self.voice("menu-workshop"), self.voice(f"{self.game}-about-name"))

    def rows(self) -> Sequence[Row]:
        voice, house, options = self.voice, self._house, self._house.rules.options
        name = voice(f"{self.game}-about-name")
        rows = [
            Row(voice("workshop-game"), None, name, self._turn_game, voice("menu-workshop-note")),
            *(replace(row, ruled=False) for row in rules_rows(self, house)),
            self.row("workshop-readings", self.action_help),
            saving_row(self, house),
            replace(self.row("workshop-edit", partial(self.attempt, self._edit)), ruled=True),
            self.row(
                "workshop-open", lambda: self.go_to(PromptScreen("workshop-open", self._open))
            ),
            replace(self._setting("seats", options.seats), ruled=True),
            self._setting("matches", _MATCHES),
            self.row("workshop-lab", partial(self._with_fresh_rules, self._lab)),
            replace(self._setting("paper", PAPERS), ruled=True),
            self.row("workshop-print", partial(self._with_fresh_rules, self._print)),
            self.row("workshop-play", partial(self._with_fresh_rules, self._play)),
        ]
        return [replace(row, note=self._done.get(row.name, row.note)) for row in rows]

    def action_help(self) -> None:
        self.go_to(RulebookScreen(self._house.rules, house=self._house))

    def _setting(self, name: str, values: Sequence[int | str]) -> Row:
        if self._settings[name] not in values:
            self._settings[name] = values[0]

        def turn(step: int) -> None:
            self._settings[name] = turned(values, self._settings[name], step)
            self.redraw()

        value = self.voice(f"workshop-{name}-value", value=self._settings[name])
        return replace(self.row(f"workshop-{name}", partial(turn, 1)), value=value, turn=turn)

    def _turn_game(self, step: int) -> None:
        self.game = turned(list(GAMES), self.game, step)
        self._house, self._done = HouseRules(self.game, rules_folder()), {}
        self.redraw()

    def _with_fresh_rules(self, deed: Callable[[], None]) -> None:
        """The list may have been saved again in the spreadsheet."""
        self._house.read_again()
        if self._house.problems:
            self.redraw(focus="rules")
        else:
            self.attempt(deed)

    def _edit(self) -> None:
        house = self._house
        path = Workshop(self.voice.language).edit_as_list(
            house.rules, None if house.changes else house.source
        )
        house.choose(path)
        self._done["edit"] = self.voice("workshop-edit-done", file=str(path))
        self.redraw()

    def _open(self, typed: str) -> None:
        path = Path(expanduser(typed.strip().strip("\"'")))  # noqa: PTH111 (Path's raises)
        rules = read_rules(path)
        self.game, self._house = rules.game, HouseRules(rules.game, rules_folder())
        self._house.choose(path)
        self.redraw(focus="rules")

    def _lab(self) -> None:
        seats, matches = int(self._settings["seats"]), int(self._settings["matches"])
        self.go_to(LabScreen({"": self._house.rules}, seats, matches))

    def _print(self) -> None:
        path, notices = Workshop(self.voice.language).print_kit(
            self._house.rules, str(self._settings["paper"])
        )
        written = self.voice("file-written", file=str(path))
        self._done["print"] = "\n".join([written, *map(self.voice.say, notices)])
        self.redraw()

    def _play(self) -> None:
        self.go_to(SetupScreen(self.game, self._house.rules))

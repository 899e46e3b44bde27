"""The Workshop's page for printing: the paper, the ink, which cards and which sides."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from app.menus.page import MenuPage
from app.store.settings import PAPERS
from app.workshop.chosen_rules import ChosenRules
from app.workshop.workbench import Workshop
from screens.play.rows import Row, turned
from screens.widgets.banner import Heading
from seeds.reading.rulesets import preset_label

_CHOICES = {
    "paper": PAPERS,
    "ink": ("colour", "low"),
    "cards": ("all", "changed"),
    "sides": ("one", "two"),
}


class KitScreen(MenuPage):
    def __init__(self, chosen: ChosenRules, choices: dict[str, str]) -> None:
        """`choices` is changed in place, so that the Workshop has them for the next kit."""
        super().__init__(chosen.game)
        self._chosen, self._choices, self._done = chosen, choices, ""
        for name, values in _CHOICES.items():
            choices.setdefault(name, values[0])

    def heading(self) -> Heading:
        return Heading(self.voice("kit-title"), self._chosen.label(self.voice))

    def rows(self) -> Sequence[Row]:
        names = (it for it in _CHOICES if it != "cards" or self._chosen.rules.cards)
        making = self.row("kit-make", self._make)
        return [
            replace(making, note=self._done or making.note),
            *(replace(self._choice(it), ruled=not place) for place, it in enumerate(names)),
        ]

    def action_help(self) -> None:
        self.app.show_rules(self._chosen.rules)

    def _choice(self, name: str) -> Row:
        def turn(step: int) -> None:
            self._choices[name] = turned(_CHOICES[name], self._choices[name], step)
            self._done = ""
            self.redraw()

        start = preset_label(self.voice, self._chosen.printed_before)
        value = self.voice(f"kit-{name}-value", value=self._choices[name], start=start)
        return replace(self.row(f"kit-{name}", partial(turn, 1)), value=value, turn=turn)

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
        self.redraw()
